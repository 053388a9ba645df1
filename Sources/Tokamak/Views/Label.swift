/// Text that the user cannot edit.
public struct Label: HostComponent {
  /// A label's configuration. A string literal gives one with that text.
  public struct Props: Equatable, StyleProps, Default, ExpressibleByStringInterpolation, Sendable {
    private struct Look: RareFields {
      var style: Style?
      var alignment: TextAlignment = .natural
      var lineBreakMode: LineBreakMode = .truncateTail
      var numberOfLines: Int = 1
      var textColor: Color?
    }

    /// What the label shows.
    public let text: String
    private let look: OutOfLine<Look>

    public var style: Style? { look.fields.style }
    /// Where the lines sit.
    public var alignment: TextAlignment { look.fields.alignment }
    /// What happens to text that does not fit.
    public var lineBreakMode: LineBreakMode { look.fields.lineBreakMode }
    /// The most lines to show, or 0 for no limit.
    public var numberOfLines: Int { look.fields.numberOfLines }
    /// The colour of the text.
    public var textColor: Color? { look.fields.textColor }

    public static var defaultValue: Props { Props() }

    /// Creates props.
    public init(
      _ style: Style? = nil, alignment: TextAlignment = .natural,
      lineBreakMode: LineBreakMode = .truncateTail, numberOfLines: Int = 1, text: String = "",
      textColor: Color? = nil
    ) {
      self.text = text
      look = OutOfLine(
        Look(
          style: style, alignment: alignment, lineBreakMode: lineBreakMode,
          numberOfLines: numberOfLines, textColor: textColor))
    }

    /// Creates props with only a text.
    public init(stringLiteral text: String) { self.init(text: text) }
  }

  public typealias Children = [AnyNode]

  /// A label with only a text.
  @_disfavoredOverload
  public static func node(_ text: String) -> AnyNode { node(Props(text: text), []) }

  /// The same as markup.
  @_disfavoredOverload
  public static func with(_ text: String) -> some Markup { with(Props(text: text)) }
}
