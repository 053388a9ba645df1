import Tokamak

/// A renderer as the behaviours see it.
@MainActor package protocol Stage {
  /// False if each call of `show` starts afresh.
  var keepsState: Bool { get }

  /// Makes `node` the tree.
  ///
  /// - Returns: The texts that show, in order.
  func show(_ node: AnyNode) throws -> [String]
}

/// What every renderer must do alike.
package enum Behaviour: CaseIterable, Sendable {
  case cellsSeeContext, cellErrorsReachABoundary, cellsSuspendToABoundary
  case keyedCellsKeepState, identifiableCellsKeepState, plainCellsKeepState, equatableCellsKeepState
  case anEditedItemKeepsItsCell, cellsThatMoveFarPassNoStateOn, aBoundaryResetsWithItsKey,
    appComponentsShow, anActivityHidesAndKeepsState

  /// - Returns: What showed at each step, and what should have.
  @MainActor package func run(on stage: some Stage) throws -> (seen: [String], expected: [String]) {
    let steps: [Step] = steps
    return (
      try steps.map { try stage.show($0.node).prefix(mostTexts).joined(separator: " ") },
      steps.map { stage.keepsState ? $0.texts : $0.afresh ?? $0.texts }
    )
  }

  /// Renderers differ in how much of a long list they mount.
  private var mostTexts: Int { self == .cellsThatMoveFarPassNoStateOn ? 3 : .max }

  private struct Step {
    let node: AnyNode
    let texts: String
    /// If it differs where no state is kept.
    var afresh: String?
  }

  private var steps: [Step] {
    switch self {
    case .cellsSeeContext:
      let list: AnyNode = list(["a", "b"]) { Reader.node($0) }
      return ["x", "y"].map { Step(node: word.provider($0, list), texts: "a\($0) b\($0)") }
    case .cellErrorsReachABoundary:
      return [("a", "a"), ("bad", "failed")].map { item, texts in
        Step(
          node: ErrorBoundary.node(list([item]) { Fussy.node($0) }) { _, _ in Label.node("failed")
          }, texts: texts)
      }
    case .cellsSuspendToABoundary:
      let (ready, waiting): (Resource<String>, Resource<String>) = (Resource(), Resource())
      ready.resolve("ready")
      return [(waiting, "wait"), (ready, "ready"), (waiting, "wait"), (ready, "ready")].map {
        resource, texts in
        Step(
          node: Suspense.node(list([resource]) { Awaiting.node($0) }, fallback: Label.node("wait")),
          texts: texts)
      }
    case .keyedCellsKeepState:
      return renamings { names in list(names) { Keeper.node($0).key($0.lowercased()) } }
    case .identifiableCellsKeepState:
      return renamings { names in list(names.map(Named.init)) { Keeper.node($0.name) } }
    case .plainCellsKeepState:
      return reorders { names in list(names) { Keeper.node($0) } }
    case .equatableCellsKeepState:
      return reorders { names in list(names.map(Unhashable.init)) { Keeper.node($0.name) } }
    case .anEditedItemKeepsItsCell:
      return [
        Step(node: list(["a", "b", "c"]) { Keeper.node($0) }, texts: "aa bb cc"),
        Step(
          node: list(["a", "c", "c"]) { Keeper.node($0) }, texts: "aa cb cc", afresh: "aa cc cc"),
      ]
    case .cellsThatMoveFarPassNoStateOn:
      let names: [String] = (0..<200).map(String.init)
      return [names, names.reversed()].map {
        Step(
          node: list($0) { Keeper.node($0) },
          texts: $0.prefix(3).map { $0 + $0 }.joined(separator: " "))
      }
    case .aBoundaryResetsWithItsKey:
      func page(_ name: String, key: Int) -> AnyNode {
        ErrorBoundary.node(
          StackView.node([Keeper.node("\(key)"), Fussy.node(name)]), resetKey: key
        ) { _, _ in Label.node("failed") }
      }
      return [
        Step(node: page("a", key: 1), texts: "11 a"),
        Step(node: page("b", key: 2), texts: "21 b", afresh: "22 b"),
        Step(node: page("bad", key: 3), texts: "failed"),
        Step(node: page("c", key: 3), texts: "failed", afresh: "33 c"),
        Step(node: page("bad", key: 4), texts: "failed"),
        Step(node: page("d", key: 5), texts: "55 d"),
        Step(node: page("e", key: 4), texts: "45 e", afresh: "44 e"),
      ]
    case .anActivityHidesAndKeepsState:
      func page(_ names: [String], isVisible: Bool) -> AnyNode {
        StackView.node([
          Activity.node(.init(isVisible: isVisible)) {
            for name in names { Keeper.node(name).key(name.lowercased()) }
            StackView.node(names.map { Label.node($0).key($0) })
          },
          Label.node("end"),
        ])
      }
      return [
        Step(node: page(["a", "b"], isVisible: false), texts: "end"),
        Step(
          node: page(["a", "B"], isVisible: true), texts: "aa Bb a B end", afresh: "aa BB a B end"),
        Step(node: page(["c", "B", "a"], isVisible: false), texts: "end"),
        Step(node: page(["a", "c"], isVisible: false), texts: "end"),
        Step(
          node: page(["A", "C"], isVisible: true), texts: "Aa Cc A C end", afresh: "AA CC A C end"),
        Step(node: page(["d"], isVisible: false), texts: "end"),
      ]
    case .appComponentsShow:
      let title: String = "a<b>"
      let stack: AnyNode = StackView.node(
        .init(Style().padding(8).font(Font(size: 20, weight: .bold)))
      ) {
        Label.node(title)
        Spacer.node()
        Checkbox.node(.init(text: "tick", value: true))
        ProgressBar.node(.init(value: 0.5))
        Shortcut.node(.init("z", .control) {})
        Button.node(.init(onPress: {}, text: "press"))
      }
      return [Step(node: stack, texts: "a<b> tick press")]
    }
  }

  /// An item moves and changes in one step, so only its key or its id can tell it.
  private func renamings(_ list: ([String]) -> AnyNode) -> [Step] {
    [
      Step(node: list(["a", "b"]), texts: "aa bb"),
      Step(node: list(["B", "c", "A"]), texts: "Bb cc Aa", afresh: "BB cc AA"),
    ]
  }

  private func reorders(_ list: ([String]) -> AnyNode) -> [Step] {
    [["a", "b", "c"], ["n", "a", "b", "c"], ["c", "n", "b"]].map {
      Step(node: list($0), texts: $0.map { $0 + $0 }.joined(separator: " "))
    }
  }
}
