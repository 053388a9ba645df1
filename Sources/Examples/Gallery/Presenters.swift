import Tokamak

private func padded(_ children: AnyNode...) -> AnyNode {
  StackView.node(
    .init(Edges.equal(to: .parent, inset: 16), alignment: .leading, axis: .vertical, spacing: 10),
    children)
}

struct Tabs: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    TabPresenter.node(.init(selectedIndex: hooks.state(1))) {
      TabItem.node(.init(title: "Home"), padded(Label.node("Welcome.")))
      TabItem.node(
        .init(badgeValue: "3", title: "Inbox"),
        padded(Label.node("Three messages."), Options.node()))
      TabItem.node(.init(title: "Settings"), padded(Label.node("Nothing to set.")))
    }
  }
}

private struct Options: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let (isUnread, order): (State<Bool>, State<Int>) = (hooks.state(true), hooks.state(0))
    return Fragment.node {
      Checkbox.node(
        .init(text: "Unread only", value: isUnread.value, valueHandler: Handler(isUnread.set)))
      Picker.node(
        .init(
          Style(accessibility: Accessibility(label: "Order")), value: order.value,
          valueHandler: Handler(order.set)),
        ["Newest first", "Oldest first"])
      Label.node(
        .init(Style().font(Font(size: 12, isItalic: true)), text: "The mailbox is 40% full."))
      ProgressBar.node(.init(Style(accessibility: Accessibility(label: "Space used")), value: 0.4))
    }
  }
}

struct Pages: NavigationRouter {
  typealias Props = Null

  static func route(
    props: Null, route page: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void,
    hooks: Hooks
  ) -> AnyNode {
    let showsDialog: State<Bool> = hooks.state(false)
    return NavigationItem.node(
      .init(title: "Page \(page)"),
      padded(
        Label.node("Each page has its own state."),
        Button.node(.init(onPress: Handler { push(page + 1) }, text: "Next page")),
        Button.node(.init(onPress: Handler { showsDialog.set(true) }, text: "Open a dialog")),
        showsDialog.value ? Dialog.node(Handler { showsDialog.set(false) }) : Null.node()))
  }
}

/// A modal. Its props are what closes it.
package struct Dialog: PureLeafComponent {
  package typealias Props = Handler<()>

  package static func render(props close: Handler<()>) -> AnyNode {
    ModalPresenter.node(
      .init(presentationStyle: .formSheet),
      padded(Label.node("This is a modal."), Button.node(.init(onPress: close, text: "Close"))))
  }
}
