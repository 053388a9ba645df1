extension ConformanceCheck {
  static let tree: [ConformanceCheck] = [
    ConformanceCheck(.tree, "the tree is right after random updates") { trial in
      var random: SeededRandom = SeededRandom()
      for _ in 0..<30 {
        let (nodes, texts): ([AnyNode], [String]) = randomChildren(depth: 2, using: &random)
        try await trial.show(column(nodes), expecting: texts.joined(separator: " "))
      }
    },
    ConformanceCheck(.tree, "text stays text, and hosts that show nothing are accepted") { trial in
      let stack: AnyNode = StackView.node(.init(Style().padding(8).font(Font(weight: .bold)))) {
        Label.node("a<b>")
        Spacer.node()
        Checkbox.node(.init(text: "tick", value: true))
        ProgressBar.node(.init(value: 0.5))
        Shortcut.node(.init("z", .control) {})
        button("press") {}
      }
      try await trial.show(stack, expecting: "a<b> tick press")
    },
    ConformanceCheck(.tree, "a boundary replaces its content, and resets with its key") { trial in
      func page(_ name: String, key: Int) -> AnyNode {
        ErrorBoundary.node(
          StackView.node([Keeper.node("\(key)"), Fussy.node(name)]), resetKey: key
        ) {
          _, _ in Label.node("failed")
        }
      }
      try await trial.show(page("a", key: 1), expecting: "11 a")
      try await trial.show(page("b", key: 2), expecting: "21 b", afresh: "22 b")
      try await trial.show(page("bad", key: 3), expecting: "failed")
      try await trial.show(page("c", key: 3), expecting: "failed", afresh: "33 c")
      try await trial.show(page("bad", key: 4), expecting: "failed")
      try await trial.show(page("d", key: 5), expecting: "55 d")
      try await trial.show(page("e", key: 4), expecting: "45 e", afresh: "44 e")
    },
    ConformanceCheck(.keyedMoves, "hosts follow their keys") { trial in
      for order in ["abcde", "bcdea", "abcde", "edcba", "ebcda", "xdyb", "bd"] {
        let names: [String] = order.map(String.init)
        try await trial.show(
          column(names.map { Label.node($0).key($0) }), expecting: names.joined(separator: " "))
      }
    },
    ConformanceCheck(.keyedMoves, "a host that moves keeps the focus", needs: [.focus, .fields]) {
      trial in
      try await trial.show(column([field("A"), field("B"), field("C")]))
      try await trial.type("x")
      try await trial.show(column([field("B"), field("C"), field("A")]))
      try await trial.type("y")
      try await trial.expect("B C A xy")
    },
  ]

  /// A key may name a label in one tree and a stack in the next.
  private static func randomChildren(depth: Int, using random: inout SeededRandom)
    -> (nodes: [AnyNode], texts: [String])
  {
    var (nodes, texts): ([AnyNode], [String]) = ([], [])
    for key in (0..<4).shuffled(using: &random).prefix(.random(in: 0...3, using: &random)) {
      if depth > 0, Int.random(in: 0..<3, using: &random) > 0 {
        let inner: (nodes: [AnyNode], texts: [String]) = randomChildren(
          depth: depth - 1, using: &random)
        let axis: StackView.Props.Axis =
          depth == 2 && .random(using: &random) ? .vertical : .horizontal
        nodes.append(StackView.node(.init(axis: axis), inner.nodes).key(key))
        texts += inner.texts
      } else {
        texts.append("\(key)\(Int.random(in: 0..<3, using: &random))")
        nodes.append(Label.node(texts[texts.count - 1]).key(key))
      }
    }
    return (nodes, texts)
  }
}

/// A xorshift generator, so that every run has the same trees.
private struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64 = 0x9E37_79B9_7F4A_7C15

  mutating func next() -> UInt64 {
    state ^= state << 13
    state ^= state >> 7
    state ^= state << 17
    return state
  }
}
