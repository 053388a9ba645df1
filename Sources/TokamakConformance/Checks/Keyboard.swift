extension ConformanceCheck {
  static let focus: [ConformanceCheck] = [
    ConformanceCheck(.focus, "the first control starts with the focus", needs: [.fields]) { trial in
      try await trial.show(column([field("A", isEnabled: false), field("B"), field("C")]))
      try await trial.type("x")
      try await trial.expect("A B x C")
    },
    ConformanceCheck(.focus, "Tab passes over what is disabled or hidden", needs: [.fields]) {
      trial in
      try await trial.show(
        column([
          field("A"), field("B"), field("C", isEnabled: false), field("D", Style(isHidden: true)),
          field("E"),
        ]))
      try await trial.type("\t\tx")
      try await trial.key(.tab, .shift)
      try await trial.type("y")
      try await trial.expect("A B y C D E x")
    },
    ConformanceCheck(.focus, "a Focus takes it, and learns when it goes", needs: [.fields, .keys]) {
      trial in
      try await trial.show(
        app { hooks in
          let focus: Focus = hooks.focus(initially: true)
          return [
            field("A"), field("B", Style().focus(focus)), field("C"),
            Label.node("\(focus.isFocused)"),
            Shortcut.node(.init("j", .alt, action: focus.request)),
          ]
        })
      try await trial.expect("A B C true")
      try await trial.type("\tx")
      try await trial.expect("A B C x false")
      try await trial.key("j", .alt)
      try await trial.type("y")
      try await trial.expect("A B y C x true")
    },
  ]

  static let keys: [ConformanceCheck] = [
    ConformanceCheck(.keys, "the shortcut that mounted last takes the key") { trial in
      try await trial.show(
        app { hooks in
          let log: State<String> = hooks.state("")
          return [
            log.value == "old"
              ? Shortcut.node(.init("j", .alt) { log.set("old,new") }) : Null.node(),
            Shortcut.node(.init("j", .alt) { log.set(log.value + "old") }), Label.node(log.value),
          ]
        })
      for _ in 0..<3 { try await trial.key("j", .alt) }
      try await trial.expect("old,newold")
    },
    ConformanceCheck(
      .keys, "a field gets a letter ahead of a shortcut, but no command", needs: [.fields, .focus]
    ) {
      trial in
      try await trial.show(
        app { hooks in
          let log: State<String> = hooks.state("taken:")
          return [field("A"), Label.node(log.value)]
            + [KeyPress("a"), KeyPress("a", .control), KeyPress(.escape)].map { press in
              Shortcut.node(.init(press.key, press.modifiers) { log.set { $0 + press.key.name } })
            }
        })
      try await trial.type("ab")
      try await trial.key("a", .control)
      try await trial.key(.escape)
      try await trial.type("c")
      try await trial.expect("A abc taken:aEscape")
    },
    ConformanceCheck(
      .keys, "a listener hears keys in order, and takes none", needs: [.fields, .focus]
    ) {
      trial in
      try await trial.show(
        app { hooks in
          let log: State<String> = hooks.state("heard:")
          return [
            field("A"), Label.node(log.value),
            KeyListener.node(Handler { log.set(log.value + $0.key.name) }),
          ]
        })
      try await trial.type("abc")
      try await trial.expect("A abc heard:abc")
    },
  ]

  static let modals: [ConformanceCheck] = [
    ConformanceCheck(.modals, "a modal shows, and its buttons work", needs: [.buttons]) { trial in
      try await trial.show(
        app { hooks in
          let isOpen: State<Bool> = hooks.state(true)
          return [
            isOpen.value
              ? ModalPresenter.node(button("close") { isOpen.set(false) }) : Label.node("closed")
          ]
        })
      try await trial.expect("close")
      try await trial.press("close")
      try await trial.expect("closed")
    },
    ConformanceCheck(
      .modals, "a modal takes the focus and the keys, and gives them back",
      needs: [.focus, .fields, .keys]
    ) {
      trial in
      try await trial.show(
        app { hooks in
          let (isOpen, openings): (State<Bool>, State<Int>) = (hooks.state(false), hooks.state(0))
          let inside: [AnyNode] = [field("M"), Shortcut.node(.init(.escape) { isOpen.set(false) })]
          return [
            field("A"), field("B"), Label.node("\(openings.value)"),
            Shortcut.node(
              .init("j", .alt) {
                isOpen.set(true)
                openings.set { $0 + 1 }
              }),
            isOpen.value ? ModalPresenter.node(column(inside)) : Null.node(),
          ]
        })
      try await trial.type("\t")
      try await trial.key("j", .alt)
      try await trial.type("x")
      try await trial.expect(among: "M x")
      try await trial.key("j", .alt)
      try await trial.key(.escape)
      try await trial.type("y")
      try await trial.expect("A B y 1")
    },
  ]
}
