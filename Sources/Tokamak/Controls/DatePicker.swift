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
