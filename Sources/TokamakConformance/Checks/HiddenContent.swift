extension ConformanceCheck {
  static let hiddenContent: [ConformanceCheck] = [
    ConformanceCheck(.hiddenContent, "an Activity hides its content, and keeps its state") {
      trial in
      func page(_ names: [String], isVisible: Bool) -> AnyNode {
        StackView.node([
          Activity.node(.init(isVisible: isVisible)) {
            for name in names { Keeper.node(name).key(name.lowercased()) }
            StackView.node(names.map { Label.node($0).key($0) })
          },
          Label.node("end"),
        ])
      }
      try await trial.show(page(["a", "b"], isVisible: false), expecting: "end")
      try await trial.show(
        page(["a", "B"], isVisible: true), expecting: "aa Bb a B end", afresh: "aa BB a B end")
      try await trial.show(page(["c", "B", "a"], isVisible: false), expecting: "end")
      try await trial.show(page(["a", "c"], isVisible: false), expecting: "end")
      try await trial.show(
        page(["A", "C"], isVisible: true), expecting: "Aa Cc A C end", afresh: "AA CC A C end")
      try await trial.show(page(["d"], isVisible: false), expecting: "end")
    },
    ConformanceCheck(.hiddenContent, "a style hides a host with all that is in it") { trial in
      for isHidden in [false, true, false] {
        let inner: AnyNode = StackView.node(.init(Style(isHidden: isHidden)), [Label.node("in")])
        try await trial.show(
          column([inner, Label.node("end")]), expecting: isHidden ? "end" : "in end")
      }
    },
    ConformanceCheck(.hiddenContent, "a hidden shortcut takes no key", needs: [.keys]) { trial in
      try await trial.show(
        app { hooks in
          let taker: State<String> = hooks.state("none")
          func shortcut(_ name: String) -> AnyNode {
            Shortcut.node(.init("j", .alt) { taker.set(name) })
          }
          return [
            Label.node(taker.value), shortcut("shown"),
            StackView.node(.init(Style(isHidden: true)), [shortcut("styled")]),
            Activity.node(.init(isVisible: false)) { shortcut("activity") },
          ]
        })
      try await trial.key("j", .alt)
      try await trial.expect("shown")
    },
  ]

  static let portals: [ConformanceCheck] = [
    ConformanceCheck(.portals, "content shows in its outlet, with its owner's context") { trial in
      func page(_ names: [String], to outlet: String, hasOutlet: Bool = true) -> AnyNode {
        let portal: AnyNode = Portal.node(.init(to: outlet), names.map { Reader.node($0).key($0) })
        return column([
          hasOutlet ? Outlet.node("top") : Null.node(), Label.node("middle"),
          word.provider("x", portal), Label.node("end"), Outlet.node("bottom"),
        ])
      }
      try await trial.show(page(["a", "b"], to: "top"), expecting: "ax bx middle end")
      try await trial.show(page(["b", "c", "a"], to: "top"), expecting: "bx cx ax middle end")
      try await trial.show(page(["b"], to: "bottom"), expecting: "middle end bx")
      try await trial.show(page(["d"], to: "top", hasOutlet: false), expecting: "middle end")
      try await trial.show(page(["d"], to: "top"), expecting: "dx middle end")
    },
    ConformanceCheck(.portals, "content hides and goes with its owner") { trial in
      for isVisible in [true, false, true, nil] {
        let owner: AnyNode? = isVisible.map {
          Activity.node(.init(isVisible: $0)) {
            StackView.node([Portal.node(.init(to: "top"), [Label.node("far")])])
          }
        }
        try await trial.show(
          column([Outlet.node("top"), Label.node("end"), owner ?? Null.node()]),
          expecting: isVisible == true ? "far end" : "end")
      }
    },
    ConformanceCheck(.portals, "a portal or an outlet may be in a portal") { trial in
      func portal(_ outlet: String, _ nodes: AnyNode...) -> AnyNode {
        Portal.node(.init(to: outlet), nodes)
      }
      for hasOuter in [true, false, true] {
        let page: AnyNode = column([
          portal("inner", Label.node("b"), portal("last", Label.node("c"))),
          hasOuter ? portal("outer", Label.node("a"), Outlet.node("inner")) : Null.node(),
          portal("own", Label.node("lost"), Outlet.node("own")),
          Outlet.node("outer"), Label.node("middle"), Outlet.node("last"),
        ])
        try await trial.show(page, expecting: hasOuter ? "a b middle c" : "middle")
      }
      try await trial.show(Label.node("end"), expecting: "end")
    },
    ConformanceCheck(.portals, "a cell's portal goes with it", needs: [.lists]) { trial in
      for names in [["a", "b"], ["b"], []] {
        let cells: AnyNode = list(names) { Portal.node(.init(to: "top"), [Label.node($0)]) }
        try await trial.show(
          column([Outlet.node("top"), Label.node("end"), cells]),
          expecting: (names + ["end"]).joined(separator: " "))
      }
    },
    ConformanceCheck(
      .portals, "a modal and a portal may hold each other", needs: [.modals, .buttons, .state]
    ) {
      trial in
      try await trial.show(
        app { hooks in
          let step: State<Int> = hooks.state(0)
          let modal: AnyNode = ModalPresenter.node(.init(), Outlet.node("dialog"))
          return [
            Label.node("step\(step.value)"), button("next") { step.set { $0 + 1 } },
            Portal.node(.init(to: "top"), step.value == 1 ? [modal] : []),
            Portal.node(.init(to: "dialog"), [button("close") { step.set { $0 + 10 } }]),
            Outlet.node("top"),
          ]
        }, expecting: "step0 next")
      try await trial.press("next")
      try await trial.expect(among: "close")
      try await trial.press("next", "close")
      try await trial.expect("step11 next")
    },
  ]
}
