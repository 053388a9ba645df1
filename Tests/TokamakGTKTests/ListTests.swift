#if GTK
  @testable import TokamakConformance
  import Testing
  import TokamakTestSupport

  @testable import TokamakGTK

  private struct Numbers: CellProvider {
    typealias Props = Unique<LifetimeCounter>
    typealias Model = Int

    static func cell(props: Props, item: Int, path: CellPath) -> AnyNode {
      component { hooks in
        _ = hooks.ref(props.value.token())
        return Label.node("\(item)")
      }
    }
  }

  extension Screen {
    /// The labels that lie in the window, with their tops.
    fileprivate var inSight: [(text: String, top: Int)] {
      all(gtk_label_get_type()).map {
        (String(cString: gtk_label_get_text($0.opaque)), frame(of: $0)[1])
      }
      .filter { (0..<300).contains($0.1) }
    }
  }

  /// Passes every call on, as a renderer that logs them would.
  private final class Forwarder: InteractiveRenderer {
    static var cellMounting: CellMounting { GTKRenderer.cellMounting }

    let inner: GTKRenderer

    init(_ inner: GTKRenderer) { self.inner = inner }

    func attach(to root: RootLink) { inner.attach(to: root) }
    func beginCommit() { inner.beginCommit() }
    func create(_ host: HostID, node: borrowing AnyNode) { inner.create(host, node: node) }
    func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
      inner.insert(host, into: parent, before: sibling)
    }
    func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
      inner.move(host, in: parent, before: sibling)
    }
    func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
      inner.update(host, from: old, to: new)
    }
    func remove(_ host: HostID, from parent: HostID) { inner.remove(host, from: parent) }
    func destroy(_ host: HostID) { inner.destroy(host) }
    func endCommit() { inner.endCommit() }
  }

  extension GTKTests {
    @Test(arguments: [true, false]) func aRowAtTheTopOfTenThousandMountsOneCell(isKeyed: Bool)
      throws
    {
      let log = EventLog()
      func rows(from first: Int) -> AnyNode {
        list(Array(first..<10_000)) { item in
          let cell = component { hooks in
            hooks.effect(Null()) { log.add("\(item)") }
            return Label.node(.init(Style().padding(Double(abs(item) % 3 * 4)), text: "\(item)"))
          }
          return isKeyed ? cell.key(item) : cell
        }
      }
      let screen = try Screen(rows(from: 0))
      _ = log.take()
      try screen.render(rows(from: -1))
      #expect(log.take() == "-1" && screen.inSight.first?.text == "-1")

      // Further down, the rows in sight stay where they are, however many come above them.
      gtk_adjustment_set_value(screen.scroll, 50_000)
      for _ in 0..<2 { try screen.waitForFrame() }
      let before = screen.inSight
      _ = log.take()
      try screen.render(rows(from: -5_000))
      #expect(before.count > 5 && screen.inSight.elementsEqual(before, by: ==) && log.take() == "")
    }

    @Test func rowsOfUnequalHeightScrollByTheDistanceAskedFor() throws {
      let screen = try Screen(
        list(Array(0..<1_000)) {
          Label.node(.init(Style().padding(Double($0 % 7 * 3)), text: "\($0)"))
        })
      for step in Array(repeating: 90, count: 12) + Array(repeating: -90, count: 10) {
        let before = screen.inSight
        gtk_adjustment_set_value(
          screen.scroll, gtk_adjustment_get_value(screen.scroll) + Double(step))
        try screen.waitForFrame()
        let moves = screen.inSight.compactMap { row in
          before.first { $0.text == row.text }.map { $0.top - row.top }
        }
        #expect(!moves.isEmpty && moves.allSatisfy { abs($0 - step) <= 1 }, "\(moves)")
      }
    }

    @Test func cellsThatShrinkLeaveNoBlank() throws {
      let size = Context(default: 0.0)
      let rows = list(Array(0..<1_000)) { item in
        component { Label.node(.init(Style().padding($0.context(size)), text: "\(item)")) }
      }
      let screen = try Screen(size.provider(60, rows))
      try screen.render(size.provider(0, rows))
      try screen.wait { screen.inSight.last?.top ?? 0 > 270 }
    }

    @Test func fastKeysMoveTheFocusThroughAllRows() throws {
      let log = EventLog()
      let screen = try Screen(
        ListView<ClosureCells<Int>>.node(
          .init(
            cellProps: Unique { Label.node("\($0)") }, onSelect: Handler { log.add("\($0.item)") },
            singleSection: Array(0..<1_000))))
      try screen.keys(String(repeating: "Down ", count: 80) + "Return End Up Return Home Return")
      #expect(log.take() == "80 998 0")
    }

    @Test func theViewFollowsAFocusedRowThatMoves() throws {
      let place = StateProbe(0)
      let screen = try Screen(
        place.node { index in
          list(Array(0..<index) + [-1] + Array(index..<100)) { item in
            Button.node(.init(text: "\(item)") { place.state.set { $0 + 1 } })
          }
        })
      try screen.click("-1")
      try screen.wait { place.state.value == 1 }
      for index in 2..<22 {
        place.state.set(index)
        try screen.waitForFrame()
      }
      #expect(screen.inSight.contains { $0.text == "-1" })
    }

    @Test func aListThatCannotScrollLeavesTheWheelToTheViewAroundIt() throws {
      let rows = ListView<ClosureCells<Int>>.node(
        .init(
          cellProps: Unique { Label.node("\($0)") },
          scrollOptions: ScrollOptions(isScrollEnabled: false), singleSection: Array(0..<60)))
      let screen = try Screen(ScrollView.node(rows))
      try screen.click(screen.all(gtk_label_get_type())[2], button: 5)
      try screen.click(screen.all(gtk_label_get_type())[5], button: 5)
      try screen.wait { gtk_adjustment_get_value(screen.scroll) > 0 }
    }

    @Test func aGridFillsItsLinesAndReachesItsEnd() throws {
      let cells = Unique<(Int) -> AnyNode> {
        Label.node(.init(Style(Width.equal(to: 90)), text: "\($0)"))
      }
      let screen = try Screen(
        CollectionView<ClosureCells<Int>>.node(
          .init(cellProps: cells, singleSection: Array(0..<1_001))))
      try screen.wait { screen.inSight.count > 40 }
      #expect(
        screen.inSight.filter { $0.top == screen.inSight[0].top }.map(\.text) == [
          "0", "1", "2", "3",
        ])
      try screen.click("1")
      try screen.keys("End")
      try screen.wait { screen.inSight.last?.text == "1000" }
      #expect(
        screen.inSight.count { $0.top == screen.inSight.last?.top } == 1 && screen.texts.count < 150
      )
    }

    @Test func aSwitchThatRemovesItsRowLeavesNoneOn() throws {
      let open = StateProbe([0, 1, 2])
      let screen = try Screen(
        open.node { items in
          list(items) { item in
            Switch.node(
              .init(
                value: false,
                valueHandler: Handler { _ in open.state.set { $0.filter { $0 != item } } }))
          }
        })
      try screen.click(screen.all(gtk_switch_get_type())[0])
      try screen.wait { open.state.value == [1, 2] }
      #expect(screen.all(gtk_switch_get_type()).map { gtk_switch_get_active($0.opaque) } == [0, 0])
    }

    @Test func behindARendererThatWrapsItListsAndEventsWork() throws {
      let (screen, count) = (try Screen(), StateProbe(0))
      let root = Root(renderer: Forwarder(screen.window.renderer), scheduler: GLibScheduler())
      root.render(
        count.node { value in
          StackView.node([
            Button.node(.init(text: "add") { count.state.set(value + 1) }),
            list([value]) { Label.node("\($0)") },
          ])
        })
      try screen.wait { screen.texts == ["add", "0"] }
      for _ in 0..<2 { try screen.click("add") }
      try screen.wait { screen.texts == ["add", "2"] }
      root.unmount()
    }

    @Test func aLongListMountsOnlyTheCellsAroundThoseInSight() throws {
      let (cells, log) = (Unique(LifetimeCounter()), EventLog())
      func list(_ model: [[Int]]) -> AnyNode {
        ListView<Numbers>.node(
          .init(
            cellProps: cells, model: model,
            onSelect: Handler { log.add("\($0.section).\($0.item)") }))
      }
      let screen = try Screen(list([[0, 1], [], Array(2..<10_000)]))
      #expect((10..<50).contains(cells.value.liveCount))
      try screen.click("3")
      try screen.waitForFrame()
      #expect(log.take() == "2.1")
      gtk_adjustment_set_value(
        screen.scroll,
        1e9)
      try screen.wait { screen.texts.contains("9999") }
      #expect(cells.value.liveCount < 60)
      try screen.render(list([[7, 8]]))
      #expect(screen.texts == ["7", "8"])
      #expect(cells.value.liveCount == 2)
      screen.root?.unmount()
      #expect(cells.value.liveCount == 0)
    }

    @Test func aListShowsTheRightCellsWhereverItIsScrolledWhenItsLengthChanges() throws {
      var random = SeededGenerator(seed: 4)
      let (cells, screen) = (Unique(LifetimeCounter()), try Screen(Null.node()))
      for round in 0..<60 {
        let count = random.pick([0, 1, 5, 150, 300, 320, 900, 1_000])
        let first = 10_000 * round
        try screen.render(
          ListView<Numbers>.node(
            .init(cellProps: cells, singleSection: Array(first..<first + count))))
        let shown = screen.texts.compactMap { Int($0) }
        #expect(shown == shown.sorted() && Set(shown).count == shown.count, "round \(round)")
        #expect(
          shown.allSatisfy((first..<first + count).contains) && shown.count >= min(count, 10),
          "round \(round): \(count) \(shown)")
        let adjustment = screen.scroll
        gtk_adjustment_set_value(
          adjustment, gtk_adjustment_get_upper(adjustment) * random.pick([0, 0.5, 1]))
        try screen.waitForFrame()
      }
    }
  }
#endif
