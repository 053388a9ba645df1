/// A control that raises and lowers a number in steps.
public struct Stepper: HostComponent {
  /// The configuration of a ``Stepper``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    /// Whether holding a button keeps stepping.
    public let autorepeat: Bool
    public let handlers: EventHandlers
    public let isEnabled: Bool
    /// The highest value.
    public let maximumValue: Double
    /// The lowest value.
    public let minimumValue: Double
    /// The size of a step.
    public let stepValue: Double
    public let value: Double
    public let valueHandler: Handler<Double>?
    public var name: String?
    public var elementID: String?
    /// Whether a step past one end goes to the other.
    public let wraps: Bool

    /// Creates props.
    public init(
      _ style: Style? = nil, autorepeat: Bool = true, handlers: EventHandlers = [:],
      isEnabled: Bool = true, maximumValue: Double = 100, minimumValue: Double = 0,
      stepValue: Double = 1, value: Double, valueHandler: Handler<Double>? = nil,
      wraps: Bool = false
    ) {
      self.style = style
      self.autorepeat = autorepeat
      self.handlers = handlers
      self.isEnabled = isEnabled
      self.maximumValue = maximumValue
      self.minimumValue = minimumValue
      self.stepValue = stepValue
      self.value = value
      self.valueHandler = valueHandler
      self.wraps = wraps
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension Stepper.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, autorepeat: Bool = true, handlers: EventHandlers = [:],
    isEnabled: Bool = true, maximumValue: Double = 100, minimumValue: Double = 0,
    stepValue: Double = 1, value: Double, valueHandler: @escaping (Double) -> Void,
    wraps: Bool = false
  ) {
    self.init(
      style, autorepeat: autorepeat, handlers: handlers, isEnabled: isEnabled,
      maximumValue: maximumValue, minimumValue: minimumValue, stepValue: stepValue, value: value,
      valueHandler: Handler(valueHandler), wraps: wraps)
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, autorepeat: Bool = true, handlers: EventHandlers = [:],
    isEnabled: Bool = true, maximumValue: Double = 100, minimumValue: Double = 0,
    stepValue: Double = 1, value: State<Double>, wraps: Bool = false
  ) {
    self.init(
      style, autorepeat: autorepeat, handlers: handlers, isEnabled: isEnabled,
      maximumValue: maximumValue, minimumValue: minimumValue, stepValue: stepValue,
      value: value.value, valueHandler: Handler { value.set($0) }, wraps: wraps)
  }
}
