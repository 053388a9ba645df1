#if Lint
  import Testing

  struct EscapeTests {
    @Test(arguments: [
      "hooks.effect { «hooks.state(0) }", "hooks.task(1) { _ = try «hooks.use(a) }",
      "let h = Handler { «helper(hooks) }",
      "Task { let copy = «hooks }", "queue.async { [hooks] in «hooks.state(0) }",
      "button(.onClick { «hooks.id() })",
      "Button.node(.init(text: a) { «hooks.id() })",
      "ForEach.node(a, observed: Null()) { _ in p { «hooks.id() } }",
      "return { «hooks.state(0) }", "saved = [«hooks]", "count.set { _ in try! «hooks.use(a) }",
      "saved = «hooks",
      "props.box.value = «hooks",
      "model.callback = { «hooks.state(0) }", "let box = hooks.ref(«hooks)", "«all.append(hooks)",
    ])
    func hooksThatOutliveTheirRenderAreFound(statements: String) throws {
      try expectFindings(of: "hooks-escape", in: rendering(statements))
    }

    @Test func storedPropertiesAndEscapingParametersCountAcrossFiles() throws {
      try expectFindings(
        of: "hooks-escape",
        in: [
          "a.swift": """
          var «last: Hooks?
          struct Holder {
            let «hooks: Hooks, «all: [Hooks], «box: Ref<Hooks?>
            let render: (Hooks) -> AnyNode
            var computed: Hooks { other }
          }
          enum Step { case running(«Hooks) }
          func later(_ work: @escaping () -> Void) {}
          func map(_ work: @escaping () -> Void) {}
            func now(_ work: () -> Void) {}
          """,
          "b.swift": """
          extension Hooks {
            func custom() {
              later { _ = try? «use(a) }
              now { _ = try? use(a) }
                all.map { try? use($0) }
              effect { «print(self) }
              let copy = self
              _ = self
            }
          }
          """,
        ])
    }
  }
#endif
