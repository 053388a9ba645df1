import Testing
import TokamakCore
import TokamakTestSupport

/// When a row of a `ForEach` is built again although its item is equal.
struct RowRetentionTests {
  let builds = EventLog()

  /// It stands for the array that a row's handler captures along with its `State`.
  private final class Snapshot {
    static nonisolated(unsafe) var alive = 0

    init() { Self.alive += 1 }
    deinit { Self.alive -= 1 }
  }

  func list(_ items: [Int], keeping kept: AnyObject? = nil) -> AnyNode {
    ForEach.node(items, id: \.self, observed: Null()) { [builds] item in
      let _ = builds.add("\(item)")
      Holder<Handler<()>>.node(Handler { _ = kept })
    }
  }

  @Test func rowsThatCameOneByOneKeepFewOfTheirArrays() throws {
    let fixture = Fixture()
    var most = 0
    for count in 1...1_100 {
      try fixture.render(list(Array(0..<count), keeping: Snapshot()))
      most = max(most, Snapshot.alive)
    }
    #expect(most <= 66 && builds.drain().count <= 3 * 1_100 && fixture.renderer.liveCount == 1_100)
  }

  @Test func rowsThatCameTogetherAreLeftAlone() throws {
    let fixture = try Fixture(list([]))
    for first in 0..<70 { try fixture.render(list(Array(first..<200))) }
    #expect(builds.drain().count == 200)
  }

  private final class Note: Equatable {
    var text = "old"

    static func == (lhs: Note, rhs: Note) -> Bool { lhs === rhs }
  }

  @Test func anObjectThatChangedInPlaceShowsWhenItsListIsMadeAnew() throws {
    let notes = StateProbe([Note()])
    let fixture = try Fixture(
      notes.node {
        ForEach.node($0, id: ObjectIdentifier.init, observed: Null()) { Leaf.node($0.text) }
      })
    notes.state.value[0].text = "new"
    notes.state.set { (_: inout [Note]) in }
    try fixture.flush()
    #expect(fixture.outline == "new")
  }
}
