/// A picture, and how to show it.
public struct Image: Equatable, Sendable {
  /// How the picture fits a view of another size.
  public enum ContentMode: Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
  }

  /// Whether the picture keeps its colours or is tinted as a template.
  public enum RenderingMode: Sendable {
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// Where the picture comes from.
  public enum Source: Equatable, Sendable {
    /// A name that the renderer looks up, such as a file or a URL.
    case name(String)
    /// The bytes of an image file.
    case data(Data)
  }

  /// How the picture fits its view.
  public let contentMode: ContentMode
  /// Whether it is mirrored in a right-to-left layout.
  public let flipsForRTL: Bool
  /// Whether it keeps its colours.
  public let renderingMode: RenderingMode
  /// Its pixels for each point.
  public let scale: Double
  /// Where it comes from.
  public let source: Source

  /// Creates an image that the renderer looks up by name.
  public init(
    contentMode: ContentMode = .scaleToFill, flipsForRTL: Bool = false, name: String,
    renderingMode: RenderingMode = .automatic, scale: Double = 1
  ) {
    (self.contentMode, self.flipsForRTL) = (contentMode, flipsForRTL)
    (self.renderingMode, self.scale, source) = (renderingMode, scale, .name(name))
  }

  /// Creates an image from the bytes of a file.
  public init(
    contentMode: ContentMode = .scaleToFill, data: Data, flipsForRTL: Bool = false,
    renderingMode: RenderingMode = .automatic, scale: Double = 1
  ) {
    (self.contentMode, self.flipsForRTL) = (contentMode, flipsForRTL)
    (self.renderingMode, self.scale, source) = (renderingMode, scale, .data(data))
  }
}
