import Testing
import TokamakTestRenderer
import TokamakTestSupport

private func button(_ title: String) -> AnyNode { Button.node(.init(text: title) {}) }

private struct Pages: NavigationRouter {
  static func route(
    props: Null, route: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void, hooks: Hooks
  ) -> AnyNode {
    Button.node(.init(text: "\(route)") { push(route + 1) })
  }
}

struct ReachTests {
  /// Why each button cannot be pressed, or an empty string.
  private func obstacles(in renderer: TestRenderer) -> [String] {
    renderer.findAll(Button.self).map { view in
      (try? view.press()) != nil
        ? "" : String(message { try view.press() }.split(separator: ": ").last!)
    }
  }

  @Test func onlyTheTopModalTakesActions() {
    let renderer = mount(
      Fragment.node([
        button("a"),
        ModalPresenter.node(Fragment.node([button("b"), ModalPresenter.node(button("c"))])),
      ]))
    #expect(obstacles(in: renderer) == ["it is behind a modal.", "it is behind a modal.", ""])
  }

  @Test func coveredRoutesAndTabsTakeNone() throws {
    let renderer = mount(
      component { hooks in
        TabPresenter.node(.init(selectedIndex: hooks.state(1))) {
          TabItem.node(.init(), button("a"))
          TabItem.node(.init(), NavigationPresenter<Pages>.node(.init(initial: 0)))
        }
      })
    try renderer.find(text: "0").press()
    try renderer.flush()
    #expect(
      obstacles(in: renderer) == [
        "it is on a tab that is not selected.", "another route covers it.", "",
      ])
  }

  @Test func aParentThatIsDisabledOrHiddenTakesItsChildrenWithIt() {
    let renderer = mount(
      Fragment.node([
        Button.node(.init(isEnabled: false, text: "a"), button("b")),
        View.node(.init(Style(isHidden: true)), button("c")),
      ]))
    #expect(
      obstacles(in: renderer) == [
        "it is disabled.", #"it is inside Button "a" disabled."#, "it is inside View hidden.",
      ])
  }

  @Test func keysGoToListenersThenTheFocusThenShortcuts() throws {
    let log = EventLog()
    let renderer = mount(
      component { hooks in
        let (text, focus) = (hooks.state(""), hooks.focus())
        return Fragment.node {
          Button.node("first")
          TextField.node(
            .init(Style().focus(focus), value: text.value, valueHandler: Handler(text.set)))
          Label.node("\(focus.isFocused)")
          KeyListener.node(Handler { log.add($0.key.name) })
          Shortcut.node(.init("/", action: focus.request))
          Shortcut.node(.init("a", .control) { text.set("") })
        }
      })
    try renderer.type("//A")
    #expect(renderer.focused?.text == "/A" && renderer.findAll(text: "true").count == 1)
    try renderer.press("a", .control)
    #expect(renderer.focused?.text == "" && log.take() == "/ / a a")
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
    let renderer = mount(node)
    for value in [true, false, true] {
      isFirst.state.set(value)
      try renderer.flush()
      #expect(try renderer.find(Label.self).text == "\(value)")
    }
  }

  @Test func anAlertTakesTheFocusAndEscape() throws {
    let log = EventLog()
    let actions: [Alert.Action] = [
      .init("Delete", role: .destructive) { log.add("delete") },
      .init("Keep", role: .cancel) { log.add("keep") },
    ]
    let renderer = mount(
      Fragment.node([
        Shortcut.node(.init("x") {}), Alert.node(.init(title: "Sure?", actions: actions)),
      ]))
    try renderer.press(.escape)
    #expect(renderer.focused?.text == "Keep" && log.take() == "keep")
    #expect(message { try renderer.press("x") }.hasPrefix(#"Nothing takes the key "x"."#))
  }
}
