#if Lint
  import Foundation
  import HooksLint
  import Testing

  /// Files in a folder of their own, which goes with it.
  final class Project {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path

    init(_ files: [String: String] = [:]) throws {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
      for (name, text) in files { try write(Data(text.utf8), to: name) }
    }

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    func write(_ data: Data, to name: String) throws {
      let file = URL(filePath: "\(folder)/\(name)")
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try data.write(to: file)
    }

    /// With paths from the folder on.
    func run(_ options: String...) -> (lines: [String], status: Int32) {
      let command = Command(options + [folder])
      return (command.output.map { $0.replacing(folder + "/", with: "") }, command.status)
    }
  }

  /// Requires a finding at each `«`, of that rule, and no other. In `«name»` it must name that.
  func expectFindings(
    of rule: String, in files: [String: String], sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    var expected: [(place: String, name: String)] = []
    for (file, text) in files.sorted(by: <) {
      for (index, line) in text.split(separator: "\n", omittingEmptySubsequences: false)
        .enumerated()
      {
        for mark in line.matches(of: /«(?:([^«»]*)»)?/) {
          let column = line[..<mark.range.lowerBound].filter { !"«»".contains($0) }.utf8.count + 1
          expected.append(
            ("\(file):\(index + 1):\(column) \(rule)", mark.1.map { "'\($0)'" } ?? " "))
        }
      }
    }
    let (lines, status) = try Project(files.mapValues { $0.filter { !"«»".contains($0) } }).run()
    let found = lines.map { $0.replacing(/: warning: .*\[(.*)\]/) { " " + $0.1 } }
    #expect(
      found == expected.map(\.place), "\(lines.joined(separator: "\n"))",
      sourceLocation: sourceLocation)
    for (line, (_, name)) in zip(lines, expected) {
      #expect(line.contains(name), sourceLocation: sourceLocation)
    }
    #expect(status == (expected.isEmpty ? 0 : 1), sourceLocation: sourceLocation)
  }

  func expectFindings(
    of rule: String, in text: String, sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    try expectFindings(of: rule, in: ["a.swift": text], sourceLocation: sourceLocation)
  }

  /// A component with these statements in its `render`.
  func rendering(_ statements: String) -> String {
    """
    struct Row: LeafComponent {
      struct Props: Equatable {
        let user: User
        let items: [Item]
        let onDone: Handler<()>
        let shared: State<Int>
        let box: Ref<Int>
        var title: String { user.name }
      }
      static func render(props: Props, hooks: Hooks) throws -> AnyNode {
        let count = hooks.state(0)
    \(statements)
        return Null.node()
      }
    }
    """
  }
#endif
