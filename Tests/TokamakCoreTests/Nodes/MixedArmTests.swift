import Testing
import TokamakCore
import TokamakTestSupport

/// Shows the props that it mounted with.
private struct First: LeafComponent {
  typealias Props = Int

  static func render(props: Int, hooks: Hooks) -> AnyNode {
    Leaf.node("\(hooks.state(props).value)")
  }
}

private func opaque(_ step: Int) -> some Markup { Box.with("") { First.node(step) } }

/// If the form of one arm depended on the others, this would take the compiler minutes or more.
private struct Screens: MarkupComponent {
  typealias Props = Int

  static func body(props step: Int, hooks: Hooks) -> some Markup {
    switch step / 2 {
    case 0: First.node(step)
    case 1: opaque(step)
    case 2: First.node(step)
    case 3: opaque(step)
    case 4: opaque(step)
    case 5: First.node(step)
    case 6: Box.with("") { First.node(step) }
    case 7: opaque(step)
    case 8: First.node(step)
    case 9: opaque(step)
    case 10: First.node(step)
    default: opaque(step)
    }
  }
}

struct MixedArmTests {
  @Test func armsOfOpaqueAndConcreteTypesStandSideBySide() throws {
    let fixture = Fixture()
    for step in 0..<24 {
      try fixture.render(Screens.node(step))
      #expect(fixture.outline.filter(\.isNumber) == "\(step / 2 * 2)")
    }
  }
}
