/// A control that is on or off.
public struct Switch: HostComponent {
  /// The configuration of a ``Switch``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    public let handlers: EventHandlers
    /// Whether a change of the value is animated.
    public let isAnimated: Bool
    public let isEnabled: Bool
    /// What it shows while it is off.
    public let offImage: Image?
    /// What it shows while it is on.
    public let onImage: Image?
    public let value: Bool
    public let valueHandler: Handler<Bool>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
      isEnabled: Bool = true, offImage: Image? = nil, onImage: Image? = nil, value: Bool,
      valueHandler: Handler<Bool>? = nil
    ) {
      self.style = style
      self.handlers = handlers
      self.isAnimated = isAnimated
      self.isEnabled = isEnabled
      self.offImage = offImage
      self.onImage = onImage
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension Switch.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, offImage: Image? = nil, onImage: Image? = nil, value: Bool,
    valueHandler: @escaping (Bool) -> Void
  ) {
    self.init(
      style, handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled, offImage: offImage,
      onImage: onImage, value: value, valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, offImage: Image? = nil, onImage: Image? = nil, value: State<Bool>
  ) {
    self.init(
      style, handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled, offImage: offImage,
      onImage: onImage, value: value.value, valueHandler: Handler { value.set($0) })
  }
}
