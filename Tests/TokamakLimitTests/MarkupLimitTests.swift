import Testing
import TokamakCore
import TokamakTestSupport

struct MarkupLimitTests {
  private static func nest(_ levels: Int) -> AnyNode {
    (0..<levels / 2).reduce(Leaf.node("")) { inner, _ in
      AnyNode(Box.with("") { Box.with("") { inner } })
    }
  }

  @Test func markupNestsAsDeepAsNodes() async throws {
    let results = try await onSmallStack {
      let fixture = try Fixture(Self.nest(1_000))
      let calls = try fixture.render(Self.nest(1_000))
      return (
        calls, Self.nest(1_000) == Self.nest(1_000),
        message { try fixture.render(Self.nest(100_000)) }
      )
    }
    #expect(results.0 == HostCounts() && results.1 && results.2.contains("1,000"))
  }

  @Test func nodesInTheirPropsAreFreedWithoutRecursion() async throws {
    let left = try await onSmallStack {
      let lifetimes = LifetimeCounter()
      var node = Holder.node(lifetimes.token())
      for _ in 0..<50_000 { node = AnyNode(Box.with("") { Holder.with(node) }) }
      node = Null.node()
      return lifetimes.liveCount
    }
    #expect(left == 0)
  }

  @Test func aListThatNestsWithoutEndIsRefused() throws {
    func endless() -> AnyNode { ForEach.node([0], id: \.self, observed: Null()) { _ in endless() } }
    #expect(message { try Fixture(endless()) }.contains("250,000"))
  }

  @Test(arguments: [false, true]) func listsInListsAreFreedWithoutRecursion(captured: Bool)
    async throws
  {
    let left = try await onSmallStack {
      let lifetimes = LifetimeCounter()
      var node = Holder.node(lifetimes.token())
      for _ in 0..<50_000 {
        node =
          captured
          ? ForEach.node([0], id: \.self, observed: Null()) { [node] _ in node }
          : ForEach.node([node], id: { _ in 0 }, observed: Null()) { $0 }
      }
      node = Null.node()
      return lifetimes.liveCount
    }
    #expect(left == 0)
  }

  @Test func aNodeThatIsNeverUsedFreesItsProps() {
    let lifetimes = LifetimeCounter()
    _ = Holder<AnyNode>.node(Holder.node(lifetimes.token()))
    _ = Unique(Holder.node(lifetimes.token()))
    _ = AnyNode(Box.with("") { Holder.with(lifetimes.token()) })
    #expect(lifetimes.liveCount == 0)
  }
}
