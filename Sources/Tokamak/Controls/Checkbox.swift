/// A box that is ticked or not, with a title.
public struct Checkbox: HostComponent {
  /// The configuration of a ``Checkbox``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    public let style: Style?
    public let handlers: EventHandlers
    public let isEnabled: Bool
    /// The title.
    public let text: String
    public let value: Bool
    public let valueHandler: Handler<Bool>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true,
      text: String = "", value: Bool,
      valueHandler: Handler<Bool>? = nil
    ) {
      (self.style, self.handlers, self.isEnabled) = (style, handlers, isEnabled)
      (self.value, self.valueHandler) = (value, valueHandler)
      self.text = text
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension Checkbox.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, text: String = "",
    value: Bool, valueHandler: @escaping (Bool) -> Void
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, text: text, value: value,
      valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, handlers: EventHandlers = [:], isEnabled: Bool = true, text: String = "",
    value: State<Bool>
  ) {
    self.init(
      style, handlers: handlers, isEnabled: isEnabled, text: text, value: value.value,
      valueHandler: Handler { value.set($0) })
  }
}
