import Testing
import TokamakCore
import TokamakTestSupport

private let clock = Context<ManualScheduler?>(default: nil)

private struct Named: LeafComponent {
  typealias Props = Int

  static func render(props: Int, hooks: Hooks) -> AnyNode {
    // Longer than a slice.
    hooks.context(clock)?.advance(by: .milliseconds(10))
    return Leaf.node(hooks.id())
  }
}

struct IDTests {
  private func list(_ keys: [Int], round: Int) -> AnyNode {
    Box.node("") {
      keys.map { Box.node("", Fragment.node([Named.node(round), Named.node(round)])).key($0) }
      ForEach.node(keys, id: { "\($0)" }, observed: round) { _ in
        Box.with("") { Box.with("") { Named.node(round) } }
      }
    }
  }

  @Test(arguments: 0..<UInt64(20)) func anIDDependsOnlyOnThePlace(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let fixture = Fixture()
    var urgent: State<Int>?
    let other = component { hooks in
      urgent = hooks.state(0)
      return Null.node()
    }
    for round in 0..<5 {
      let node = Fragment.node([
        other, list(Array((0..<8).shuffled(using: &random).prefix(5)), round: round),
      ])
      withLane(.transition) { fixture.root.render(clock.provider(fixture.scheduler, node)) }
      for _ in 0..<6 {
        for _ in 0..<random.number(below: 4) { _ = fixture.scheduler.runNext() }
        urgent?.set { $0 + 1 }
      }
      fixture.scheduler.runAll()
      let (outline, mine) = (fixture.outline, urgent)
      #expect(
        try outline == Fixture(clock.provider(nil, node)).outline
          && Set(outline.matches(of: /tk\w+/).map { $0.output }).count == 15)
      urgent = mine
    }
  }

  @Test func itIsTheSameInEveryProcess() throws {
    let outline = try Fixture(Fragment.node([Named.node(0).key("a"), Named.node(0).key(1)])).outline
    #expect(outline == "tk1sk7nar0blu1t,tk2gd4eo37grunh")
  }

  @Test func keysThatHashAlikeGiveDifferentIDs() throws {
    struct Key: Hashable {
      let number: Int

      func hash(into hasher: inout Hasher) {}
    }
    let keys = [Key(number: 1), Key(number: 2)]
    let node = Box.node("") {
      Fragment.node(keys.map { Named.node(0).key($0) })
      ForEach.node(keys, id: \.self, observed: Null()) { _ in Named.node(0) }
    }
    #expect(Set(try Fixture(node).outline.matches(of: /tk\w+/).map(\.0)).count == 4)
  }
}
