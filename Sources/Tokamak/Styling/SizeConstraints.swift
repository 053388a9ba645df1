/// A constraint on a view's width or height.
public protocol DimensionConstraint: Equatable, Sendable {
  /// Whose extent is the measure. With `own` it is the view's other dimension.
  var target: Constraint.OwnTarget { get }
  /// What is added, in points.
  var constant: Double { get }
  /// The factor on the target's extent.
  var multiplier: Double { get }

  /// Sizes the view by `target`.
  static func equal(to target: Constraint.OwnTarget, constant: Double, multiplier: Double)
    -> Constraint
}

extension DimensionConstraint {
  /// Sizes the view by its parent or its next sibling.
  public static func equal(
    to target: Constraint.Target, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    equal(to: .external(target), constant: constant, multiplier: multiplier)
  }

  /// Gives the view a fixed extent, in points.
  public static func equal(to constant: Double) -> Constraint {
    equal(to: .own, constant: constant, multiplier: 0)
  }
}

/// Sets a view's width.
public struct Width: DimensionConstraint {
  public let target: Constraint.OwnTarget
  public let constant: Double
  public let multiplier: Double

  public static func equal(
    to target: Constraint.OwnTarget, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    .width(Width(target: target, constant: constant, multiplier: multiplier))
  }
}

/// Sets a view's height.
public struct Height: DimensionConstraint {
  public let target: Constraint.OwnTarget
  public let constant: Double
  public let multiplier: Double

  public static func equal(
    to target: Constraint.OwnTarget, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    .height(Height(target: target, constant: constant, multiplier: multiplier))
  }
}

/// Sets a view's width and height together.
public enum SizeConstraint: Equatable, Sendable {
  /// A fixed size.
  case constant(Size)
  /// A multiple of another view's size.
  case multiplier(Constraint.Target, Double)
}

extension Size {
  /// Makes the view a square with sides of `side` points.
  public static func equal(to side: Double) -> Constraint {
    equal(to: Size(width: side, height: side))
  }

  /// Gives the view a fixed size.
  public static func equal(to size: Size) -> Constraint { .size(.constant(size)) }

  /// Sizes the view by its parent or its next sibling.
  public static func equal(to target: Constraint.Target, multiplier: Double = 1) -> Constraint {
    .size(.multiplier(target, multiplier))
  }
}
