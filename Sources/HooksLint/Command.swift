#if Lint
  /// The command line of `tokamak-lint`.
  package struct Command {
    private static var usage: String { "usage: tokamak-lint [--format compiler|github] PATH..." }

    private static var help: String {
      let rules: [String] = Rule.allCases.map {
        "  \($0.rawValue)\(String(repeating: " ", count: 17 - $0.rawValue.count))\($0.reason)"
      }
      return """
        \(usage)

        Checks Swift files, and those in folders, against these rules:
        \(rules.joined(separator: "\n"))

        To silence one, write `// \(Reporter.marker): RULE` at the end of the line, or above it.
        The status is 0 when all is clean, 1 with findings, and 2 for a wrong call.
        """
    }

    /// The lines for standard output.
    package private(set) var output: [String] = []
    /// The lines for standard error.
    package private(set) var remarks: [String] = []
    package private(set) var status: Int32 = 0

    /// Runs it.
    package init(_ arguments: [String]) {
      var (rest, paths, format): (ArraySlice<String>, [String], Finding.Format) = (
        arguments[...], [], .compiler
      )
      while let argument = rest.popFirst() {
        switch argument.prefix(while: { $0 != "=" }) {
        case "--help", "-h":
          output = [Self.help]
          return
        case "--format":
          let name: String =
            argument.contains("=") ? String(argument.dropFirst(9)) : rest.popFirst() ?? ""
          guard let known = Finding.Format(rawValue: name) else {
            refuse("there is no format '\(name)'")
            return
          }
          format = known
        case "--": (paths, rest) = (paths + rest, [])
        case _ where argument.hasPrefix("-"):
          refuse("there is no option '\(argument)'")
          return
        default: paths.append(argument)
        }
      }
      if paths.isEmpty {
        refuse("name a file or a folder")
      } else {
        check(FileList(paths), format: format)
      }
    }

    private mutating func refuse(_ problem: String) {
      (remarks, status) = (["error: \(problem)", Self.usage], 2)
    }

    private mutating func check(_ files: FileList, format: Finding.Format) {
      let findings: [Finding] = files.mistakes + files.failures + lint(files.paths)
      output = findings.map { $0.text(as: format) }
      status = !files.mistakes.isEmpty ? 2 : findings.isEmpty ? 0 : 1
      func counted(_ count: Int, _ noun: String) -> String {
        "\(count) \(noun)\(count == 1 ? "" : "s")"
      }
      remarks = ["\(counted(findings.count, "finding")) in \(counted(files.paths.count, "file"))."]
    }
  }
#endif
