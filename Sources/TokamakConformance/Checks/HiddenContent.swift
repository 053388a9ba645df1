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
  ]
}
