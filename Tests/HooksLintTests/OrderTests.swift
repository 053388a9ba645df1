#if Lint
  import Testing

  struct OrderTests {
    @Test(arguments: [
      "if a { «hooks.state(0) } else { «hooks.effect {} }",
      "if a {} else if «hooks.context(b) {}",
      "if hooks.context(a), «hooks.context(b) {}",
      "switch hooks.context(a) { case 1 where «hooks.context(b): «hooks.ref(0)\ndefault: break }",
      "for x in hooks.context(a) where «hooks.context(b) { «hooks.state(x) }",
      "while «hooks.context(a) {}", "repeat { «hooks.state(0) } while a",
      "items.map { «hooks.state($0) }", "StackView.node { Label.node(«hooks.id()) }",
      "func inner() { «hooks.state(0) }", "defer { «hooks.state(0) }",
      "let x = hooks.context(a) && «hooks.context(b)", "let x = a || f(«hooks.context(b))",
      "let x = a ?? «hooks.state(0).value", "let x = a ?? b == hooks.context(c)",
      "let x = hooks.context(a) ? «hooks.id() : «hooks.id()", "a?.f(«hooks.id())",
      "a?.f().b.g(«hooks.id())",
      "guard a else { return b }\n«hooks.state(0)", "if a { return b }\nlet x = «hooks.state(0)",
      "for x in a { if x { return b } }\n«hooks.state(0)",
      "do { let x = try hooks.load(1) { 1 }\n«hooks.state(x) } catch { «hooks.state(0) }",
      "let other = hooks\nif a { «other.state(0) }", "if a { «hooks.fromAnotherModule() }",
      "if a { «fromAnotherModule(with: hooks) }", "if a { let x = \"\\(«hooks.id())\" }",
    ])
    func aHookThatARenderMaySkipOrRepeatIsFound(statements: String) throws {
      try expectFindings(of: "hook-order", in: rendering(statements))
    }

    @Test(arguments: [
      "guard a else { throw Failure() }\nhooks.state(0)",
      "guard a else { fatalError() }\nhooks.state(0)",
      "let x = try f()\nhooks.state(x)", "do { hooks.state(0) }",
      "let f = { if a { return } }\nhooks.state(0)",
      "if a { _ = try hooks.use(b) }", "for x in a { _ = try hooks.use(x) }",
      "let x = try a.map { try hooks.use($0) }",
      "#if DEBUG\nhooks.state(0)\n#else\nhooks.state(1)\n#endif",
      "if #available(macOS 15, *) { hooks.state(0) }",
      "// if a { hooks.state(0) }\n/* if a { hooks.state(0) } */ let x = \"if a { hooks.state(0) }\"",
      "let x = #\"\"\"\nif a { \\(hooks.state(0)) }\n\"\"\"#",
      "if a { machine.state(0); state(0); other.hooks.state(0) }",
      "a.forEach { hooks in hooks.state(0) }",
      "if let hooks = git.hooks { hooks.state(0) }", "for hooks in all { hooks.state(0) }",
      "if case .some(let hooks) = a { hooks.state(0) }",
      "if a { let hooks = Git(); hooks.state(0) }",
      "if a { print(hooks) }", "do { try f(); hooks.state(0) } catch { throw Wrapped(error) }",
      "struct Local { func f(other: Hooks) { if a { hooks.state(0) } } }",
      "if a { mount { (own: Hooks) in own.state(0) } }",
    ])
    func whatIsRightOrIsNoHookPasses(statements: String) throws {
      try expectFindings(of: "hook-order", in: rendering(statements))
    }

    @Test func customHooksCountAcrossFilesWhateverTheirParameterIsCalled() throws {
      try expectFindings(
        of: "hook-order",
        in: [
          "a.swift": rendering(
            """
            if a { «hooks.toggle(); «counter(in: hooks); _ = «hooks.theme; «Form(hooks); «hooks.indirect() }
            if a { _ = try hooks.both(x, y); _ = try wait(hooks) }
            """),
          "b.swift": """
          typealias H = Hooks
          extension Tokamak.Hooks {
            var theme: Theme { context(themes) }
            func toggle() -> State<Bool> { state(false) }
            func indirect() { counter(in: self) }
            func both(_ a: A, _ b: B) throws -> (A, B) { (try use(a), try use(b)) }
            func wrong(_ flag: Bool, ref: (Int) -> Void) { if flag { «state(0); «self.toggle(); _ = «theme; ref(1); other() } }
            static func state() { if a { state() } }
          }
          func counter(in h: borrowing H) -> Int { flag ? «h.state(0).value : 0 }
          func wait(_ h: Hooks) throws -> Int { try h.both(a, b).0 }
          struct Form { init(_ h: Hooks) { h.state(0) } }
          """,
        ])
    }

    @Test func aBodyCountsAsARender() throws {
      try expectFindings(
        of: "hook-order",
        in: """
          struct A: MarkupComponent {
            static func body(props: Bool, hooks h: Hooks) -> some Markup { h.state(0); if props { p { «h.id() } } }
          }
          """)
    }

    @Test func aRouterMayBranchOnItsRouteAlone() throws {
      try expectFindings(
        of: "hook-order",
        in: """
          enum Router: NavigationRouter {
            static func route(props: Bool, route: Screen, push: (Screen) -> Void, pop: () -> Void, hooks: Hooks) -> AnyNode {
              guard route != .empty else { return a }
              switch route {
              case .home: if props { return b }; «hooks.state(0)
              case .item(let id): if id == 0 { return id > 0 ? f(hooks) : a }; hooks.effect(Null()) { print(id, route) }
              }
            }
          }
          """)
    }

    @Test func soIsOneThatMayComeFromAnotherLibrary() throws {
      try expectFindings(
        of: "hooks-escape", in: "import Git\nclass Repository: Component { var hooks: Hooks }")
    }

    @Test func aTypeOfTheProjectsOwnThatIsCalledHooksIsLeftAlone() throws {
      let use = "func run(hooks: Hooks) { if a { hooks.state(0) } }"
      try expectFindings(
        of: "hook-order",
        in: [
          "Sources/Git/Hooks.swift":
            "public struct Hooks {}\nclass Step: Component { var hooks: Hooks }\nprotocol Component {}",
          "Sources/Git/Deep/Run.swift": "import Tokamak\n" + use,
          "Sources/Tool/Run.swift": "import Git\n" + use,
          "Sources/App/Run.swift": "import Tokamak\n"
            + use.replacing("{ hooks.", with: "{ «hooks."),
        ])
    }
  }
#endif
