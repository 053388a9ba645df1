import Testing
import TokamakCore
import TokamakTestSupport

struct EqualStateTests {
  /// Equal whatever the note says.
  private struct Noted: Equatable {
    var number = 0
    var note = ""
    static func == (left: Noted, right: Noted) -> Bool { left.number == right.number }
  }

  private struct Opaque {}

  /// What renders and runs below a component after `batch` has set its state.
  private func consequences<Value>(from initial: Value, _ batch: (State<Value>) -> Void) throws
    -> String
  {
    let (log, probe) = (EventLog(), StateProbe(initial))
    let fixture = try Fixture(
      component { hooks in
        probe.read(hooks)
        hooks.layoutEffect { log.add("L") }
        hooks.effect { log.add("P") }
        return hooksOnly { _ in log.add("r:kid") }
      })
    _ = log.take()
    batch(probe.state)
    try fixture.flush()
    return log.take()
  }

  @Test func aBatchThatEndsEqualRendersNoChildAndRunsNoEffect() throws {
    #expect(try consequences(from: 1) { $0.set(1) } == "")
    #expect(try consequences(from: "a") { $0.set { value in value } } == "")
    #expect(try consequences(from: [1, 2]) { $0.set([1, 2]) } == "")
    #expect(try consequences(from: Int?.none) { $0.set(nil) } == "")
    #expect(try consequences(from: Double.nan) { $0.set(.nan) } == "")
    let thereAndBack = try consequences(from: 1) { state in
      state.set(5)
      state.set { $0 - 4 }
    }
    #expect(thereAndBack == "")
  }

  @Test func everyOtherBatchCountsAsAChange() throws {
    let token = LifetimeCounter().token()
    #expect(try consequences(from: 1) { $0.set(2) } == "r:kid L P")
    #expect(try consequences(from: Opaque()) { $0.set(Opaque()) } == "r:kid L P")
    #expect(try consequences(from: token) { $0.set(token) } == "r:kid L P")
    #expect(
      try consequences(from: 1) { $0.set { (value: inout Int) in value += 0 } } == "r:kid L P")
    let inoutThenEqual = try consequences(from: 1) { state in
      state.set { (value: inout Int) in value += 1 }
      state.set(1)
    }
    #expect(inoutThenEqual == "r:kid L P")
  }

  @Test func theEqualNewValueIsKept() throws {
    let probe = StateProbe(Noted(note: "old"))
    let fixture = try Fixture(probe.node { Leaf.node("\($0.number) \($0.note)") })
    probe.state.set(Noted(note: "new"))
    #expect(try fixture.flush() == HostCounts())
    probe.state.set { Noted(number: 1, note: $0.note) }
    try fixture.flush()
    #expect(fixture.outline == "1 new")
  }

  @Test func anEqualSetHidesNoOtherChange() throws {
    let (same, other, below) = (StateProbe(0), StateProbe(0), StateProbe(0))
    let theme = Context(default: 0)
    let child = below.node { Leaf.node("\($0)") }
    func owner(_ name: String) -> AnyNode {
      component { hooks in
        Box.node("\(name)\(same.read(hooks))\(other.read(hooks))\(hooks.context(theme))", child)
      }
    }
    let first = owner("a")
    let fixture = try Fixture(theme.provider(0, first))
    let changes: [(() -> Void, String)] = [
      ({ other.state.set(1) }, "a010(0)"),
      ({ below.state.set(2) }, "a010(2)"),
      ({ fixture.root.render(theme.provider(3, first)) }, "a013(2)"),
      ({ fixture.root.render(theme.provider(3, owner("b"))) }, "b013(2)"),
    ]
    for (change, outline) in changes {
      same.state.set(0)
      change()
      try fixture.flush()
      #expect(fixture.outline == outline)
    }
  }

  @Test func aBatchOfInoutUpdatersCopiesAtMostOnce() throws {
    final class Storage {}
    struct CopyOnWrite {
      var storage = Storage()
      var copies = 0
      var edits = 0

      mutating func edit() {
        if !isKnownUniquelyReferenced(&storage) { (storage, copies) = (Storage(), copies + 1) }
        edits += 1
      }
    }
    let probe = StateProbe(CopyOnWrite())
    let fixture = try Fixture(hooksOnly { probe.read($0) })
    for batch in 1...2 {
      for _ in 0..<100 { probe.state.set { $0.edit() } }
      try fixture.flush()
      #expect(probe.state.value.edits == batch * 100)
      #expect(probe.state.value.copies <= batch)
    }
  }
}
