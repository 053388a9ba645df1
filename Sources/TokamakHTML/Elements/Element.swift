/// Any HTML or SVG element.
public struct Element: HTMLHost {
  /// An element's name and attributes.
  public struct Props: Equatable, Sendable {
    /// The element's name.
    public let tag: String
    /// Its attributes, flags and style included.
    public let attributes: HTMLAttributes

    /// Creates props.
    @inlinable
    public init(_ tag: String, attributes: HTMLAttributes = [:]) {
      self.tag = tag
      self.attributes = attributes
    }

    /// Creates props from a dictionary of attributes.
    @_disfavoredOverload
    public init(_ tag: String, attributes: some Sequence<(key: String, value: String)>) {
      // For a parameter of type `Dictionary`, the compiler would pass literals here too.
      self.init(tag, attributes: HTMLAttributes(attributes))
    }

    /// Creates props with boolean attributes or CSS.
    ///
    /// - Parameters:
    ///   - tag: The element's name.
    ///   - attributes: Attributes with values.
    ///   - flags: Boolean attributes, such as `disabled`. Those that are true are written.
    ///   - style: CSS declarations, which are added to any `style` attribute. Each name and value
    ///     is escaped so that it cannot affect another declaration.
    @_disfavoredOverload
    public init(
      _ tag: String, attributes: HTMLAttributes = [:], flags: KeyValuePairs<String, Bool> = [:],
      style: KeyValuePairs<String, String> = [:]
    ) {
      var all: HTMLAttributes = attributes
      for (name, isSet) in flags { all[name] = isSet.flag }
      if !style.isEmpty {
        let text: String = InlineStyle(style).text
        all["style"] = all["style"].map { $0 + ";" + text } ?? text
      }
      self.init(tag, attributes: all)
    }
  }

  public typealias Children = [AnyNode]

  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.openElement(props.tag, props.attributes)
  }

  /// An element with more attributes after those of its props, such as a live page's handlers.
  public static func node(
    _ props: Props, adding more: [HTMLAttribute],
    @NodeBuilder children: () throws -> [AnyNode]
  ) rethrows -> AnyNode {
    let own: [HTMLAttribute] = props.attributes.pairs.map { .attribute($0, $1) }
    return try _NamedTag.node(.init(props.tag, .all(own + more)), children())
  }

  /// The same with no children.
  public static func node(_ props: Props, adding more: [HTMLAttribute]) -> AnyNode {
    node(props, adding: more) {}
  }
}
