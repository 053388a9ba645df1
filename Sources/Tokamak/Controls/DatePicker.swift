/// A control for a date.
public struct DatePicker: HostComponent {
  /// The configuration of a ``DatePicker``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    public let handlers: EventHandlers
    /// Whether a change of the value is animated.
    public let isAnimated: Bool
    public let isEnabled: Bool
    public let value: Date
    public let valueHandler: Handler<Date>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
      isEnabled: Bool = true, value: Date, valueHandler: Handler<Date>? = nil
    ) {
      self.style = style
      self.handlers = handlers
      self.isAnimated = isAnimated
      self.isEnabled = isEnabled
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension DatePicker.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, value: Date, valueHandler: @escaping (Date) -> Void
  ) {
    self.init(
      style, handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled, value: value,
      valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, value: State<Date>
  ) {
    self.init(
      style, handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled, value: value.value,
      valueHandler: Handler { value.set($0) })
  }
}
