/// How text looks. What is nil stays as it is around the view.
public struct Font: Equatable, Sendable {
  /// A kind of typeface, for which the system picks one.
  public enum Family: Sendable {
    case sansSerif, serif, monospace
  }

  /// How heavy the strokes are. The raw value is that of CSS.
  public enum Weight: Int, Sendable {
    case light = 300
    case regular = 400
    case medium = 500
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
