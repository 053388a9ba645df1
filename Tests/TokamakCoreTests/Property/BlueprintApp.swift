import TokamakCore
import TokamakTestSupport

let defaultTheme = -1
private let theme = Context(default: defaultTheme)

/// Runs blueprints on the engine, and keeps the books that the checks read.
final class BlueprintApp {
  struct Cell: Equatable {
    var tally: Tally
    let token: LifetimeCounter.Token
  }

  /// The states that components start with, by label. Others start from zero.
  private let presets: [Int: Tally]
  /// Counts the values of state cells: one for each mounted component that has state.
  let cells = LifetimeCounter()
  /// Counts props, memos and what effects capture.
  let values = LifetimeCounter()
  /// Filled by layout effects and emptied by their cleanups, by label.
  private(set) var states: [Int: State<Cell>] = [:]
  /// What `hooks.id()` gave the same components.
  private(set) var ids: [Int: String] = [:]
  /// The captions that passive effects have announced and not yet cleaned up.
  private(set) var announced: [String] = []
  /// The labels of the components that rendered. The checks reset it.
  var rendered: [Int] = []

  /// The starts and ends of the effects that observe a caption. The checks reset it.
  var effects: [String] = []
  private let form: Form

  init(_ form: Form, presets: [Int: Tally] = [:]) {
    self.form = form
    self.presets = presets
  }

  func perform(_ action: Action, on root: Root<ModelRenderer>) {
    switch action {
    case .render(let blueprint): root.render(node(blueprint))
    case .set(let label, let change):
      guard let state = states[label] else { return }
      let changed = { (cell: Cell) in Cell(tally: change.applied(to: cell.tally), token: cell.token)
      }
      switch change {
      case .assign: state.set(changed(state.value))
      case .add: state.set(changed)
      case .doubleInPlace: state.set { (cell: inout Cell) in cell = changed(cell) }
      }
    }
  }

  fileprivate func node(_ blueprint: Blueprint) -> AnyNode {
    let isList = [.list, .otherList].contains(blueprint.kind)
    let children = isList ? [] : blueprint.children.map(node)
    let card = CardProps(name: blueprint.name, hasBadge: blueprint.revision % 2 == 1)
    let props = AppProps(app: self, name: blueprint.name, label: values.token(blueprint.label))
    let node =
      switch blueprint.kind {
      case .null: Null.node()
      case .leaf: Leaf.node(blueprint.name)
      case .box: Box.node(blueprint.name, children)
      case .fragment: Fragment.node(children)
      case .frame: Frame.node(blueprint.name, Fragment.node(children))
      case .provider: theme.provider(blueprint.revision, Fragment.node(children))
      case .reader: Reader.node(props, children)
      case .passThrough: PassThrough.node(Null(), children)
      case .counter: Counter.node(props, children)
      case .themer: Themer.node(props, children)
      case .card where form == .nodes: NodeCard.render(props: card, children: children)
      case .card: AnyNode(MarkupCard.markup(card, children))
      case .cardComponent where form == .nodes: NodeCard.node(card, children)
      case .cardComponent: MarkupCard.node(card, children)
      case .list where form == .nodes: Rows.node(Null(), rowNodes(of: blueprint))
      case .otherList where form == .nodes: OtherRows.node(Null(), rowNodes(of: blueprint))
      case .list: ForEach.node(blueprint.rows, id: \.key, observed: Null(), row: self.node)
      case .otherList:
        ForEach.node(blueprint.rows, id: \.key, observed: Null()) {
          ComponentRow.node(.init(app: self, blueprint: $0))
        }
      }
    return switch blueprint.key {
    case nil: node
    case .number(let number): node.key(number)
    case .text(let text): node.key(text)
    }
  }

  private func rowNodes(of list: Blueprint) -> [AnyNode] {
    list.rows.map { Fragment.node([node($0)]).key($0.key) }
  }

  /// The hooks of a component that has state.
  fileprivate func useTally(_ props: AppProps, _ hooks: Hooks) -> Tally {
    let label = props.label.number
    rendered.append(label)
    let state = hooks.state(lazy: {
      Cell(tally: self.presets[label] ?? Tally(origin: label), token: self.cells.token())
    })
    let id = hooks.id()
    hooks.finalizedLayoutEffect {
      (self.states[label], self.ids[label]) = (state, id)
      return { (self.states[label], self.ids[label]) = (nil, nil) }
    }
    let caption = state.value.tally.caption(props.name)
    let token = hooks.memo(caption) { self.values.token() }
    hooks.finalizedLayoutEffect(caption) {
      self.effects.append("L+\(caption)")
      return { self.effects.append("L-\(caption)") }
    }
    hooks.finalizedEffect(caption) {
      self.announced.append(caption)
      self.effects.append("P+\(caption)")
      return {
        self.effects.append("P-\(caption)")
        withExtendedLifetime(token) {}
        // A second cleanup has nothing to remove, and leaves a mark that fails the checks.
        guard let index = self.announced.firstIndex(of: caption) else {
          return self.announced.append("cleaned up twice: \(caption)")
        }
        self.announced.remove(at: index)
      }
    }
    return state.value.tally
  }
}

private struct AppProps: Equatable {
  let app: BlueprintApp
  let name: String
  let label: LifetimeCounter.Token

  static func == (left: AppProps, right: AppProps) -> Bool { left.name == right.name }
}

private protocol AppComponent: CompositeComponent where Props == AppProps, Children == [AnyNode] {}

private func caption(_ text: String) -> AnyNode { Leaf.node(text).key("caption") }

/// A fragment with a type of its own, as a `ForEach` has.
private struct Rows: PureComponent {
  typealias Props = Null
  typealias Children = [AnyNode]

  static func render(props: Null, children: [AnyNode]) -> AnyNode { Fragment.node(children) }
}

private struct OtherRows: PureComponent {
  typealias Props = Null
  typealias Children = [AnyNode]

  static func render(props: Null, children: [AnyNode]) -> AnyNode { Fragment.node(children) }
}

/// It shares its fiber with its row, and with its output if that is a host.
private struct ComponentRow: PureLeafComponent {
  struct Props: Equatable {
    let app: BlueprintApp
    let blueprint: Blueprint

    static func == (left: Props, right: Props) -> Bool { left.blueprint == right.blueprint }
  }

  static func render(props: Props) -> AnyNode { props.app.node(props.blueprint) }
}

private struct Reader: AppComponent {
  typealias Props = AppProps
  typealias Children = [AnyNode]

  static func render(props: AppProps, children: [AnyNode], hooks: Hooks) -> AnyNode {
    props.app.rendered.append(props.label.number)
    return Fragment.node([caption("\(props.name)~\(hooks.context(theme))")] + children)
  }
}

private struct Themer: AppComponent {
  typealias Props = AppProps
  typealias Children = [AnyNode]

  static func render(props: AppProps, children: [AnyNode], hooks: Hooks) -> AnyNode {
    let tally = props.app.useTally(props, hooks)
    return theme.provider(
      tally.count, Fragment.node([caption(tally.caption(props.name))] + children))
  }
}

private struct Counter: AppComponent {
  typealias Props = AppProps
  typealias Children = [AnyNode]

  static func render(props: AppProps, children: [AnyNode], hooks: Hooks) -> AnyNode {
    let tally = props.app.useTally(props, hooks)
    let caption = caption(tally.caption(props.name))
    return switch Arrangement(count: tally.count) {
    case .captionFirst: Fragment.node([caption] + children)
    case .captionLast: Fragment.node(children + [caption])
    case .reversed: Fragment.node([caption] + children.reversed())
    case .boxed: Box.node(props.name, [caption] + children)
    case .childrenOnly: Fragment.node(children)
    case .nothing: Null.node()
    }
  }
}
