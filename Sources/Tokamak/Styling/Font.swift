/// How text looks. What is nil stays as it is around the view.
public struct Font: Equatable, Sendable {
  /// A kind of typeface, for which the system picks one.
  public enum Family: Sendable {
    /// Without serifs, as in most interfaces.
    case sansSerif
    /// With serifs, as in books.
    case serif
    /// With characters of one width, as for code.
    case monospace
  }

  /// How heavy the strokes are. The raw value is that of CSS.
  public enum Weight: Int, Sendable {
    /// Thinner than body text.
    case light = 300
    /// That of body text.
    case regular = 400
    /// Between regular and bold.
    case medium = 500
    /// That of headings.
    case bold = 700
  }

  /// In points.
  public let size: Double?
  /// How heavy the strokes are.
  public let weight: Weight?
  /// The kind of typeface.
  public let family: Family?
  /// Whether it slants.
  public let isItalic: Bool?

  /// Creates a font.
  public init(
    size: Double? = nil, weight: Weight? = nil, family: Family? = nil, isItalic: Bool? = nil
  ) {
    (self.size, self.weight, self.family, self.isItalic) = (size, weight, family, isItalic)
  }
}
