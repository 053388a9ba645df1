/// A constraint that aligns one line of a view with the same line of its target.
public protocol LineConstraint: Equatable, Sendable {
  /// What the view is aligned with.
  var target: Constraint.SafeAreaTarget { get }
  /// The offset from the target, in points: positive is down, right or in reading direction.
  var constant: Double { get }

  /// Aligns the view with `target`.
  static func equal(to target: Constraint.SafeAreaTarget, constant: Double) -> Constraint
}

extension LineConstraint {
  /// Aligns the view with its parent or its next sibling.
  public static func equal(to target: Constraint.Target, constant: Double = 0) -> Constraint {
    equal(to: .external(target), constant: constant)
  }
}

/// Aligns a view's top edge.
public struct Top: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .top(Top(target: target, constant: constant))
  }
}

/// Aligns a view's bottom edge.
public struct Bottom: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .bottom(Bottom(target: target, constant: constant))
  }
}

/// Aligns a view's left edge.
public struct Left: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .left(Left(target: target, constant: constant))
  }
}

/// Aligns a view's right edge.
public struct Right: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .right(Right(target: target, constant: constant))
  }
}

/// Aligns the edge of a view where reading starts.
public struct Leading: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .leading(Leading(target: target, constant: constant))
  }
}

/// Aligns the edge of a view where reading ends.
public struct Trailing: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .trailing(Trailing(target: target, constant: constant))
  }
}

/// Aligns the line through a view's middle from top to bottom.
public struct CenterX: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double = 0) -> Constraint
  {
    .centerX(CenterX(target: target, constant: constant))
  }
}

/// Aligns the line through a view's middle from left to right.
public struct CenterY: LineConstraint {
  public let target: Constraint.SafeAreaTarget
  public let constant: Double
  /// The factor on the position of the target's line.
  public internal(set) var multiplier: Double = 1

  public static func equal(to target: Constraint.SafeAreaTarget, constant: Double) -> Constraint {
    equal(to: target, constant: constant, multiplier: 1)
  }

  /// Aligns the view with `target`, whose position is scaled by `multiplier`.
  public static func equal(
    to target: Constraint.SafeAreaTarget, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    .centerY(CenterY(target: target, constant: constant, multiplier: multiplier))
  }
}

/// Aligns a view's centre on both axes.
public struct Center: Equatable, Sendable {
  /// What the view is aligned with.
  public let target: Constraint.Target
  /// The offset on both axes, in points.
  public let constant: Double

  /// Centres the view on `target`.
  public static func equal(to target: Constraint.Target, constant: Double = 0) -> Constraint {
    .center(Center(target: target, constant: constant))
  }
}

/// Aligns all four edges of a view.
public struct Edges: Equatable, Sendable {
  /// What the view covers.
  public let target: Constraint.SafeAreaTarget
  /// How far inside the target each edge is.
  public let insets: Insets

  /// Makes the view cover `target`, but for `insets`.
  public static func equal(to target: Constraint.SafeAreaTarget, insets: Insets = .zero)
    -> Constraint
  {
    .edges(Edges(target: target, insets: insets))
  }

  /// Makes the view cover its parent or its next sibling, but for `insets`.
  public static func equal(to target: Constraint.Target, insets: Insets = .zero) -> Constraint {
    equal(to: .external(target), insets: insets)
  }

  /// Makes the view cover `target`, but for `inset` on every side.
  public static func equal(to target: Constraint.SafeAreaTarget, inset: Double) -> Constraint {
    equal(to: target, insets: Insets(all: inset))
  }

  /// Makes the view cover its parent or its next sibling, but for `inset` on every side.
  public static func equal(to target: Constraint.Target, inset: Double) -> Constraint {
    equal(to: target, insets: Insets(all: inset))
  }
}

/// Aligns the baseline of a view's first line of text.
public struct FirstBaseline: Equatable, Sendable {
  /// What the view is aligned with.
  public let target: Constraint.Target
  /// The offset downwards, in points.
  public let constant: Double
  /// The factor on the position of the target's baseline.
  public let multiplier: Double

  /// Aligns the view with `target`.
  public static func equal(
    to target: Constraint.Target, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    .firstBaseline(FirstBaseline(target: target, constant: constant, multiplier: multiplier))
  }
}

/// Aligns the baseline of a view's last line of text.
public struct LastBaseline: Equatable, Sendable {
  /// What the view is aligned with.
  public let target: Constraint.Target
  /// The offset downwards, in points.
  public let constant: Double
  /// The factor on the position of the target's baseline.
  public let multiplier: Double

  /// Aligns the view with `target`.
  public static func equal(
    to target: Constraint.Target, constant: Double = 0, multiplier: Double = 1
  ) -> Constraint {
    .lastBaseline(LastBaseline(target: target, constant: constant, multiplier: multiplier))
  }
}
