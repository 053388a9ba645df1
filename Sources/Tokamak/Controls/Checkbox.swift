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
