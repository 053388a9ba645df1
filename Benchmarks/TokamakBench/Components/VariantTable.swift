import Foundation
import TokamakCore

/// The markup table, with the one difference that its form names.
struct VariantTable: MarkupComponent {
  typealias Props = Form

  static func body(props form: Form, hooks: Hooks) -> some Markup {
    let (table, select, remove): (TableState, Handler<Int>, Handler<Int>) = hooks.table()
    let selected: Int? = table.selectedID
    let props: (Item) -> Row.Props = {
      Row.Props(item: $0, selected: $0.id == selected, select: select, remove: remove)
    }
    Box.with(.init(className: "table")) {
      switch form {
      case .bound:
        ForEach.node(table.items, id: \.id, observed: { $0.id == selected }) {
          BoundRow.node(props($0))
        }
      case .uuid:
        ForEach.node(table.items, id: \.uuid, observed: { $0.id == selected }) {
          MarkupRow.node(props($0))
        }
      default:
        ForEach.node(table.items, id: \.id, observed: { $0.id == selected }) {
          ConditionRow.node(props($0))
        }
      }
    }
  }
}

extension Item {
  fileprivate var uuid: UUID { UUID(uuid: unsafeBitCast((id, ~id), to: uuid_t.self)) }
}

private struct BoundRow: MarkupComponent {
  typealias Props = Row.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let hover: State<Bool> = hooks.state(false)
    let id: Int = props.item.id
    Box.with(.init(className: Row.className(selected: props.selected, hover: hover.value))) {
      Text.with(.init(text: String(id)))
      Box.with(.init(className: "c1")) {
        Link.with(.init(text: props.item.label, onPress: props.select.bound(to: id)))
      }
      Box.with(.init(className: "c2")) {
        Link.with(.init(text: "x", onPress: props.remove.bound(to: id)))
      }
      Box.with(.init(className: "c3"))
    }
  }
}

private struct ConditionRow: MarkupComponent {
  typealias Props = Row.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let hover: State<Bool> = hooks.state(false)
    let id: Int = props.item.id
    let link: Link.Props = .init(
      text: props.item.label, onPress: Handler { props.select.value(id) })
    Box.with(.init(className: Row.className(selected: props.selected, hover: hover.value))) {
      Text.with(.init(text: String(id)))
      if props.item.label.utf8.last == UInt8(ascii: "!") {
        Box.with(.init(className: "c1")) { Link.with(link) }
      } else {
        Box.with(.init(className: "c1")) { Link.with(link) }
      }
      Box.with(.init(className: "c2")) {
        Link.with(.init(text: "x", onPress: Handler { props.remove.value(id) }))
      }
      Box.with(.init(className: "c3"))
    }
  }
}
