/// A relation between a view and its parent, its next sibling or itself.
///
/// Make one with the `equal` functions of ``Top``, ``Width``, ``Edges`` and the like. An attribute
/// of the view equals the same attribute of the target, times the multiplier, plus the constant.
public enum Constraint: Equatable, Sendable {
  /// Another view.
  public enum Target: Sendable {
    case next, parent
  }

  /// Another view, or the part of the parent that nothing covers.
  public enum SafeAreaTarget: Equatable, Sendable {
    case external(Target)
    case safeArea
  }

  /// Another view, or the view itself.
  public enum OwnTarget: Equatable, Sendable {
    case external(Target)
    case own
  }

  case firstBaseline(FirstBaseline)
  case lastBaseline(LastBaseline)
  case center(Center)
  case centerX(CenterX)
  case centerY(CenterY)
  case width(Width)
  case height(Height)
  case size(SizeConstraint)
  case edges(Edges)
  case leading(Leading)
  case trailing(Trailing)
  case left(Left)
  case right(Right)
  case top(Top)
  case bottom(Bottom)
}
