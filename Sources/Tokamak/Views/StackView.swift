/// A container that lines its children up in a row or a column.
public struct StackView: HostComponent {
  /// A stack's configuration.
  public struct Props: Equatable, StyleProps, Default, Sendable {
    /// Where children sit across the axis.
    public enum Alignment: Sendable {
      case fill, center, leading, trailing, top, bottom
    }

    /// The direction in which children follow each other.
    public enum Axis: Sendable {
      case horizontal, vertical
    }

    /// How children share the length of the axis.
    public enum Distribution: Sendable {
      case fill, fillEqually, fillProportionally, equalSpacing
    }

    public let style: Style?
    /// The gap between children, in points.
    public let spacing: Double
    /// Where children sit across the axis.
    public let alignment: Alignment
    /// The direction in which children follow each other.
    public let axis: Axis
    /// How children share the length of the axis.
    public let distribution: Distribution

    public static var defaultValue: Props { Props() }

    /// Creates props with no layout.
    public init(
      alignment: Alignment = .fill, axis: Axis = .horizontal, distribution: Distribution = .fill,
      spacing: Double = 0
    ) {
      self.init(style: nil, alignment, axis, distribution, spacing)
    }

    /// Creates props with a fixed place.
    public init(
      _ frame: Rectangle, alignment: Alignment = .fill, axis: Axis = .horizontal,
      distribution: Distribution = .fill, spacing: Double = 0
    ) {
      self.init(style: Style(frame), alignment, axis, distribution, spacing)
    }

    /// Creates props with one constraint.
    public init(
      _ constraint: Constraint, alignment: Alignment = .fill, axis: Axis = .horizontal,
      distribution: Distribution = .fill, spacing: Double = 0
    ) {
      self.init(style: Style(constraint), alignment, axis, distribution, spacing)
    }

    /// Creates props with constraints.
    public init(
      _ constraints: [Constraint], alignment: Alignment = .fill, axis: Axis = .horizontal,
      distribution: Distribution = .fill, spacing: Double = 0
    ) {
      self.init(style: Style(constraints), alignment, axis, distribution, spacing)
    }

    /// Creates props with a style.
    @_disfavoredOverload
    public init(
      _ style: Style, alignment: Alignment = .fill, axis: Axis = .horizontal,
      distribution: Distribution = .fill, spacing: Double = 0
    ) {
      self.init(style: style, alignment, axis, distribution, spacing)
    }

    private init(
      style: Style?, _ alignment: Alignment, _ axis: Axis, _ distribution: Distribution,
      _ spacing: Double
    ) {
      self.style = style
      self.spacing = spacing
      self.alignment = alignment
      self.axis = axis
      self.distribution = distribution
    }
  }

  public typealias Children = [AnyNode]
}
