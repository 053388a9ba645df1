import Tokamak

/// A counter, a form and navigation, beside a long list with a filter.
package struct Demo: PureLeafComponent {
  package typealias Props = Null

  package static func render(props: Null) -> AnyNode {
    StackView.node(
      .init(Edges.equal(to: .parent, inset: 16), distribution: .fillEqually, spacing: 24)
    ) {
      StackView.node(.init(axis: .vertical, spacing: 12)) {
        Counter.node()
        View.node(.init(Style(Height.equal(to: 290))), Controls.node())
        NavigationPresenter<Pages>.node(.init(initial: 1))
      }
      Search.node()
    }
  }
}

private struct Counter: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let count: State<Int> = hooks.state(0)
    return StackView.node(.init(alignment: .center, spacing: 12)) {
      Button.node(.init(onPress: Handler { count.set { $0 + 1 } }, text: "Increment"))
      Label.node("Count: \(count.value)")
    }
  }
}

private struct Search: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let (typed, query): (State<String>, State<String>) = (hooks.state(""), hooks.state(""))
    let transition: Transition = hooks.transition()
    let onEdit: Handler<String> = Handler { text in
      typed.set(text)
      transition.start { query.set(text) }
    }
    return StackView.node(.init(axis: .vertical, spacing: 8)) {
      StackView.node(.init(alignment: .center, spacing: 8)) {
        TextField.node(.init(placeholder: "Filter", value: typed.value, valueHandler: onEdit))
        Throbber.node(.init(isAnimating: transition.isPending))
      }
      Matches.node(query.value)
    }
  }
}

private struct Matches: PureLeafComponent {
  typealias Props = String

  private static let names: [String] = (0..<10_000).map { index in
    let elements: [String] = ["hydrogen", "helium", "lithium", "boron", "carbon", "neon", "argon"]
    let states: [String] = ["cold", "warm", "hot", "dense", "thin"]
    return "\(states[index % 5]) \(elements[index % 7]) plasma, shot \(index + 1)"
  }

  static func render(props query: String) -> AnyNode {
    // One component's render cannot be sliced, and comparing bytes keeps this one short.
    let wanted: [UInt8] = Array(query.lowercased().utf8)
    let matches: [String] = names.filter { name in
      name.utf8.indices.contains { name.utf8[$0...].starts(with: wanted) }
    }
    return Fragment.node {
      Label.node(.init(text: "\(matches.count) of \(names.count) rows", textColor: 0x5C6470))
      ListView<PaddedRows>.node(.init(singleSection: matches))
    }
  }
}

private struct PaddedRows: CellProvider {
  typealias Props = Null
  typealias Model = String

  static func cell(props: Null, item: String, path: CellPath) -> AnyNode {
    StackView.node(.init(), Label.node(.init(Style(Height.equal(to: 28)), text: "  \(item)")))
  }
}
