/// A modal with a message and buttons, for as long as it is mounted.
///
/// The focus starts on the first action that is not destructive, and Escape picks the one that
/// cancels.
public struct Alert: LeafComponent {
  /// One button of an ``Alert``.
  public struct Action: Equatable {
    /// What an action means.
    public enum Role: Sendable {
      /// An ordinary choice.
      case plain
      /// Leaves things as they were.
      case cancel
      /// Deletes or overwrites something.
      case destructive
    }

    let title: String
    let role: Role
    let handler: Handler<()>

    /// Creates an action. It should end the alert, by the state that mounted it.
    public init(_ title: String, role: Role = .plain, action: @escaping () -> Void) {
      (self.title, self.role, handler) = (title, role, Handler(action))
    }
  }

  /// The configuration of an ``Alert``.
  public struct Props: Equatable {
    let title: String
    let message: String?
    let actions: [Action]

    /// Creates props.
    public init(title: String, message: String? = nil, actions: [Action]) {
      (self.title, self.message, self.actions) = (title, message, actions)
    }
  }

  /// Gives a ``ModalPresenter`` of labels and buttons.
  public static func render(props: Props, hooks: Hooks) -> AnyNode {
    let focus: Focus = hooks.focus(initially: true)
    let safest: Int? = props.actions.firstIndex { $0.role != .destructive }
    let sheet: Style = Style(accessibility: Accessibility(label: props.title)).padding(16)
    return ModalPresenter.node(
      .init(presentationStyle: .formSheet),
      StackView.node(.init(sheet, axis: .vertical, spacing: 12)) {
        Label.node(.init(Style().font(Font(weight: .bold)), numberOfLines: 0, text: props.title))
        if let message = props.message { Label.node(.init(numberOfLines: 0, text: message)) }
        StackView.node(.init(spacing: 8)) {
          Spacer.node()
          for (index, action) in props.actions.enumerated() {
            Button.node(
              .init(
                index == safest ? Style().focus(focus) : nil, onPress: action.handler,
                text: action.title,
                titleColor: action.role == .destructive ? 0xC92A2A : nil))
          }
        }
        if let cancel = props.actions.first(where: { $0.role == .cancel }) {
          Shortcut.node(.init(.escape, action: cancel.handler))
        }
      })
  }
}
