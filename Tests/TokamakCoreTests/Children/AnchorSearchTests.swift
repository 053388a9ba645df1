import Testing
import TokamakTestSupport

@testable import TokamakCore

struct AnchorSearchTests {
  /// Rows that start empty, in nested groups of at most `width`.
  private struct Rows {
    let probes: [StateProbe<Bool>]
    let fixture: Fixture

    init(count: Int, width: Int) throws {
      let probes = (0..<count).map { _ in StateProbe(false) }
      var nodes = probes.enumerated().map { index, probe in
        probe.node { $0 ? Leaf.node("\(index)") : Null.node() }
      }
      while nodes.count > 1 {
        nodes = stride(from: 0, to: nodes.count, by: width).map {
          Fragment.node(Array(nodes[$0...].prefix(width)))
        }
      }
      (self.probes, fixture) = (probes, try Fixture(nodes[0]))
    }

    func show(_ index: Int, _ isShown: Bool = true) throws {
      probes[index].state.set(isShown)
      try fixture.flush()
    }

    /// The fibers that a search from the first row would still have to enter.
    var unknown: Int {
      var count = 0
      fixture.root.gate.top.fiber.walk { fiber in
        if fiber.placement.contains(.empty) { return false }
        count += 1
        return true
      }
      return count
    }
  }

  @Test(arguments: [2, 10, 32, 33, 1_000])
  func emptyGroupsAreSearchedOnce(width: Int) throws {
    let rows = try Rows(count: 1_000, width: width)
    try rows.show(0)
    let pathToFirstRow = rows.unknown
    #expect(pathToFirstRow <= 13)
    try rows.show(700)
    #expect(rows.fixture.outline == "0,700")
    for (index, isShown) in [(700, false), (0, false), (0, true)] { try rows.show(index, isShown) }
    #expect(rows.unknown == pathToFirstRow)
  }

  @Test(arguments: [2, 3, 10, 70])
  func rowsComeAndGoInAnyOrder(width: Int) throws {
    let rows = try Rows(count: 140, width: width)
    var (random, shown) = (SeededGenerator(seed: UInt64(width)), Set<Int>())
    for _ in 0..<150 {
      let next = Set((0..<3).map { _ in Int.random(in: 0..<140, using: &random) })
      for index in shown.union(next) { rows.probes[index].state.set(next.contains(index)) }
      shown = next
      try rows.fixture.flush()
      #expect(rows.fixture.outline == shown.sorted().map(String.init).joined(separator: ","))
    }
  }

  @Test(arguments: [33, 63, 64, 65, 4_095, 4_096, 4_097, 262_144])
  func aLongListSkipsAnyRun(count: Int) {
    let arena = Arena()
    let list = SlotList<Handle<Int>>(count: count, in: arena)
    let link = Handle(0, in: arena)
    defer {
      link.destroy(in: arena)
      list.free(in: arena)
      arena.destroy()
    }
    #expect(list.firstUnskipped(from: 0) == nil && list.isSkipped(at: count - 1))
    for index in [0, 63, 64, 4_095, 4_096, count / 2, count - 1] where index < count {
      list[index] = link
      list.setSkipped(false, at: index)
      #expect(list.firstUnskipped(from: 0) == link && list.firstUnskipped(from: index) == link)
      #expect(list.firstUnskipped(from: index + 1) == nil)
      list.setSkipped(true, at: index)
      #expect(list.firstUnskipped(from: 0) == nil)
    }
  }
}
