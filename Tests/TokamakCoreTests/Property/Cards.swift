import TokamakCore
import TokamakTestSupport

/// How the parts of a tree that can be written in two ways are written.
enum Form: CaseIterable {
  case nodes
  /// With `ForEach` and markup.
  case typed
}

struct CardProps: Equatable {
  let name: String
  let hasBadge: Bool
}

private struct Panel: HostComponent {
  typealias Props = String
  typealias Children = [AnyNode]
}

private struct NodeCaption: PureLeafComponent {
  typealias Props = String

  static func render(props: String) -> AnyNode { Leaf.node(props) }
}

private struct MarkupCaption: MarkupComponent {
  typealias Props = String

  static func body(props: String, hooks: Hooks) -> some Markup { Leaf.with(props) }
}

/// Holes first, side by side, on both sides of hosts, and at three depths.
struct NodeCard: PureComponent {
  typealias Props = CardProps
  typealias Children = [AnyNode]

  static func render(props: CardProps, children: [AnyNode]) -> AnyNode {
    Panel.node(props.name) {
      children[hole: 0]
      Leaf.node("a")
      children[hole: 1]
      children[hole: 2]
      Box.node("b\(props.name)") {
        children[hole: 3]
        Box.node("c") { Fragment.node(Array(children.dropFirst(6))) }
        children[hole: 4]
        NodeCaption.node("g\(props.name)")
        if props.hasBadge {
          NodeCaption.node("h")
        } else {
          Leaf.node("i")
          NodeCaption.node("j\(props.name)")
        }
      }
      if props.hasBadge { Box.node("d") { NodeCaption.node("e\(props.name)") } }
      children[hole: 5]
      Leaf.node("f")
    }
  }
}

struct MarkupCard: CompositeMarkupComponent {
  typealias Props = CardProps
  typealias Children = [AnyNode]

  static func body(props: CardProps, children: [AnyNode], hooks: Hooks) -> some Markup {
    markup(props, children)
  }

  static func markup(_ props: CardProps, _ children: [AnyNode]) -> some Markup {
    Panel.with(props.name) {
      children[hole: 0]
      Leaf.with("a")
      children[hole: 1]
      children[hole: 2]
      Box.with("b\(props.name)") {
        children[hole: 3]
        Box.with("c") { Array(children.dropFirst(6)) }
        children[hole: 4]
        MarkupCaption.node("g\(props.name)")
        if props.hasBadge {
          MarkupCaption.node("h")
        } else {
          Leaf.with("i")
          MarkupCaption.node("j\(props.name)")
        }
      }
      if props.hasBadge { Box.with("d") { MarkupCaption.node("e\(props.name)") } }
      children[hole: 5]
      Leaf.with("f")
    }
  }
}

extension [AnyNode] {
  fileprivate subscript(hole index: Int) -> AnyNode { index < count ? self[index] : Null.node() }
}

extension Blueprint {
  /// What the model expects below a card.
  var cardChildren: [Blueprint] {
    func hole(_ index: Int) -> Blueprint {
      index < children.count ? children[index] : Blueprint(kind: .null)
    }
    func host(_ caption: String, _ children: Blueprint...) -> Blueprint {
      Blueprint(kind: .box, children: children, caption: caption)
    }
    let rest = Blueprint(kind: .fragment, children: Array(children.dropFirst(6)))
    let arm =
      revision % 2 == 1
      ? host("h") : Blueprint(kind: .fragment, children: [host("i"), host("j\(name)")])
    return [
      hole(0), host("a"), hole(1), hole(2),
      host("b\(name)", hole(3), host("c", rest), hole(4), host("g\(name)"), arm),
      revision % 2 == 1 ? host("d", host("e\(name)")) : Blueprint(kind: .null), hole(5), host("f"),
    ]
  }
}
