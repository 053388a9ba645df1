#if Lint
  import Foundation
  import Testing

  @testable import HooksLint

  struct CommandTests {
    static let faulty = "func f(h: Hooks) { if a { h.state(0) } }"
    static let message =
      "hook 'state' is called in a branch; call it at the top level, on every render"

    @Test func findingsHaveTheCompilersFormOrGitHubs() throws {
      let project = try Project(["a,b%\n.swift": Self.faulty])
      #expect(project.run().lines == ["a,b%\\n.swift:1:27: warning: \(Self.message) [hook-order]"])
      for lines in [project.run("--format", "github").lines, project.run("--format=github").lines] {
        #expect(
          lines == [
            "::warning file=a%2Cb%25%0A.swift,line=1,col=27,title=hook-order::\(Self.message)"
          ])
      }
    }

    @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
    func lineEndsAndAByteOrderMarkChangeNothing(lineEnd: String, start: String) throws {
      let lines = [
        Self.faulty, "func größe(häkchen: Hooks) {", "\tif 😀 {\thäkchen.state(0) }",
        "\t// tokamak-ignore: hook-order", "\tif a { häkchen.id() }", "}",
      ]
      let project = try Project(["Größe 😀.swift": start + lines.joined(separator: lineEnd)])
      #expect(
        project.run().lines
          == ["1:27", "3:12"].map { "Größe 😀.swift:\($0): warning: \(Self.message) [hook-order]" })
    }

    @Test func aCommentSilencesItsRulesOnOneLine() throws {
      try expectFindings(
        of: "hook-order",
        in: rendering(
          """
          if a { hooks.state(0) }  // tokamak-ignore: hook-order (a never changes, really)
          if a { «hooks.state(0) }
          // tokamak-ignore: stale-capture, hook-order
          if a { hooks.memo(1) { count.value } }
          if a { «hooks.state(0) }  // tokamak-ignore: stale-capture
          if a { «hooks.state("// tokamak-ignore: hook-order") }
          if a { hooks.state(0) }  // tokamak-ignore: hook-order, as it never changes
          // tokamak-ignored is another word
          // tokamak-ignore: stale-capture
          let text =
            hooks.memo(1) {
            print(count.value)
          }
          """))
      try expectFindings(
        of: "unknown-rule", in: "«// tokamak-ignore: hook-oder\nlet a = 1  «// tokamak-ignore")
    }

    @Test func aFileThatCannotBeCheckedIsNamedAndTheRestAreChecked() throws {
      let project = try Project([
        "a.swift": "func f( {", "d.swift": Self.faulty, ".build/e.swift": Self.faulty, "f.txt": "(",
      ])
      try project.write(Data([0xFF, 0xFE, 0x61, 0]), to: "b.swift")
      for (link, target) in [("c.swift", "none"), ("loop", "."), ("z.swift", "d.swift")] {
        try FileManager.default.createSymbolicLink(
          atPath: "\(project.folder)/\(link)", withDestinationPath: target)
      }
      let (lines, status) = project.run()
      let starts = [
        "a.swift:1:8: error: cannot be parsed", "b.swift: error: is not UTF-8",
        "c.swift: error: cannot be read", "d.swift:1:27: warning",
      ]
      #expect(
        lines.count == 4 && zip(lines, starts).allSatisfy { $0.hasPrefix($1) } && status == 1,
        "\(lines)")
    }

    @Test func aWrongCallIsNamedWithTheStatusTwo() throws {
      let (project, empty) = (try Project(["a.swift": Self.faulty]), try Project())
      let calls = [
        ([], "name a file"), (["--fix", "."], "no option '--fix'"),
        (["--format", "xml", "."], "no format 'xml'"),
        ([empty.folder], "holds none"),
        (
          ["/none", project.folder],
          "/none: error: no such file or folder\n\(project.folder)/a.swift"
        ),
      ]
      for (arguments, cause) in calls {
        let command = Command(arguments)
        #expect(
          command.status == 2
            && (command.output + command.remarks).joined(separator: "\n").contains(cause))
      }
      #expect(Command(["--help"]).status == 0)
    }

    @Test func aVeryLongChainOfCallsIsChecked() throws {
      try expectFindings(
        of: "hook-order",
        in: "func f(h: Hooks) { if a { «h.state(0)" + String(repeating: ".next(1)", count: 5_000)
          + " } }")
    }

    @Test func theManualHasEveryRuleAndTheLinterEveryHook() throws {
      let top = URL(filePath: #filePath).appending(path: "../../..").standardized
      let manual = try String(contentsOf: top.appending(path: "docs/linting.md"), encoding: .utf8)
      for rule in Rule.allCases {
        #expect(manual.contains("| `\(rule.rawValue)` | \(rule.reason)"))
      }
      var hooks: Set<String> = []
      for path in FileList([top.appending(path: "Sources").path]).paths
      where !path.contains("HooksLint") {
        for block in try String(contentsOfFile: path, encoding: .utf8).split(
          separator: /extension Hooks(?:: \w+)? \{\n/, omittingEmptySubsequences: false
        ).dropFirst() {
          let members = block.components(separatedBy: "\n}")[0].components(
            separatedBy: "public func "
          ).dropFirst()
          hooks.formUnion(members.map { String($0.prefix(while: \.isLetter)) })
        }
      }
      #expect(hooks == Set(BuiltInHook.allCases.map(\.rawValue)))
    }
  }
#endif
