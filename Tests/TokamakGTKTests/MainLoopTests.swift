#if GTK
  import Foundation
  import Testing

  extension GTKTests {
    private static let stages = (0...5).map { "stage \($0) was drawn\n" }.joined()

    /// - Parameter command: Gets the fixture as its last word.
    private func output(of command: [String]) throws -> String {
      let (process, pipe) = (Process(), Pipe())
      let fixture = Bundle.main.executableURL!.deletingLastPathComponent().appending(
        path: "gtk-fixture")
      process.executableURL = URL(filePath: "/usr/bin/env")
      process.arguments = command + ["timeout", "-s", "KILL", "60", fixture.path]
      process.standardOutput = pipe
      try process.run()
      return String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    }

    @Test func underX11TimersAndQueuesRunAndAreDrawn() throws {
      #expect(try output(of: []) == Self.stages)
    }

    @Test func soTheyAreUnderWayland() throws {
      let script = URL(filePath: #filePath).deletingLastPathComponent().appending(
        path: "../../.ci/under-weston")
      #expect(try output(of: [script.path]) == Self.stages)
    }

    @Test func aMissingDisplayIsNamed() throws {
      #expect(
        try output(of: ["-u", "DISPLAY"]).hasPrefix("GTK cannot open a display: DISPLAY is not set")
      )
    }
  }
#endif
