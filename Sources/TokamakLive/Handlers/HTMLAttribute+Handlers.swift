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
    onInput(Handler(action))
  }

  /// The same with a handler that may be stable.
  public static func onInput(_ handler: Handler<String>) -> Self {
    attachment(TagHandler.input(handler))
  }

  /// Gets the value of a field when an edit is finished, or of the choice that was made.
  public static func onChange(_ action: @escaping (String) -> Void) -> Self {
    onChange(Handler(action))
  }

  /// The same with a handler that may be stable.
  public static func onChange(_ handler: Handler<String>) -> Self {
    attachment(TagHandler.change(handler))
  }

  /// Gets the new state of a checkbox, which is then controlled by `checked`.
  public static func onCheck(_ action: @escaping (Bool) -> Void) -> Self {
    onCheck(Handler(action))
  }

  /// The same with a handler that may be stable.
  public static func onCheck(_ handler: Handler<Bool>) -> Self {
    attachment(TagHandler.check(handler))
  }

  /// Gets the fields of a form, which the browser then does not send itself.
  public static func onSubmit(_ action: @escaping (FormFields) -> Void) -> Self {
    onSubmit(Handler(action))
  }

  /// The same with a handler that may be stable.
  public static func onSubmit(_ handler: Handler<FormFields>) -> Self {
    attachment(TagHandler.submit(handler))
  }

  /// Gets each key that is pressed while the focus is on the element or inside it.
  public static func onKeyDown(_ action: @escaping (KeyPress) -> Void) -> Self {
    onKeyDown(Handler(action))
  }

  /// The same with a handler that may be stable.
  public static func onKeyDown(_ handler: Handler<KeyPress>) -> Self {
    attachment(TagHandler.keyDown(handler))
  }

  /// A click handler that stops the event's bubbling, or what the browser does for it.
  public static func onClick(stops: EventStops, _ action: @escaping () -> Void) -> Self {
    all([onClick(action), declaring("click", stops: stops)])
  }

  /// The same for keys. To stop the default action does so for every key, Tab included.
  public static func onKeyDown(stops: EventStops, _ action: @escaping (KeyPress) -> Void) -> Self {
    all([onKeyDown(action), declaring("keydown", stops: stops)])
  }

  /// For any DOM event by its name, such as `toggle`, `close` or one that a script dispatches.
  public static func on(_ name: String, stops: EventStops = [], _ action: @escaping () -> Void)
    -> Self
  {
    all([
      attachment(TagHandler.named(name, Handler { _ in action() })),
      declaring(name, stops: stops, isHeard: true),
    ])
  }

  /// The same with the event's `detail`, by way of JSON. For `toggle` that is whether the element is open,
  /// and for `close` the dialog's return value. An event whose detail does not decode is dropped.
  public static func on<Detail: Decodable>(
    _ name: String, stops: EventStops = [], detail: Detail.Type = Detail.self,
    _ action: @escaping (Detail) -> Void
  ) -> Self {
    let handler: Handler<String> = Handler { json in
      if let detail = try? JSONDecoder().decode(Detail.self, from: Data(json.utf8)) {
        action(detail)
      }
    }
    return all([
      attachment(TagHandler.named(name, handler)), declaring(name, stops: stops, isHeard: true),
    ])
  }

  /// Has a field send its edits only when the visitor has paused for `delay`, or does something else.
  public static func debounce(_ delay: Duration) -> Self {
    attribute(
      "data-tk-debounce", "\(Int(Swift.min(Swift.max(delay / .milliseconds(1), 0), 60_000)))")
  }

  /// For a file input: each file that the visitor chooses is sent at once, one after the other.
  ///
  /// - Parameters:
  ///   - limit: The most bytes in a file. A larger one fails before any of it is sent.
  ///   - action: Gets the upload when it starts, as it goes on, and when it is complete or has failed.
  public static func onUpload(limit: Int = 10 << 20, _ action: @escaping (Upload) -> Void) -> Self {
    attachment(TagHandler.upload(Handler(action), limit: limit))
  }

  /// For when the focus comes to the element, or to something inside it.
  public static func onFocus(_ action: @escaping () -> Void) -> Self { onFocus(Handler(action)) }

  /// The same with a handler that may be stable.
  public static func onFocus(_ handler: Handler<()>) -> Self {
    attachment(TagHandler.focus(handler))
  }

  /// For when the focus leaves it.
  public static func onBlur(_ action: @escaping () -> Void) -> Self { onBlur(Handler(action)) }

  /// The same with a handler that may be stable.
  public static func onBlur(_ handler: Handler<()>) -> Self {
    attachment(TagHandler.blur(handler))
  }

  /// Lets `hooks.focus()` move the focus to the element, and know when it is there.
  public static func focus(_ focus: Focus) -> Self {
    all([attribute("autofocus", focus.isRequested ? "" : nil), attachment(TagHandler.wish(focus))])
  }
}
