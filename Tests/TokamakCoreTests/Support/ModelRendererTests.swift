import Testing
import TokamakCore
import TokamakTestSupport

/// Only a root can make a `HostID`, so these tests borrow some from one.
private final class IDCollector: Renderer {
  var ids: [HostID] = []

  static func collect(_ count: Int) throws -> [HostID] {
    let root = Root(renderer: IDCollector(), scheduler: ManualScheduler())
    root.render(Fragment.node(Array(repeating: Leaf.node(""), count: count)))
    try root.flush()
    return root.renderer.ids
  }

  func create(_ host: HostID, node: borrowing AnyNode) { ids.append(host) }
  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {}
  func remove(_ host: HostID, from parent: HostID) {}
  func destroy(_ host: HostID) {}
}

/// Each test starts inside a second commit, with `box(a,b),c` on show and `x`, `y`, `z` unused.
struct ModelRendererTests {
  let model = ModelRenderer()
  let box, a, b, c, x, y, z: HostID

  init() throws {
    let ids = try IDCollector.collect(7)
    (box, a, b, c, x, y, z) = (ids[0], ids[1], ids[2], ids[3], ids[4], ids[5], ids[6])
    model.beginCommit()
    model.create(box, node: Box.node("box"))
    for (id, name, parent) in [(a, "a", box), (b, "b", box), (c, "c", HostID.root)] {
      model.create(id, node: Leaf.node(name))
      model.insert(id, into: parent, before: nil)
    }
    model.insert(box, into: .root, before: c)
    nextCommit()
  }

  private func nextCommit() {
    model.endCommit()
    model.beginCommit()
  }

  private func expectRejected(
    _ rule: Violation.Rule, sourceLocation: SourceLocation = #_sourceLocation, _ call: () -> Void
  ) {
    let (known, outline, counts) = (model.violations.count, model.outline, model.counts)
    call()
    #expect(model.violations[known...].map(\.rule) == [rule], sourceLocation: sourceLocation)
    #expect(model.outline == outline && model.counts == counts, sourceLocation: sourceLocation)
  }

  @Test func acceptsLegalCalls() {
    #expect(model.outline == "box(a,b),c")
    model.move(b, in: box, before: a)
    model.move(box, in: .root, before: nil)
    model.update(c, from: Leaf.node("c"), to: Leaf.node("C"))
    #expect(model.outline == "C,box(b,a)")
    model.remove(box, from: .root)
    for id in [a, b, box] { model.destroy(id) }
    nextCommit()
    model.create(a, node: Leaf.node("again"))
    model.insert(a, into: .root, before: c)
    model.endCommit()
    #expect(model.outline == "again,C")
    #expect(model.violations == [])
    #expect(model.liveCount == 2)
    #expect(
      model.counts
        == HostCounts(created: 5, inserted: 5, moved: 2, updated: 1, removed: 1, destroyed: 3))
  }

  @Test func aRemovedHostMayBeEditedAndInsertedAgain() {
    model.remove(box, from: .root)
    nextCommit()
    model.update(box, from: Box.node("box"), to: Box.node("back"))
    model.remove(a, from: box)
    model.destroy(a)
    model.insert(box, into: .root, before: nil)
    #expect(model.outline == "c,back(b)")
    #expect(model.violations == [])
  }

  @Test func rejectsCallsOutsideACommit() {
    expectRejected(.nestedCommit) { model.beginCommit() }
    model.endCommit()
    let calls: [() -> Void] = [
      { model.create(x, node: Leaf.node("x")) },
      { model.insert(x, into: box, before: nil) },
      { model.move(a, in: box, before: nil) },
      { model.update(a, from: Leaf.node("a"), to: Leaf.node("A")) },
      { model.remove(a, from: box) },
      { model.destroy(a) },
      { model.endCommit() },
    ]
    for call in calls { expectRejected(.callOutsideCommit, call) }
  }

  @Test func rejectsBadCreates() {
    expectRejected(.idInUse) { model.create(a, node: Leaf.node("x")) }
    expectRejected(.idInUse) { model.create(.root, node: Leaf.node("x")) }
    expectRejected(.notAHostNode) { model.create(x, node: PassThrough.node()) }
    model.remove(c, from: .root)
    model.destroy(c)
    expectRejected(.idReusedInSameCommit) { model.create(c, node: Leaf.node("x")) }
    model.create(x, node: Leaf.node("x"))
    expectRejected(.neverAttached) { model.endCommit() }
  }

  @Test func rejectsBadInserts() {
    expectRejected(.unknownHost) { model.insert(x, into: box, before: nil) }
    expectRejected(.alreadyAttached) { model.insert(a, into: box, before: nil) }
    expectRejected(.alreadyAttached) { model.insert(c, into: box, before: nil) }
    expectRejected(.rootAsChild) { model.insert(.root, into: box, before: nil) }
    model.create(x, node: Box.node("x"))
    expectRejected(.unknownHost) { model.insert(x, into: y, before: nil) }
    expectRejected(.cycle) { model.insert(x, into: x, before: nil) }
    for anchor in [c, x, y, box, .root] {
      expectRejected(.badAnchor) { model.insert(x, into: box, before: anchor) }
    }
    model.remove(box, from: .root)
    expectRejected(.cycle) { model.insert(box, into: a, before: nil) }
  }

  @Test func rejectsBuildingASubtreeThatIsAlreadyAttached() {
    for id in [x, y, z] { model.create(id, node: Box.node("new")) }
    model.insert(y, into: x, before: nil)
    model.insert(x, into: box, before: nil)
    expectRejected(.attachedBeforeBuilt) { model.insert(z, into: x, before: nil) }
    expectRejected(.attachedBeforeBuilt) { model.insert(z, into: y, before: nil) }
  }

  @Test func rejectsBadMoves() {
    expectRejected(.unknownHost) { model.move(x, in: box, before: nil) }
    expectRejected(.wrongParent) { model.move(c, in: box, before: nil) }
    for anchor in [a, c, x] {
      expectRejected(.badAnchor) { model.move(a, in: box, before: anchor) }
    }
    model.remove(b, from: box)
    expectRejected(.badAnchor) { model.move(a, in: box, before: b) }
    expectRejected(.wrongParent) { model.move(b, in: box, before: a) }
  }

  @Test func rejectsBadUpdates() {
    let (old, new) = (Leaf.node("a"), Leaf.node("A"))
    expectRejected(.unknownHost) { model.update(x, from: old, to: new) }
    expectRejected(.needlessUpdate) { model.update(a, from: old, to: old) }
    expectRejected(.needlessUpdate) {
      model.update(box, from: Box.node("box"), to: Box.node("box", old))
    }
    expectRejected(.typeChangedInUpdate) { model.update(a, from: old, to: Box.node("a")) }
    model.update(a, from: old, to: new)
    expectRejected(.staleOldNode) { model.update(a, from: old, to: Leaf.node("next")) }
    model.create(x, node: Picker.node("x", ["one"]))
    expectRejected(.staleOldNode) {
      model.update(x, from: Picker.node("x", ["two"]), to: Picker.node("x", []))
    }
  }

  @Test func rejectsBadRemoves() {
    expectRejected(.wrongParent) { model.remove(a, from: .root) }
    expectRejected(.unknownHost) { model.remove(x, from: box) }
    model.remove(c, from: .root)
    expectRejected(.wrongParent) { model.remove(c, from: .root) }
  }

  @Test(arguments: [true, false])
  func rejectsARemoveForADescendant(topFirst: Bool) {
    if topFirst { model.remove(box, from: .root) }
    model.remove(a, from: box)
    if !topFirst { model.remove(box, from: .root) }
    model.destroy(a)
    model.destroy(b)
    expectRejected(.descendantRemoved) { model.destroy(box) }
  }

  @Test func rejectsBadDestroys() {
    expectRejected(.rootAsChild) { model.destroy(.root) }
    expectRejected(.destroyedWhileVisible) { model.destroy(a) }
    model.remove(box, from: .root)
    expectRejected(.destroyedBeforeChildren) { model.destroy(box) }
    model.destroy(a)
    expectRejected(.unknownHost) { model.destroy(a) }
    expectRejected(.unknownHost) { _ = model.refTarget(for: a) }
    expectRejected(.usedWhileDying) { model.insert(box, into: .root, before: nil) }
  }

  @Test func theFixtureThrowsAViolation() throws {
    let fixture = try Fixture(Leaf.node("a"))
    fixture.renderer.endCommit()
    #expect(throws: Violation.self) { try fixture.flush() }
  }
}

struct FewestMovesTests {
  @Test(arguments: [
    ("", "", 0), ("abc", "abc", 0), ("abc", "xyz", 0), ("abc", "xaycz", 0), ("abc", "cab", 1),
    ("abcd", "dcba", 3), ("abcdef", "aecdbf", 2), ("abcdef", "defabc", 3), ("abcd", "dxb", 1),
  ])
  func theOracleGivesKnownAnswers(old: String, new: String, moves: Int) {
    #expect(fewestMoves(from: Array(old), to: Array(new)) == moves)
  }
}
