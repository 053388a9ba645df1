import Testing
import TokamakTestRenderer
import TokamakTestSupport

private struct Unreadable: Error {}

private struct Cells: CellProvider {
  typealias Props = Unique<EventLog>
  typealias Model = String

  static func cell(props: Props, item: String, path: CellPath) -> AnyNode {
    component { hooks in
      if item == "bad" { throw Unreadable() }
      let count = hooks.state(0)
      hooks.finalizedEffect(Null()) { props.value.begin("P", item) }
      return Button.node(
        .init(
          onPress: Handler { count.set { $0 + 1 } },
          text: "\(item)\(count.value)@\(path.section).\(path.item)"))
    }.key(item)
  }
}

/// Generic code gets the `with` of every host, and not the list's own.
private func generic<Host: HostComponent>(_: Host.Type, _ props: Host.Props) -> some Markup
where Host.Children == Null {
  Host.with(props)
}

struct CellTests {
  let log = Unique(EventLog())

  func list(_ model: [[String]]) -> AnyNode {
    ListView<Cells>.node(.init(cellProps: log, model: model))
  }

  @Test func cellsAreSubviewsWithStateThatFollowsTheirKeys() throws {
    let renderer = mount(list([["a", "b"], ["c"]]))
    try renderer.find(text: "a0@0.0").press()
    try renderer.flush()
    #expect(renderer.findAll(Button.self).map(\.text) == ["a1@0.0", "b0@0.1", "c0@1.0"])
    renderer.render(list([["b", "a"]]))
    try renderer.flush()
    #expect(renderer.rootTarget.subviews[0].subviews.map(\.text) == ["b0@0.0", "a1@0.1"])
    renderer.unmount()
    #expect(log.value.take() == "P+a P+b P+c P-c P-b P-a")
  }

  @Test func aRendererThatMountsCellsItselfGetsNoneFromTheTree() throws {
    #expect(try Fixture(list([["a"]])).renderer.counts.created == 1 && log.value.take() == "")
    #expect(CellList(list([["a", "b"]]))?.items(in: 0) == 0..<2)
  }

  @Test func aListInMarkupHasItsCells() {
    let markup = StackView.with { ListView<Cells>.with(.init(cellProps: log, model: [["a"]])) }
    #expect(mount(AnyNode(markup)).findAll(Button.self).count == 1)
  }

  @Test func aListFromGenericCodeHasItsCells() {
    let list = generic(ListView<Cells>.self, .init(cellProps: log, model: [["a"]]))
    let grid = generic(CollectionView<Cells>.self, .init(cellProps: log, sections: [["b"]]))
    #expect(mount(AnyNode(list)).findAll(Button.self).map(\.text) == ["a0@0.0"])
    #expect(mount(AnyNode(grid)).findAll(Button.self).map(\.text) == ["b0@0.0"])
  }

  @Test func aListFromGenericCodeKeepsItsCellsDeepInMarkup() throws {
    func screen(_ items: [String]) -> AnyNode {
      AnyNode(
        StackView.with {
          Label.with("top")
          ScrollView.with(.init()) {
            generic(ListView<Cells>.self, .init(cellProps: log, model: [items]))
          }
          Label.with("\(items.count)")
        })
    }
    let renderer = mount(screen(["a"]))
    try renderer.find(text: "a0@0.0").press()
    renderer.render(screen(["b", "a"]))
    try renderer.flush()
    #expect(renderer.findAll { $0.text != nil }.map(\.text) == ["top", "b0@0.0", "a1@0.1", "2"])
    #expect(try renderer.find(ScrollView.self).findAll(Button.self).count == 2)
  }

  @Test func cellsChangeInTheSameTurnAsTheirList() {
    let scheduler = ManualScheduler()
    let renderer = TestRenderer(list([["a"]]), scheduler: scheduler)
    scheduler.runAll()
    renderer.render(list([["b"]]))
    scheduler.runNext()
    #expect(renderer.findAll(Button.self).map(\.text) == ["b0@0.0"])
  }

  @Test func selectingCallsTheHandlerForCellsThatExist() throws {
    let onSelect = Handler<CellPath> { log.value.add("\($0.item)") }
    let renderer = mount(
      CollectionView<Cells>.node(
        .init(cellProps: log, onSelect: onSelect, singleSection: ["a", "b"])))
    let grid = try renderer.find(CollectionView<Cells>.self)
    try grid.select(CellPath(section: 0, item: 1))
    #expect(log.value.take() == "P+a P+b 1")
    #expect(
      message { try grid.select(CellPath(section: 0, item: 2)) }.hasSuffix("it has no such cell."))
  }

  @Test func anErrorInACellIsThrownByFlush() {
    let renderer = mount(list([["a"]]))
    renderer.render(list([["bad"]]))
    #expect(throws: Unreadable.self) { try renderer.flush() }
  }
}
