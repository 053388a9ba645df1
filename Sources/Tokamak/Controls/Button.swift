/// A control with a title, which acts when it is pressed.
public struct Button: HostComponent {
  /// A button's configuration. A string literal gives one with that text.
  public struct Props: Equatable, StyleProps, ControlProps, Default,
    ExpressibleByStringInterpolation
  {
    /// What a button that submits an HTML form adds to its values.
    public struct Submission: Equatable, Sendable {
      /// With none, it adds nothing.
      public let name: String?
      /// The value for that name.
      public let value: String?
    }

    fileprivate struct Fields: Equatable {
      let style: Style?
      let handlers: EventHandlers
      let isEnabled: Bool
      let titleColor: Color?
      var submission: Submission?
    }

    /// One word. Most buttons have a press handler and nothing else, and need no dictionary.
    /// Each configuration has one form only, so that equal props compare equal.
    private enum Details: Equatable {
      case plain
      case press(Handler<()>)
      indirect case full(Fields)
    }

    /// The title.
    public let text: String
    private var details: Details

    public var style: Style? { fields?.style }
    public var isEnabled: Bool { fields?.isEnabled ?? true }
    /// The colour of the title.
    public var titleColor: Color? { fields?.titleColor }

    /// Nil unless it submits its form.
    public var submission: Submission? { fields?.submission }

    public var handlers: EventHandlers {
      if case .press(let handler) = details { return [.touchUpInside: handler] }
      return fields?.handlers ?? [:]
    }

    private var fields: Fields? {
      if case .full(let fields) = details { fields } else { nil }
    }

    public static var defaultValue: Props { Props() }

    /// Creates props. `onPress` becomes the handler of ``Event/touchUpInside``.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true,
      onPress: Handler<()>? = nil, text: String = "", titleColor: Color? = nil
    ) {
      self.text = text
      let onlyPresses: Bool =
        handlers.isEmpty || (handlers.count == 1 && handlers[.touchUpInside] != nil)
      if onlyPresses, isEnabled, case .none = style, case .none = titleColor {
        details = (onPress ?? handlers.first?.value).map(Details.press) ?? .plain
        return
      }
      var all: EventHandlers = handlers
      if let onPress { all[.touchUpInside] = onPress }
      details = .full(
        Fields(style: style, handlers: all, isEnabled: isEnabled, titleColor: titleColor))
    }

    /// Creates props with a new handler.
    @_disfavoredOverload
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true,
      onPress: @escaping () -> Void, text: String = "", titleColor: Color? = nil
    ) {
      self.init(
        style, handlers: handlers, isEnabled: isEnabled, onPress: Handler(onPress), text: text,
        titleColor: titleColor)
    }

    /// The same with the closure last, where it can trail.
    @_disfavoredOverload
    public init(
      _ style: Style? = nil, isEnabled: Bool = true, text: String, onPress: @escaping () -> Void
    ) {
      self.init(style, isEnabled: isEnabled, onPress: Handler(onPress), text: text)
    }

    /// The same props for a button that submits its HTML form, with a value of its own or none.
    public func submitting(name: String? = nil, value: String? = nil) -> Props {
      var props: Props = self
      props.details = .full(
        Fields(
          style: style, handlers: handlers, isEnabled: isEnabled, titleColor: titleColor,
          submission: Submission(name: name, value: value)))
      return props
    }

    /// Creates props with only a title.
    public init(stringLiteral text: String) { self.init(text: text) }
  }

  public typealias Children = [AnyNode]
}
