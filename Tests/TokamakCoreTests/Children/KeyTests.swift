import Testing
import TokamakCore
import TokamakTestSupport

struct KeyTests {
  private struct Pair: Hashable {
    let name: String
    let number: Int
  }

  /// All values hash alike, so only `==` tells them apart.
  private struct Colliding: Hashable {
    let number: Int
    func hash(into hasher: inout Hasher) {}
  }

  private enum Suit: CaseIterable { case clubs, diamonds, hearts, spades }

  /// Checks that the keys are told apart, and that each finds its host again in a new node.
  private func expectDistinct(
    _ keys: [any Hashable], sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    func keyed(_ node: AnyNode, _ key: some Hashable) -> AnyNode { node.key(key) }
    func rows() -> [AnyNode] { keys.indices.map { keyed(Leaf.node("\($0)"), keys[$0]) } }
    let fixture = try Fixture(Fragment.node(rows()))
    let hosts = fixture.renderer.visibleHosts
    let calls = try fixture.render(Fragment.node(rows().reversed()))
    #expect(calls == HostCounts(moved: keys.count - 1), sourceLocation: sourceLocation)
    #expect(fixture.renderer.visibleHosts == hosts.reversed(), sourceLocation: sourceLocation)
    #expect(fixture.warnings.drain() == [], sourceLocation: sourceLocation)
  }

  @Test func integersOfEveryRange() throws {
    try expectDistinct([Int.min, Int.min + 1, -1, 0, 1, 1 << 32, 1 << 62, Int.max - 1, Int.max])
    try expectDistinct([0, 1, 1 << 63, (1 << 63) - 1, .max - 1, .max] as [UInt64])
    try expectDistinct([.min, -1, 0, .max] as [Int8])
    try expectDistinct([.min, 0, 1, 1 << 64, (1 << 64) + 1, .max] as [Int128])
    try expectDistinct((0..<64).map { 1 << $0 })
  }

  @Test func valuesWithTheSameBitsOrSpelling() throws {
    try expectDistinct([-1, UInt64.max, Int.min, UInt64(1) << 63, "-1", 0, "0", "", false])
  }

  @Test func strings() throws {
    let long = String(repeating: "long ", count: 50)
    try expectDistinct(["", " ", "a", "A", "é", "🙂", long + "1", long + "2"])
  }

  @Test func otherHashables() throws {
    try expectDistinct([Pair(name: "a", number: 1), Pair(name: "a", number: 2), [1, 2], 0.5])
    try expectDistinct((0..<40).map(Colliding.init))
    try expectDistinct(Suit.allCases)
    try expectDistinct([ObjectIdentifier(Int.self), ObjectIdentifier(String.self)])
  }

  @Test func equalKeysMatchWhateverTheirBytes() throws {
    let fixture = try Fixture(
      Fragment.node([Leaf.node("a").key("\u{E9}"), Leaf.node("b").key(0.0)]))
    let swapped = Fragment.node([Leaf.node("b").key(-0.0), Leaf.node("a").key("e\u{301}")])
    #expect(try fixture.render(swapped) == HostCounts(moved: 1))
  }

  @Test func aKeyIsNotAPosition() throws {
    let fixture = try Fixture(Fragment.node([Leaf.node("a"), Leaf.node("b")]))
    let calls = try fixture.render(Fragment.node([Leaf.node("a").key(0), Leaf.node("b").key(1)]))
    #expect(calls == HostCounts(created: 2, inserted: 2, removed: 2, destroyed: 2))
  }

  @Test func theLastKeyGivenCounts() throws {
    let fixture = try Fixture(Leaf.node("a").key("first").key(2))
    #expect(try fixture.render(Leaf.node("a").key(2)) == HostCounts())
    #expect(try fixture.render(Leaf.node("a").key(2).key("first")).created == 1)
  }

  @Test func aChangeOfKeysAloneGetsThroughAComponent() throws {
    func list(_ keys: [Int]) -> AnyNode {
      PassThrough.node(Null(), keys.map { Leaf.node("same").key($0) })
    }
    #expect(try Fixture(list([1, 2])).render(list([2, 1])) == HostCounts(moved: 1))
  }

  @Test func aKeyIsReleasedWithItsChild() throws {
    struct Key: Hashable {
      let token: LifetimeCounter.Token
      func hash(into hasher: inout Hasher) { hasher.combine(token.number) }
    }
    let lifetimes = LifetimeCounter()
    let fixture = Fixture()
    for numbers in [[1, 2, 3], [3, 4, 1], [1], []] {
      try fixture.render(
        Fragment.node(numbers.map { Leaf.node("").key(Key(token: lifetimes.token($0))) }))
    }
    #expect(lifetimes.liveCount == 0)
  }
}
