import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct ForEachTests {
  struct Item: Equatable, Identifiable {
    let id: Int
    var text = "x"
  }

  let fixture = Fixture()
  let built = EventLog()

  private func items(_ ids: some Sequence<Int>) -> [Item] { ids.map { Item(id: $0) } }

  // swift-format-ignore: OnlyOneTrailingClosureArgument
  private func list(_ items: [Item], selected: Int? = nil) -> AnyNode {
    ForEach.node(items, id: { $0.id }, observed: { $0.id == selected }) { item in
      built.add("\(item.id)")
      Leaf.node("\(item.id)\(item.text)\(item.id == selected ? "*" : "")")
    }
  }

  @Test func onlyNewAndChangedRowsAreBuilt() throws {
    var rows = items(0..<5)
    try fixture.render(list(rows))
    #expect(built.take() == "0 1 2 3 4")
    #expect(try fixture.render(list(items(0..<5))) == HostCounts() && built.take() == "")
    #expect(try fixture.render(list(rows, selected: 3)) == HostCounts(updated: 1))
    #expect(built.take() == "3")
    rows[1].text = "y"
    rows.swapAt(0, 4)
    rows[2] = Item(id: 9)
    try fixture.render(list(rows, selected: 0))
    #expect(built.take() == "1 9 3 0" && fixture.outline == "4x,1y,9x,3x,0x*")
  }

  @Test(arguments: 0..<UInt64(20)) func longListsBuildExactlyWhatChanged(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    var (rows, selected) = (items(0..<300), 0)
    try fixture.render(list(rows, selected: selected))
    for round in 1...8 {
      let (before, wasSelected) = (rows, selected)
      for _ in 0..<random.number(below: 4) {
        let (from, to) = (random.number(below: rows.count), random.number(below: rows.count - 1))
        switch random.number(below: 4) {
        case 0: rows[from].text = String(repeating: "long", count: 4 + round)
        case 1: rows.insert(rows.remove(at: from), at: to)
        case 2: rows.insert(Item(id: rows.map(\.id).max()! + 1_000 * round), at: from)
        default: selected = rows[from].id
        }
      }
      _ = built.take()
      try fixture.render(list(rows, selected: selected))
      let changed = rows.filter {
        !before.contains($0) || ($0.id == selected) != ($0.id == wasSelected)
      }
      #expect(built.drain() == changed.map { "\($0.id)" })
      #expect(try fixture.outline == Fixture(list(rows, selected: selected)).outline)
    }
  }

  @Test func equalItemsWithOtherBytesAreUnchanged() throws {
    func rows() -> [Item] { [Item(id: 1, text: String(repeating: "long", count: 9))] }
    try fixture.render(list(rows()))
    try fixture.render(list(rows()))
    #expect(built.take() == "1")
  }

  @Test func aValueThatAllRowsObserveRebuildsThemAll() throws {
    for (rate, rebuilt) in [(1.0, "0 1"), (1, ""), (.nan, "0 1"), (.nan, "")] {
      try fixture.render(
        ForEach.node(items(0..<2), observed: rate) {
          built.add("\($0.id)")
          Leaf.with("\(rate)")
        })
      #expect(built.take() == rebuilt)
    }
  }

  @Test func aLaterRowUsesTheLatestClosure() throws {
    let isOpen = StateProbe(false)
    struct Drawer: CompositeComponent {
      typealias Props = Unique<StateProbe<Bool>>
      typealias Children = AnyNode

      static func render(props: Unique<StateProbe<Bool>>, children: AnyNode, hooks: Hooks)
        -> AnyNode
      {
        props.value.read(hooks) ? children : Null.node()
      }
    }
    let probe = Unique(isOpen)
    func screen(_ count: Int, _ text: String) -> AnyNode {
      let rows = ForEach.node(0..<count, id: \.self, observed: Null()) { Leaf.node("\($0)\(text)") }
      return PassThrough.node(Null(), [Drawer.node(probe, rows)])
    }
    try fixture.render(screen(1, "a"))
    try fixture.render(screen(1, "b"))
    isOpen.state.set(true)
    try fixture.flush()
    try fixture.render(screen(2, "c"))
    #expect(fixture.outline == "0b,1c")
  }

  @Test func listsFromDifferentPlacesShareNothing() throws {
    func screen(_ isFirst: Bool) -> AnyNode {
      if isFirst { return ForEach.node([1], id: \.self, observed: Null()) { Leaf.node("a\($0)") } }
      return ForEach.node([1], id: \.self, observed: Null()) { Leaf.node("b\($0)") }
    }
    try fixture.render(screen(true))
    #expect(try fixture.render(screen(false)).created == 1 && fixture.outline == "b1")
  }

  @Test func onePlaceWithOtherTypesIsAnotherList() throws {
    func screen(_ items: [some Hashable]) -> AnyNode {
      ForEach.node(items, id: \.self, observed: Null()) { Leaf.node("\($0)") }
    }
    try fixture.render(screen([1]))
    #expect(try fixture.render(screen(["one"])).created == 1 && fixture.outline == "one")
  }

  @Test func duplicateIDsWarnAndBothRowsShow() throws {
    func screen(_ names: [String]) -> AnyNode {
      ForEach.node(names, id: \.self, observed: Null()) { Leaf.node($0) }
    }
    try fixture.render(screen(["a", "b"]))
    try fixture.render(screen(["b", "a", "b"]))
    #expect(fixture.outline == "b,a,b")
    #expect(fixture.warnings.drain().map { $0.contains(#"same id, "b""#) } == [true])
    try fixture.render(screen(["a", "b"]))
    try fixture.render(list(items([7, 7])))
    #expect(fixture.outline == "7x,7x" && fixture.warnings.drain().count == 1)
  }

  @Test func aRowKeepsItsStateUntilItsOwnKeyChanges() throws {
    func screen(_ rows: [Item]) -> AnyNode {
      ForEach.node(rows, observed: Null()) { item in
        component { Leaf.node($0.state("\(item.id)\(item.text)").value) }.key(item.text.count)
      }
    }
    try fixture.render(screen(items(0..<2)))
    try fixture.render(screen([Item(id: 1, text: "y"), Item(id: 0, text: "zz")]))
    #expect(fixture.outline == "1x,0zz")
  }

  @Test func anErrorOfTheClosureReachesABoundary() throws {
    try fixture.render(
      caught(
        ForEach.node(0..<3, id: \.self, observed: Null()) { index -> AnyNode in
          if index == 2 { throw Broken() }
          return Leaf.node("")
        }))
    #expect(fixture.outline == "broken")
  }

  @Test func aSliceOrALazyCollectionIsReadOnce() throws {
    var suffix = "a"
    func screen() -> AnyNode {
      ForEach.node([0, 1, 2][1...].lazy.map { Item(id: $0, text: suffix) }, observed: Null()) {
        Leaf.node("\($0.id)\($0.text)")
      }
    }
    try fixture.render(screen())
    suffix = "b"
    try fixture.render(screen())
    #expect(fixture.outline == "1b,2b")
  }

  @Test(arguments: [0, 100]) func aTransitionBuildsEachRowOnceBesideAClock(mounted: Int) throws {
    let (clock, query) = (StateProbe(0), StateProbe(""))
    try fixture.render(
      component { [fixture] hooks in
        let (time, text) = (clock.read(hooks), query.read(hooks))
        return Box.node("\(time)") {
          ForEach.node(0..<(text.isEmpty ? mounted : 100), id: \.self, observed: text) { index in
            fixture.scheduler.advance(by: .milliseconds(1))
            built.add("\(index)")
            Box.with("row") { Leaf.with(text) }
          }
        }
      })
    _ = built.take()
    withLane(.transition) { query.state.set("q") }
    for turn in 1... {
      guard !fixture.outline.contains("q"), fixture.scheduler.runNext() else { break }
      if turn % 10 == 0 { clock.state.set { $0 + 1 } }
    }
    #expect(built.drain().count == 100 && clock.state.value > 5)
  }

  @Test func aKeyPathIsObservedInEachItem() throws {
    final class Model: Equatable, Identifiable {
      var title = "old"
      static func == (lhs: Model, rhs: Model) -> Bool { lhs === rhs }
    }
    let models = [Model()]
    func lists() -> AnyNode {
      Fragment.node {
        ForEach.node(models, observed: \Model.title) { Leaf.with($0.title) }
        ForEach.node(models, observed: \.title) { Leaf.with($0.title) }
        ForEach.node(models, id: \.id, observed: \Model.title) { Leaf.with($0.title) }
      }
    }
    try fixture.render(lists())
    models[0].title = "new"
    try fixture.render(lists())
    #expect(fixture.outline == "new,new,new")
  }

  @Test func aPathNamesOnlyUsersComponents() {
    struct Broken: LeafComponent {
      typealias Props = Null
      static func render(props: Null, hooks: Hooks) throws -> AnyNode {
        Leaf.node(try hooks.use(Resource<String>()))
      }
    }
    let rows = ForEach.node([0], id: \.self, observed: Null()) { _ in Broken.node() }
    #expect(message { try fixture.render(rows) }.contains("In: Broken\n"))
  }
}
