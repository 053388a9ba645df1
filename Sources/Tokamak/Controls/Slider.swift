/// A control for a number from 0 to 1.
public struct Slider: HostComponent {
  /// The configuration of a ``Slider``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    public let handlers: EventHandlers
    public let isEnabled: Bool
    public let value: Float
    public let valueHandler: Handler<Float>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, value: Float,
      valueHandler: Handler<Float>? = nil
    ) {
      self.style = style
      self.handlers = handlers
      self.isEnabled = isEnabled
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension Slider.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, value: Float,
    valueHandler: @escaping (Float) -> Void
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, value: value,
      valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true,
    value: State<Float>
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, value: value.value,
      valueHandler: Handler { value.set($0) })
  }
}
