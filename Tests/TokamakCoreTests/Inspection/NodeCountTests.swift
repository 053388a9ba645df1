import Testing
import TokamakCore
import TokamakTestSupport

/// The benchmark harness divides times and retained bytes by this count.
struct NodeCountTests {
  @Test func everyHostCountsHoweverItIsStored() throws {
    let forms = [
      Box.node("a", [Box.node("b", [Leaf.node("c").key(1)]), Leaf.node("d")]),
      Box.node("a", [Box.node("b", [Leaf.node("c")]), Leaf.node("d")]),
      AnyNode(
        Box.with("a") {
          Box.with("b") { Leaf.with("c") }
          Leaf.with("d")
        }),
      AnyNode(
        Box.with("a") {
          Box.with("b") { Leaf.node("c") }
          Leaf.with("d")
        }),
    ]
    #expect(try forms.map { try Fixture($0).root.nodeCount } == [4, 4, 4, 4])
  }
}
