// What the checks show.

let word: Context<String> = Context(default: "default")

/// A list whose cells a closure describes.
func list<Item: Equatable>(_ items: [Item], cell: @escaping (Item) -> AnyNode) -> AnyNode {
  ListView<ClosureCells<Item>>.node(.init(cellProps: Unique(cell), singleSection: items))
}

struct ClosureCells<Item: Equatable>: CellProvider {
  typealias Model = Item
  typealias Sections = [[Item]]
  typealias Identifier = SingleIdentifier
  typealias Props = Unique<(Model) -> AnyNode>

  static func cell(props: Props, item: Model, path: CellPath) -> AnyNode {
    props.value(item)
  }
}

struct Named: Equatable, Identifiable {
  let name: String
  var id: String { name.lowercased() }
}

struct Unhashable: Equatable {
  let name: String
}

/// Shows its name, and the one that it was mounted with.
struct Keeper: LeafComponent {
  typealias Props = String

  static func render(props name: String, hooks: Hooks) -> AnyNode {
    Label.node(name + hooks.state(name).value)
  }
}

struct Reader: LeafComponent {
  typealias Props = String

  static func render(props name: String, hooks: Hooks) -> AnyNode {
    Label.node(name + hooks.context(word))
  }
}

struct Fussy: PureLeafComponent {
  struct Refusal: Error {}
  typealias Props = String

  static func render(props name: String) throws -> AnyNode {
    guard name != "bad" else { throw Refusal() }
    return Label.node(name)
  }
}

struct Awaiting: LeafComponent {
  typealias Props = Resource<String>

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    Label.node(try hooks.use(props))
  }
}

/// A component whose body is a closure. It renders whenever its parent does.
struct Inline: LeafComponent {
  typealias Props = Unique<(Hooks) -> [AnyNode]>

  static func render(props: Props, hooks: Hooks) -> AnyNode { column(props.value(hooks)) }
}

/// A column of the nodes that `body` gives.
func app(_ body: @escaping (Hooks) -> [AnyNode]) -> AnyNode { Inline.node(Unique(body)) }

func column(_ nodes: [AnyNode]) -> AnyNode { StackView.node(.init(axis: .vertical), nodes) }

func button(_ title: String, isEnabled: Bool = true, _ action: @escaping () -> Void) -> AnyNode {
  Button.node(.init(isEnabled: isEnabled, onPress: Handler(action), text: title))
}

/// A text field that starts empty and keeps what is typed, so its text tells where the focus was.
struct Field: LeafComponent {
  struct Props: Equatable {
    var style: Style?
    var isEnabled: Bool = true
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    TextField.node(.init(props.style, isEnabled: props.isEnabled, value: hooks.state("")))
  }
}

/// A ``Field`` after a label with its name, which is also its key.
func field(_ name: String, _ style: Style? = nil, isEnabled: Bool = true) -> AnyNode {
  StackView.node([Label.node(name), Field.node(.init(style: style, isEnabled: isEnabled))]).key(
    name)
}
