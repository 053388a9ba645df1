import Testing

@testable import Tokamak

/// The memberwise initialisers are internal, as they were in 2019.
struct ConstraintSpellingTests {
  let uneven = Insets(top: 1, bottom: 2, left: 3, right: 4)
  let even = Insets(top: 5, bottom: 5, left: 5, right: 5)

  @Test func top() {
    #expect(Top.equal(to: .parent) == .top(Top(target: .external(.parent), constant: 0)))
    #expect(Top.equal(to: .next, constant: 2) == .top(Top(target: .external(.next), constant: 2)))
    #expect(Top.equal(to: .safeArea) == .top(Top(target: .safeArea, constant: 0)))
    #expect(Top.equal(to: .safeArea, constant: 3) == .top(Top(target: .safeArea, constant: 3)))

    let stored = Top(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func bottom() {
    #expect(Bottom.equal(to: .parent) == .bottom(Bottom(target: .external(.parent), constant: 0)))
    #expect(
      Bottom.equal(to: .next, constant: 2) == .bottom(Bottom(target: .external(.next), constant: 2))
    )
    #expect(Bottom.equal(to: .safeArea) == .bottom(Bottom(target: .safeArea, constant: 0)))
    #expect(
      Bottom.equal(to: .safeArea, constant: 3) == .bottom(Bottom(target: .safeArea, constant: 3)))

    let stored = Bottom(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func left() {
    #expect(Left.equal(to: .parent) == .left(Left(target: .external(.parent), constant: 0)))
    #expect(
      Left.equal(to: .next, constant: 2) == .left(Left(target: .external(.next), constant: 2)))
    #expect(Left.equal(to: .safeArea) == .left(Left(target: .safeArea, constant: 0)))
    #expect(Left.equal(to: .safeArea, constant: 3) == .left(Left(target: .safeArea, constant: 3)))

    let stored = Left(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func right() {
    #expect(Right.equal(to: .parent) == .right(Right(target: .external(.parent), constant: 0)))
    #expect(
      Right.equal(to: .next, constant: 2) == .right(Right(target: .external(.next), constant: 2)))
    #expect(Right.equal(to: .safeArea) == .right(Right(target: .safeArea, constant: 0)))
    #expect(
      Right.equal(to: .safeArea, constant: 3) == .right(Right(target: .safeArea, constant: 3)))

    let stored = Right(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func leading() {
    #expect(
      Leading.equal(to: .parent) == .leading(Leading(target: .external(.parent), constant: 0)))
    #expect(
      Leading.equal(to: .next, constant: 2)
        == .leading(Leading(target: .external(.next), constant: 2)))
    #expect(Leading.equal(to: .safeArea) == .leading(Leading(target: .safeArea, constant: 0)))
    #expect(
      Leading.equal(to: .safeArea, constant: 3) == .leading(Leading(target: .safeArea, constant: 3))
    )

    let stored = Leading(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func trailing() {
    #expect(
      Trailing.equal(to: .parent) == .trailing(Trailing(target: .external(.parent), constant: 0)))
    #expect(
      Trailing.equal(to: .next, constant: 2)
        == .trailing(Trailing(target: .external(.next), constant: 2)))
    #expect(Trailing.equal(to: .safeArea) == .trailing(Trailing(target: .safeArea, constant: 0)))
    #expect(
      Trailing.equal(to: .safeArea, constant: 3)
        == .trailing(Trailing(target: .safeArea, constant: 3)))

    let stored = Trailing(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func centerX() {
    #expect(
      CenterX.equal(to: .parent) == .centerX(CenterX(target: .external(.parent), constant: 0)))
    #expect(
      CenterX.equal(to: .next, constant: 2)
        == .centerX(CenterX(target: .external(.next), constant: 2)))
    #expect(CenterX.equal(to: .safeArea) == .centerX(CenterX(target: .safeArea, constant: 0)))
    #expect(
      CenterX.equal(to: .safeArea, constant: 3) == .centerX(CenterX(target: .safeArea, constant: 3))
    )

    let stored = CenterX(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
  }

  @Test func centerY() {
    #expect(
      CenterY.equal(to: .parent) == .centerY(CenterY(target: .external(.parent), constant: 0)))
    #expect(
      CenterY.equal(to: .next, constant: 2)
        == .centerY(CenterY(target: .external(.next), constant: 2)))
    #expect(CenterY.equal(to: .safeArea) == .centerY(CenterY(target: .safeArea, constant: 0)))
    #expect(
      CenterY.equal(to: .safeArea, constant: 3) == .centerY(CenterY(target: .safeArea, constant: 3))
    )

    let stored = CenterY(target: .safeArea, constant: 3)
    #expect(stored.target == .safeArea)
    #expect(stored.constant == 3)
    #expect(stored.multiplier == 1)
  }

  @Test func centerYKeepsItsMultiplier() {
    let constraint = CenterY.equal(to: .safeArea, constant: 2, multiplier: 3)
    let stored: CenterY? = if case .centerY(let line) = constraint { line } else { nil }
    #expect(stored?.constant == 2)
    #expect(stored?.multiplier == 3)
  }

  @Test func center() {
    #expect(Center.equal(to: .parent) == .center(Center(target: .parent, constant: 0)))
    #expect(Center.equal(to: .next, constant: 2) == .center(Center(target: .next, constant: 2)))

    let stored = Center(target: .next, constant: 2)
    #expect(stored.target == .next)
    #expect(stored.constant == 2)
  }

  @Test func width() {
    #expect(Width.equal(to: 9) == .width(Width(target: .own, constant: 9, multiplier: 0)))
    #expect(
      Width.equal(to: .parent)
        == .width(Width(target: .external(.parent), constant: 0, multiplier: 1)))
    #expect(
      Width.equal(to: .next, constant: 2, multiplier: 3)
        == .width(Width(target: .external(.next), constant: 2, multiplier: 3)))
    #expect(Width.equal(to: .own) == .width(Width(target: .own, constant: 0, multiplier: 1)))
    #expect(
      Width.equal(to: .own, constant: 2, multiplier: 3)
        == .width(Width(target: .own, constant: 2, multiplier: 3)))

    let stored = Width(target: .own, constant: 2, multiplier: 3)
    #expect(stored.target == .own)
    #expect(stored.constant == 2)
    #expect(stored.multiplier == 3)
  }

  @Test func height() {
    #expect(Height.equal(to: 9) == .height(Height(target: .own, constant: 9, multiplier: 0)))
    #expect(
      Height.equal(to: .parent)
        == .height(Height(target: .external(.parent), constant: 0, multiplier: 1)))
    #expect(
      Height.equal(to: .next, constant: 2, multiplier: 3)
        == .height(Height(target: .external(.next), constant: 2, multiplier: 3)))
    #expect(Height.equal(to: .own) == .height(Height(target: .own, constant: 0, multiplier: 1)))
    #expect(
      Height.equal(to: .own, constant: 2, multiplier: 3)
        == .height(Height(target: .own, constant: 2, multiplier: 3)))

    let stored = Height(target: .own, constant: 2, multiplier: 3)
    #expect(stored.target == .own)
    #expect(stored.constant == 2)
    #expect(stored.multiplier == 3)
  }

  @Test func firstBaseline() {
    #expect(
      FirstBaseline.equal(to: .parent)
        == .firstBaseline(FirstBaseline(target: .parent, constant: 0, multiplier: 1)))
    #expect(
      FirstBaseline.equal(to: .next, constant: 2, multiplier: 3)
        == .firstBaseline(FirstBaseline(target: .next, constant: 2, multiplier: 3)))

    let stored = FirstBaseline(target: .next, constant: 2, multiplier: 3)
    #expect(stored.target == .next)
    #expect(stored.constant == 2)
    #expect(stored.multiplier == 3)
  }

  @Test func lastBaseline() {
    #expect(
      LastBaseline.equal(to: .parent)
        == .lastBaseline(LastBaseline(target: .parent, constant: 0, multiplier: 1)))
    #expect(
      LastBaseline.equal(to: .next, constant: 2, multiplier: 3)
        == .lastBaseline(LastBaseline(target: .next, constant: 2, multiplier: 3)))

    let stored = LastBaseline(target: .next, constant: 2, multiplier: 3)
    #expect(stored.target == .next)
    #expect(stored.constant == 2)
    #expect(stored.multiplier == 3)
  }

  @Test func edges() {
    #expect(Edges.equal(to: .parent) == .edges(Edges(target: .external(.parent), insets: .zero)))
    #expect(
      Edges.equal(to: .parent, inset: 5) == .edges(Edges(target: .external(.parent), insets: even)))
    #expect(
      Edges.equal(to: .parent, insets: uneven)
        == .edges(Edges(target: .external(.parent), insets: uneven)))
    #expect(Edges.equal(to: .safeArea) == .edges(Edges(target: .safeArea, insets: .zero)))
    #expect(Edges.equal(to: .safeArea, inset: 5) == .edges(Edges(target: .safeArea, insets: even)))
    #expect(
      Edges.equal(to: .safeArea, insets: uneven) == .edges(Edges(target: .safeArea, insets: uneven))
    )

    let stored = Edges(target: .safeArea, insets: uneven)
    #expect(stored.target == .safeArea)
    #expect(stored.insets == uneven)
  }

  @Test func size() {
    let square = Size(width: 100, height: 100)
    #expect(Size.equal(to: 100) == Constraint.size(.constant(square)))
    #expect(Size.equal(to: square) == Constraint.size(.constant(square)))
    #expect(Size.equal(to: .parent) == Constraint.size(.multiplier(.parent, 1)))
    #expect(Size.equal(to: .next, multiplier: 2) == Constraint.size(.multiplier(.next, 2)))
  }
}
