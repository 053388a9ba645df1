// The HTML standard calls these obsolete. Mail programs, which drop much of CSS, still need them.

extension HTMLAttribute {
  /// The `align` attribute.
  @inlinable public static func align(_ value: String?) -> Self { Self("align", text: value) }
  /// The `background` attribute. A script URL is replaced by a blank one.
  @inlinable public static func background(_ url: String?) -> Self { Self("background", url: url) }
  /// The `bgcolor` attribute.
  @inlinable public static func bgcolor(_ value: String?) -> Self { Self("bgcolor", text: value) }
  /// The `border` attribute.
  @inlinable public static func border(_ value: some AttributeValue) -> Self {
    Self("border", value)
  }
  /// The `cellpadding` attribute.
  @inlinable public static func cellpadding(_ value: some AttributeValue) -> Self {
    Self("cellpadding", value)
  }
  /// The `cellspacing` attribute.
  @inlinable public static func cellspacing(_ value: some AttributeValue) -> Self {
    Self("cellspacing", value)
  }
  /// The `clear` attribute.
  @inlinable public static func clear(_ value: String?) -> Self { Self("clear", text: value) }
  /// The `color` attribute.
  @inlinable public static func color(_ value: String?) -> Self { Self("color", text: value) }
  /// The `face` attribute.
  @inlinable public static func face(_ value: String?) -> Self { Self("face", text: value) }
  /// The `hspace` attribute.
  @inlinable public static func hspace(_ value: some AttributeValue) -> Self {
    Self("hspace", value)
  }
  /// The `nowrap` flag.
  @inlinable public static func nowrap(_ isSet: Bool = true) -> Self { Self("nowrap", flag: isSet) }
  /// The `valign` attribute.
  @inlinable public static func valign(_ value: String?) -> Self { Self("valign", text: value) }
  /// The `vspace` attribute.
  @inlinable public static func vspace(_ value: some AttributeValue) -> Self {
    Self("vspace", value)
  }
}
