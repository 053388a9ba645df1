#if GTK
  import Testing
  import Todo
  import TokamakTestSupport

  @testable import TokamakGTK

  /// A field whose state is what `rewrite` makes of each edit.
  private func field(
    submittingTo log: EventLog = EventLog(), rewrite: @escaping (String) -> String = { $0 }
  ) -> AnyNode {
    component { hooks in
      let text = hooks.state("")
      let submit = Handler<()> {
        log.add("[\(text.value)]")
        text.set("")
      }
      return TextField.node(
        .init(
          handlers: [.editingDidEndOnExit: submit],
          value: text.value,
          valueHandler: Handler { text.set(rewrite($0)) }))
    }
  }

  private func grouped(_ text: String) -> String {
    text.filter(\.isNumber).enumerated().map { ($0 > 0 && $0 % 4 == 0 ? " " : "") + String($1) }
      .joined()
  }

  extension GTKTests {
    @Test func enterSubmitsWhatWasTypedJustBefore() throws {
      let log = EventLog()
      let screen = try Screen(field(submittingTo: log))
      try screen.keys("m i l k Return t e a Return")
      #expect(log.take() == "[milk] [tea]" && screen.entries == [""])
    }

    @Test func soItDoesWithTheRootInTheBackground() async throws {
      let (screen, log, scheduler) = (
        try Screen(), EventLog(), DispatchScheduler(queue: DispatchQueue(label: "render"))
      )
      let root = Root(
        renderer: RelayRenderer(screen.window.renderer, queue: .main), scheduler: scheduler)
      root.render(field(submittingTo: log))
      await scheduler.turn {}
      try screen.keys("m i l k Return")
      #expect(log.take() == "[milk]" && screen.entries == [""])
      await scheduler.turn { root.unmount() }
    }

    @Test func aRefusedKeyLeavesNoTraceAndTheCaretWhereItWas() throws {
      let screen = try Screen(field { $0.filter(\.isNumber) })
      try screen.keys("1 2 a b c")
      #expect(screen.entries == ["12"])
      try screen.keys("Left x 9")
      #expect(screen.entries == ["192"])
    }

    @Test func theCaretFollowsTextThatIsRewritten() throws {
      let screen = try Screen(field(rewrite: grouped))
      try screen.keys("1 2 3 4 5 6 7 8")
      #expect(screen.entries == ["1234 5678"])
      try screen.keys("Home Right Right Right Right 9 0")
      #expect(screen.entries == ["1234 9056 78"])
    }

    @Test func typingOverASelectionIsOneEdit() throws {
      let log = EventLog()
      let screen = try Screen(
        field {
          log.add("[\($0)]")
          return $0
        })
      try screen.keys("a ctrl+a b")
      #expect(log.take() == "[a] [b]")
    }

    @Test func textThatIsBeingComposedIsLeftAlone() throws {
      let text = StateProbe("")
      let screen = try Screen(
        component {
          TextField.node(
            .init(
              Style().focus($0.focus(initially: true)), value: text.read($0),
              valueHandler: Handler(text.state.set)))
        })
      // GTK's own input method, which takes the number of a character.
      try screen.keys("a ctrl+shift+u e")
      text.state.set("other")
      try screen.waitForFrame()
      #expect(screen.entries == ["a"])
      try screen.keys("9 space")
      #expect(screen.entries == ["aé"] && text.state.value == "aé")
    }

    @Test func aFieldWithNoHandlerKeepsWhatIsTyped() throws {
      let screen = try Screen(
        component { TextField.node(.init(Style().focus($0.focus(initially: true)), value: "")) })
      try screen.keys("a b")
      #expect(screen.entries == ["ab"])
    }

    @Test func keysGoToListenersThenTheFocusThenShortcuts() throws {
      let log = EventLog()
      let screen = try Screen(
        component { hooks in
          let (text, focus) = (hooks.state(""), hooks.focus())
          return StackView.node {
            Button.node("first")
            TextField.node(
              .init(Style().focus(focus), value: text.value, valueHandler: Handler(text.set)))
            Label.node("\(focus.isFocused)")
            KeyListener.node(Handler { log.add($0.key.name) })
            Shortcut.node(.init("/", action: focus.request))
            Shortcut.node(.init("a", .control) { text.set("") })
            View.node(
              .init(Style(isHidden: true)),
              Shortcut.node(.init("a", .control) { log.add("hidden") }))
          }
        })
      try screen.keys("slash slash A")
      #expect(screen.entries == ["/A"] && screen.texts.contains("true"))
      try screen.keys("ctrl+a F2")
      #expect(screen.entries == [""] && log.take() == "/ / a a F2")
    }

    @Test func aFocusThatLeavesAStyleIsNoLongerFocused() throws {
      let isFirst = StateProbe(true)
      let node = component { hooks in
        let (first, focus) = (isFirst.read(hooks), hooks.focus(initially: true))
        return StackView.node(
          [true, false].map {
            TextField.node(.init($0 == first ? Style().focus(focus) : nil, value: ""))
          } + [Label.node("\(focus.isFocused)")])
      }
      let screen = try Screen(node)
      for value in [true, false, true] {
        isFirst.state.set(value)
        try screen.wait { screen.texts == ["\(value)"] }
      }
    }

    @Test func theToDoAppAddsSearchesAndUndoes() async throws {
      let screen = try Screen(TodoApp.node(TodoStorage { [] }), size: Size(width: 640, height: 480))
      try screen.wait { screen.texts.contains("Nothing to do.") }
      func titles() -> [String] { screen.texts.filter(["milk", "tea"].contains) }
      try screen.keys("m i l k Return t e a Return")
      #expect(titles() == ["tea", "milk"])
      try screen.click("Edit")
      try screen.keys("x Escape ctrl+f m")
      #expect(
        titles() == ["milk"] && screen.entries == ["", "m"])
      try screen.keys("BackSpace ctrl+z")
      #expect(titles() == ["milk"])
    }
  }
#endif
