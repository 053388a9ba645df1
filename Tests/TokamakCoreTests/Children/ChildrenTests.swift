import Testing
import TokamakCore
import TokamakTestSupport

/// Where the same children can stand. Placement must not depend on it.
enum Container: CaseIterable {
  case root, host, nestedFragments, component

  func wrap(_ children: [AnyNode]) -> AnyNode {
    switch self {
    case .root: Fragment.node(children)
    case .host: Box.node("box", children)
    case .nestedFragments:
      Fragment.node([Leaf.node("<"), Fragment.node([Fragment.node(children)]), Leaf.node(">")])
    case .component:
      Box.node("box", [PassThrough.node(Null(), children), Null.node(), Leaf.node(">")])
    }
  }

  func outline(_ inner: String) -> String {
    switch self {
    case .root: inner
    case .host: inner.isEmpty ? "box" : "box(\(inner))"
    case .nestedFragments: inner.isEmpty ? "<,>" : "<,\(inner),>"
    case .component: inner.isEmpty ? "box(>)" : "box(\(inner),>)"
    }
  }
}

struct ChildrenTests {
  let fixture = Fixture()
  let log = EventLog()

  @discardableResult
  private func show(
    _ children: [AnyNode], in container: Container, as expected: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> HostCounts {
    let calls = try fixture.render(container.wrap(children))
    #expect(fixture.outline == container.outline(expected), sourceLocation: sourceLocation)
    return calls
  }

  /// Shows `now:first`, where `first` is the name it had when its state was made.
  private func remembering(_ name: String) -> AnyNode {
    component { Leaf.node("\(name):\($0.state(name).value)") }
  }

  @Test(arguments: Container.allCases, 0..<3)
  func aChildThatChangesTypeIsReplacedInPlace(container: Container, slot: Int) throws {
    let kinds = [
      Leaf.node("x"), Box.node("x"), Frame.node("x", Null.node()),
      component { _ in Leaf.node("x") }, Fragment.node([Leaf.node("x")]),
      PassThrough.node(Null(), Leaf.node("x")), Null.node(),
    ]
    for (from, old) in kinds.enumerated() {
      for (to, new) in kinds.enumerated() where from != to {
        var names = ["a", "b", "c"]
        var children = names.map { Leaf.node($0) }
        children[slot] = old
        try fixture.render(container.wrap(children))
        children[slot] = new
        let (gone, added) = (old == Null.node() ? 0 : 1, new == Null.node() ? 0 : 1)
        names.replaceSubrange(slot...slot, with: repeatElement("x", count: added))
        let calls = try show(children, in: container, as: names.joined(separator: ","))
        #expect(
          calls == HostCounts(created: added, inserted: added, removed: gone, destroyed: gone))
      }
    }
  }

  @Test(arguments: Container.allCases)
  func aRevealedFragmentFollowsTheHeader(container: Container) throws {
    try show([Leaf.node("head"), Null.node()], in: container, as: "head")
    let body = Fragment.node([
      Fragment.node(keyedLeaves(["x", "y"])), hooksOnly { _ in }, Leaf.node("z"),
    ])
    try show([Leaf.node("head"), body], in: container, as: "head,x,y,z")
  }

  @Test(arguments: Container.allCases)
  func aConditionalAndAListStayBeforeTheButton(container: Container) throws {
    func children(flag: Bool, _ items: [String]) -> [AnyNode] {
      [flag ? Leaf.node("flag") : Null.node(), Fragment.node(keyedLeaves(items)), Leaf.node("btn")]
    }
    try show(children(flag: true, []), in: container, as: "flag,btn")
    try show(children(flag: false, []), in: container, as: "btn")
    let calls = try show(children(flag: true, ["a", "b"]), in: container, as: "flag,a,b,btn")
    #expect(calls == HostCounts(created: 3, inserted: 3))
  }

  @Test(arguments: Container.allCases)
  func componentsWithTwoHostsReverse(container: Container) throws {
    let pairs = ["a", "b", "c"].map { name in
      component { _ in Fragment.node([Leaf.node(name + "1"), Leaf.node(name + "2")]) }.key(name)
    }
    try show(pairs, in: container, as: "a1,a2,b1,b2,c1,c2")
    #expect(try show(pairs.reversed(), in: container, as: "c1,c2,b1,b2,a1,a2") == .init(moved: 4))
  }

  @Test(
    arguments: Container.allCases, [("9012345678", 1), ("1234567890", 1), ("0823456719", 2)])
  func tenRowsTakeTheFewestMoves(container: Container, edit: (order: String, moves: Int)) throws {
    try fixture.render(container.wrap(keyedLeaves((0..<10).map(String.init))))
    let names = edit.order.map(String.init)
    let calls = try show(keyedLeaves(names), in: container, as: names.joined(separator: ","))
    #expect(calls == HostCounts(moved: edit.moves))
  }

  @Test(arguments: Container.allCases)
  func childrenThatShareAKeyBothShowAndBothCleanUp(container: Container) throws {
    let twins = ["x", "y"].map { name in
      component { [log] hooks in
        hooks.traceEffects(name, to: log)
        return Leaf.node(name)
      }.key("twin")
    }
    try show(twins, in: container, as: "x,y")
    let warnings = fixture.warnings.drain()
    #expect(warnings.count == 1 && warnings[0].contains("twin"))
    #expect(log.take() == "L+x L+y P+x P+y")
    try show(keyedLeaves(["z"]), in: container, as: "z")
    #expect(log.take() == "L-x L-y P-x P-y")
    try show([], in: container, as: "")
    #expect(fixture.warnings.drain() == [])
  }

  @Test func everyTransitionBetweenRepeatedKeysShowsEveryChild() throws {
    var lists: [[String]] = [[]]
    for length in 0..<4 {
      lists += lists.filter { $0.count == length }.flatMap { [$0 + ["a"], $0 + ["b"]] }
    }
    for old in lists {
      for new in lists {
        let fixture = try Fixture(Fragment.node(keyedLeaves(old)))
        try fixture.render(Fragment.node(keyedLeaves(new)))
        #expect(fixture.outline == new.joined(separator: ","), "from \(old)")
        #expect(fixture.renderer.liveCount == new.count, "\(old) to \(new)")
        let hasRepeat = Set(old).count < old.count || Set(new).count < new.count
        #expect(fixture.warnings.drain().isEmpty != hasRepeat, "\(old) to \(new)")
      }
    }
  }

  @Test(arguments: Container.allCases)
  func aChangedSiblingLeavesEqualOnesAlone(container: Container) throws {
    let steady = component { [log] _ in
      log.add("r:steady")
      return Leaf.node("steady")
    }
    try fixture.render(container.wrap([steady, Leaf.node("1"), Box.node("b", Leaf.node("same"))]))
    let calls = try show(
      [steady, Leaf.node("2"), Box.node("b", Leaf.node("same"))], in: container,
      as: "steady,2,b(same)")
    #expect(calls == HostCounts(updated: 1))
    #expect(log.take() == "r:steady")
  }

  @Test(arguments: Container.allCases)
  func stateFollowsKeys(container: Container) throws {
    try fixture.render(container.wrap([remembering("a").key(1), remembering("b").key(2)]))
    let children = [remembering("c").key(3), remembering("d").key(2), remembering("e").key(1)]
    try show(children, in: container, as: "c:c,d:b,e:a")
  }

  @Test(arguments: Container.allCases)
  func stateWithoutKeysFollowsPositionAndNullHoldsOne(container: Container) throws {
    try fixture.render(container.wrap([remembering("a"), remembering("b")]))
    try show([Null.node(), remembering("c")], in: container, as: "c:b")
    try show([remembering("d"), remembering("e")], in: container, as: "d:d,e:b")
    try show([remembering("f")], in: container, as: "f:d")
  }

  @Test func anUnkeyedChildKeepsItsPositionAmongKeyedOnes() throws {
    let (one, two) = (Leaf.node("1").key(1), Leaf.node("2").key(2))
    try show([one, remembering("a"), two], in: .host, as: "1,a:a,2")
    try show([two, remembering("b"), one], in: .host, as: "2,b:a,1")
    try show([two, one, remembering("c")], in: .host, as: "2,1,c:c")
  }

  @Test func aKeyOnAnOnlyChildDecidesItsIdentity() throws {
    let context = Context(default: 0)
    let parents: [(AnyNode) -> AnyNode] = [
      { $0 }, { Frame.node("f", $0) }, { Box.node("b", $0) }, { child in component { _ in child } },
      { context.provider(1, $0) },
    ]
    for parent in parents {
      let fixture = try Fixture(parent(remembering("a").key(1)))
      let steps = [
        (remembering("b").key(1), "b:a"), (remembering("c").key(2), "c:c"),
        (remembering("d"), "d:d"), (remembering("e").key(0), "e:e"),
      ]
      for (child, name) in steps {
        try fixture.render(parent(child))
        #expect(fixture.renderer.visibleHosts.last?.name == name)
      }
    }
  }

  @Test func aKeptKeyWithANewTypeMountsAnew() throws {
    try show([Leaf.node("a").key(1), Leaf.node("b").key(2)], in: .host, as: "a,b")
    let calls = try show([Box.node("b").key(2), Leaf.node("a").key(1)], in: .host, as: "b,a")
    #expect(calls == HostCounts(created: 1, inserted: 1, removed: 1, destroyed: 1))
  }

  @Test func keysAreLocalToTheirParent() throws {
    func groups(_ left: [AnyNode], _ right: [AnyNode]) -> [AnyNode] {
      [Fragment.node(left), Fragment.node(right)]
    }
    try show(groups([remembering("a").key(1)], []), in: .host, as: "a:a")
    try show(groups([], [remembering("b").key(1)]), in: .host, as: "b:b")
    try show(groups([remembering("c").key(1)], [remembering("d").key(1)]), in: .host, as: "c:c,d:b")
    #expect(fixture.warnings.drain() == [])
  }

  @Test func childrenThatAreDataUpdateTheirHost() throws {
    #expect(try fixture.render(Picker.node("p", ["a", "b"])) == .init(created: 1, inserted: 1))
    #expect(try fixture.render(Picker.node("p", ["a", "b"])) == .init())
    #expect(try fixture.render(Picker.node("p", ["a"])) == .init(updated: 1))
  }

  @Test func aChangedDescendantDoesNotUpdateItsAncestors() throws {
    try fixture.render(Box.node("box", Frame.node("frame", Leaf.node("1"))))
    let calls = try fixture.render(Box.node("box", Frame.node("frame", Leaf.node("2"))))
    #expect(calls == HostCounts(updated: 1))
    #expect(fixture.outline == "box(frame(2))")
  }

  @Test(arguments: Container.allCases)
  func siblingsThatRevealThemselvesFindTheirPlaces(container: Container) throws {
    let probes = (0..<4).map { _ in StateProbe(false) }
    let children = probes.enumerated().map { index, probe in
      probe.node { $0 ? Leaf.node("\(index)") : Null.node() }
    }
    try fixture.render(container.wrap(children))
    for before in 0..<16 {
      for after in 0..<16 {
        for mask in [before, after] {
          for index in [2, 0, 3, 1] { probes[index].state.set(mask & (1 << index) != 0) }
          #expect(try fixture.flush().moved == 0)
          let shown = (0..<4).filter { mask & (1 << $0) != 0 }.map(String.init)
          #expect(fixture.outline == container.outline(shown.joined(separator: ",")))
        }
      }
    }
  }

  /// The engine remembers which children of a long list are empty, and must forget it in time.
  @Test(arguments: Container.allCases, [33, 64, 130])
  func siblingsInALongAndMostlyEmptyListFindTheirPlaces(container: Container, count: Int) throws {
    var random = SeededGenerator(seed: UInt64(count))
    let probes = (0..<count * 2).map { _ in StateProbe(false) }
    let cells = probes.enumerated().map { index, probe in
      probe.node { $0 ? Leaf.node("\(index)") : Null.node() }
    }
    let rows = (0..<count).map { PassThrough.node(Null(), [cells[$0 * 2], cells[$0 * 2 + 1]]) }
    var order = Array(0..<count)
    var shown: Set<Int> = []
    for step in 0..<80 {
      if step.isMultiple(of: 20) {
        order.swapAt(random.number(below: count), random.number(below: count))
        fixture.root.render(container.wrap(order.map { rows[$0].key($0) }))
      }
      if step > 0 {
        let next = Set(
          shown.sorted().filter { _ in random.oneIn(2) }
            + (0..<3).map { _ in random.number(below: probes.count) })
        for index in shown.symmetricDifference(next).sorted() { probes[index].state.set { !$0 } }
        shown = next
      }
      try fixture.flush()
      let names = order.flatMap { [$0 * 2, $0 * 2 + 1] }.filter(shown.contains).map(String.init)
      try #require(fixture.outline == container.outline(names.joined(separator: ",")))
    }
  }
}
