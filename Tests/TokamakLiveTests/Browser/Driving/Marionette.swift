#if LiveServer
  import Foundation
  import Testing

  /// One headless Firefox. Debian has no geckodriver, so this speaks the protocol behind that: the
  /// commands of WebDriver as JSON, each after its length and a colon.
  @MainActor final class Marionette: Driver {
    private static let commands = [
      "url": "Navigate", "forward": "Forward", "refresh": "Refresh", "element": "FindElement",
      "click": "ElementClick", "sync": "ExecuteScript", "async": "ExecuteAsyncScript",
      "actions": "PerformActions",
    ]

    private let process: DriverProcess
    private let profile = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)

    init(program: String) throws {
      try FileManager.default.createDirectory(at: profile, withIntermediateDirectories: true)
      try Data(#"user_pref("marionette.port", 0);"#.utf8).write(
        to: profile.appending(path: "user.js"))
      process = try DriverProcess(
        [program, "--headless", "--marionette", "--profile", profile.path],
        announcement: /Listening on port (\d+)\n/)
      _ = try receive()
      _ = try send("WebDriver:NewSession", [:])
      _ = try send("WebDriver:SetWindowRect", ["width": 900, "height": 700])
    }

    func quit() {
      _ = try? send("Marionette:Quit", [:])
      // It hangs up when it no longer writes to its profile.
      _ = try? receive()
      try? FileManager.default.removeItem(at: profile)
    }

    func call(_ path: String, _ body: [String: Any]) throws -> Any {
      let parts = path.split(separator: "/").map(String.init)
      let command = try #require(Self.commands[parts[parts.count - 1]], "No command for \(path)")
      return try send("WebDriver:" + command, command == "ElementClick" ? ["id": parts[1]] : body)
    }

    private func send(_ command: String, _ parameters: [String: Any]) throws -> Any {
      let json = try JSONSerialization.data(withJSONObject: [0, 1, command, parameters] as [Any])
      try process.write("\(json.count):", json)
      let answer = try #require(try receive() as? [Any])
      if let error = answer[2] as? [String: Any] {
        throw Browser.Failure(description: "\(command): \(error["message"] ?? error)")
      }
      return (answer[3] as? [String: Any])?["value"] ?? ()
    }

    private func receive() throws -> Any { try process.read(upTo: ":") { Int($0) }.json }
  }
#endif
