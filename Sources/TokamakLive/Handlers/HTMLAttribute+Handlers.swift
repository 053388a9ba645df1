import TokamakHTML

// Handlers write nothing to HTML. A closure is a new value in each render, and a `Handler` from
// `hooks.handler` is not. Neither costs a message.

extension HTMLAttribute {
  /// For a click on the element or inside it. A link that has one is not followed.
  public static func onClick(_ action: @escaping () -> Void) -> Self { onClick(Handler(action)) }

  /// The same with a handler that may be stable.
  public static func onClick(_ handler: Handler<()>) -> Self {
    attachment(TagHandler.click(handler))
  }

  /// Gets the value of a field after each edit, or the text of a `contenteditable` element. With
  /// `value` too, the field is controlled.
  public static func onInput(_ action: @escaping (String) -> Void) -> Self {
    attachment(TagHandler.input(Handler(action)))
  }

  /// Gets the value of a field when an edit is finished, or of the choice that was made.
  public static func onChange(_ action: @escaping (String) -> Void) -> Self {
    attachment(TagHandler.change(Handler(action)))
  }

  /// Gets the new state of a checkbox, which is then controlled by `checked`.
  public static func onCheck(_ action: @escaping (Bool) -> Void) -> Self {
    attachment(TagHandler.check(Handler(action)))
  }

  /// Gets the fields of a form, which the browser then does not send itself.
  public static func onSubmit(_ action: @escaping (FormFields) -> Void) -> Self {
    attachment(TagHandler.submit(Handler(action)))
  }

  /// Gets each key that is pressed while the focus is on the element or inside it.
  public static func onKeyDown(_ action: @escaping (KeyPress) -> Void) -> Self {
    attachment(TagHandler.keyDown(Handler(action)))
  }

  /// For when the focus comes to the element, or to something inside it.
  public static func onFocus(_ action: @escaping () -> Void) -> Self {
    attachment(TagHandler.focus(Handler(action)))
  }

  /// For when the focus leaves it.
  public static func onBlur(_ action: @escaping () -> Void) -> Self {
    attachment(TagHandler.blur(Handler(action)))
  }

  /// Lets `hooks.focus()` move the focus to the element, and know when it is there.
  public static func focus(_ focus: Focus) -> Self {
    all([attribute("autofocus", focus.isRequested ? "" : nil), attachment(TagHandler.wish(focus))])
  }
}
