/// A position, in points.
public struct Point: Equatable, Sendable {
  /// The distance from the left.
  public let x: Double
  /// The distance from the top.
  public let y: Double

  /// The origin.
  public static let zero: Point = Point(x: 0, y: 0)

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }
}

/// A width and a height, in points.
public struct Size: Equatable, Sendable {
  /// The horizontal extent.
  public let width: Double
  /// The vertical extent.
  public let height: Double

  /// No extent.
  public static let zero: Size = Size(width: 0, height: 0)

  /// Creates a size.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// A position and a size.
public struct Rectangle: Equatable, Sendable {
  /// The top left corner.
  public let origin: Point
  /// The extent.
  public let size: Size

  /// No extent, at the origin.
  public static let zero: Rectangle = Rectangle(.zero, .zero)

  /// Creates a rectangle.
  public init(_ origin: Point, _ size: Size) {
    self.origin = origin
    self.size = size
  }
}

/// Distances inwards from four edges, in points.
public struct Insets: Equatable, Sendable {
  /// The distance from the top edge.
  public let top: Double
  /// The distance from the bottom edge.
  public let bottom: Double
  /// The distance from the left edge.
  public let left: Double
  /// The distance from the right edge.
  public let right: Double

  /// No distance from any edge.
  public static let zero: Insets = Insets(all: 0)

  /// Creates insets.
  public init(top: Double, bottom: Double, left: Double, right: Double) {
    self.top = top
    self.bottom = bottom
    self.left = left
    self.right = right
  }

  init(all inset: Double) {
    self.init(top: inset, bottom: inset, left: inset, right: inset)
  }
}
