extension ConformanceCheck {
  static let events: [ConformanceCheck] = [
    ConformanceCheck(.buttons, "a press calls the latest handler") { trial in
      try await trial.show(counter)
      for count in 1...3 {
        try await trial.press("more")
        try await trial.expect("\(count) more")
      }
    },
    ConformanceCheck(.staleEvents, "each event is committed before the next", needs: [.buttons]) {
      trial in
      try await trial.show(counter)
      try await trial.press("more", "more", "more")
      try await trial.expect("3 more")
    },
    lateClick(.staleEvents, on: "gone, with another in its place") { hasChanged, action in
      button("late", action).key(hasChanged)
    },
    lateClick(.staleEvents, on: "been disabled") { hasChanged, action in
      button("late", isEnabled: !hasChanged, action)
    },
    lateClick(.hiddenContent, on: "been hidden") { hasChanged, action in
      Activity.node(.init(isVisible: !hasChanged)) { button("late", action) }
    },
    lateClick(.modals, on: "been covered") { hasChanged, action in
      column([
        button("late", action), hasChanged ? ModalPresenter.node(Label.node("modal")) : Null.node(),
      ])
    },
  ]

  static let fields: [ConformanceCheck] = [
    ConformanceCheck(.fields, "a field shows what its handler makes of each key", needs: [.focus]) {
      trial in
      try await trial.show(
        app { hooks in
          let text: State<String> = hooks.state("")
          let edit: (String) -> Void = { text.set($0.filter { $0 != "x" }.uppercased()) }
          return [TextField.node(.init(value: text.value, valueHandler: edit))]
        })
      try await trial.type("abxc")
      try await trial.expect("ABC")
      // The state stays the same, so no update comes.
      try await trial.type("x")
      try await trial.expect("ABC")
      try await trial.key(.backspace)
      try await trial.expect("AB")
    },
    ConformanceCheck(
      .fields, "Enter submits all that was typed, and props clear the field", needs: [.focus]
    ) {
      trial in
      try await trial.show(
        app { hooks in
          let (text, sent): (State<String>, State<String>) = (hooks.state(""), hooks.state("sent:"))
          let submit: Handler<()> = Handler {
            sent.set(sent.value + text.value)
            text.set("")
          }
          return [
            Label.node(sent.value),
            TextField.node(.init(handlers: [.editingDidEndOnExit: submit], value: text)),
          ]
        })
      try await trial.type("abc")
      try await trial.key(.enter)
      try await trial.type("d")
      try await trial.expect("sent:abc d")
    },
  ]

  /// It sets the count from the one that it was rendered with, so a stale handler loses a press.
  private static var counter: AnyNode {
    app { hooks in
      let count: State<Int> = hooks.state(0)
      return [Label.node("\(count.value)"), button("more") { count.set(count.value + 1) }]
    }
  }

  private static func lateClick(
    _ part: ConformancePart, on change: String,
    _ target: @escaping @Sendable (_ hasChanged: Bool, _ action: @escaping () -> Void) -> AnyNode
  ) -> ConformanceCheck {
    ConformanceCheck(
      part, "a click is dropped once its button has \(change)", needs: [.buttons, .staleEvents]
    ) { trial in
      try await trial.show(
        app { hooks in
          let (hasChanged, clicks): (State<Bool>, State<Int>) = (hooks.state(false), hooks.state(0))
          return [
            Label.node("clicks:\(clicks.value),changed:\(hasChanged.value)"),
            button("change") { hasChanged.set(true) },
            target(hasChanged.value) { clicks.set { $0 + 1 } },
          ]
        })
      try await trial.press("late", "change", "late")
      try await trial.expect(among: "clicks:1,changed:true")
    }
  }
}
