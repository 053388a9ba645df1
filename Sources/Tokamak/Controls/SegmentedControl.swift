/// A row of choices. Its children are their titles, and its value the index of the chosen one.
public struct SegmentedControl: HostComponent {
  /// The configuration of a ``SegmentedControl``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    public let handlers: EventHandlers
    public let isEnabled: Bool
    public let value: Int
    public let valueHandler: Handler<Int>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, value: Int,
      valueHandler: Handler<Int>? = nil
    ) {
      self.style = style
      self.handlers = handlers
      self.isEnabled = isEnabled
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = [String]
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension SegmentedControl.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, value: Int,
    valueHandler: @escaping (Int) -> Void
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, value: value,
      valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, value: State<Int>
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, value: value.value,
      valueHandler: Handler { value.set($0) })
  }
}
