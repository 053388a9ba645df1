import Tokamak

let word: Context<String> = Context(default: "default")

/// A list whose cells a closure describes.
package func list<Item: Equatable>(_ items: [Item], cell: @escaping (Item) -> AnyNode) -> AnyNode {
  ListView<ClosureCells<Item>>.node(.init(cellProps: Unique(cell), singleSection: items))
}

package struct ClosureCells<Item: Equatable>: CellProvider {
  package typealias Model = Item
  package typealias Sections = [[Item]]
  package typealias Identifier = SingleIdentifier
  package typealias Props = Unique<(Model) -> AnyNode>

  package static func cell(props: Props, item: Model, path: CellPath) -> AnyNode {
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
