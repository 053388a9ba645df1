/// Lines of text that the user can scroll and edit.
public struct TextView: HostComponent {
  /// The configuration of a ``TextView``.
  public struct Props: Equatable, StyleProps, ValueControlProps, FormControlProps {
    public let style: Style?
    /// Whether the user can format the text.
    public let allowsEditingTextAttributes: Bool
    /// Whether the user can change the text.
    public let isEditable: Bool
    /// How it scrolls.
    public let scrollOptions: ScrollOptions?
    /// Where the text sits.
    public let textAlignment: TextAlignment
    /// The colour of the text.
    public let textColor: Color?
    public let value: String
    public let valueHandler: Handler<String>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, allowsEditingTextAttributes: Bool = false, isEditable: Bool = true,
      scrollOptions: ScrollOptions? = nil, textAlignment: TextAlignment = .natural,
      textColor: Color? = nil, value: String = "", valueHandler: Handler<String>? = nil
    ) {
      self.style = style
      self.allowsEditingTextAttributes = allowsEditingTextAttributes
      self.isEditable = isEditable
      self.scrollOptions = scrollOptions
      self.textAlignment = textAlignment
      self.textColor = textColor
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension TextView.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, allowsEditingTextAttributes: Bool = false, isEditable: Bool = true,
    scrollOptions: ScrollOptions? = nil, textAlignment: TextAlignment = .natural,
    textColor: Color? = nil, value: String = "", valueHandler: @escaping (String) -> Void
  ) {
    self.init(
      style, allowsEditingTextAttributes: allowsEditingTextAttributes, isEditable: isEditable,
      scrollOptions: scrollOptions, textAlignment: textAlignment, textColor: textColor,
      value: value, valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, allowsEditingTextAttributes: Bool = false, isEditable: Bool = true,
    scrollOptions: ScrollOptions? = nil, textAlignment: TextAlignment = .natural,
    textColor: Color? = nil, value: State<String>
  ) {
    self.init(
      style, allowsEditingTextAttributes: allowsEditingTextAttributes, isEditable: isEditable,
      scrollOptions: scrollOptions, textAlignment: textAlignment, textColor: textColor,
      value: value.value, valueHandler: Handler { value.set($0) })
  }
}
