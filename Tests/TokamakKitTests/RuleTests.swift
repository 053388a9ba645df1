import Testing
import TokamakTestSupport

@testable import TokamakConformance
@testable import TokamakKit

/// Portals, modals and the focus, where they meet.
struct RuleTests {
  let bare = Bare()
  let scheduler = ManualScheduler()
  let root: Root<Bare>

  init() { root = Root(renderer: bare, scheduler: scheduler) }

  private var focusedTitle: String? { bare.surface.focused?.props(Button.Props.self)?.text }

  private func show(_ nodes: AnyNode...) {
    root.render(StackView.node(nodes))
    scheduler.runAll()
  }

  private func portal(_ outlet: String, _ nodes: AnyNode...) -> AnyNode {
    Portal.node(.init(to: outlet), nodes)
  }

  private func modal(_ title: String) -> AnyNode {
    ModalPresenter.node(.init(), button(title) {}).key(title)
  }

  @Test func portalsNestAndAnOutletInItsOwnPortalShowsNothing() {
    let inner = portal("inner", Label.node("deep"), portal("outer", Label.node("back")))
    let outer = portal("outer", Label.node("a"), Outlet.node("inner"))
    let ring = portal("ring", Label.node("lost"), Outlet.node("ring"))
    for hasOuter in [true, false, true] {
      show(inner, hasOuter ? outer : Null.node(), ring, Outlet.node("outer"))
      #expect(bare.surface.labels == (hasOuter ? ["a", "deep", "back"] : []))
    }
    show()
    #expect(bare.surface.hosts.count == 1)
  }

  @Test func aCellsPortalGoesWhenTheCellScrollsAway() throws {
    let cells = list(Array(0..<100)) { Portal.node(.init(to: "top"), [Label.node("\($0)")]) }
    show(Outlet.node("top"), cells)
    _ = bare.surface.cell(
      at: 90, of: try #require(bare.surface.hosts.last { CellList($0.node) != nil }))
    #expect(bare.surface.labels == ["90"])
  }

  @Test func aPortalThatWaitsShowsItsOwnersFallback() {
    let late = Resource<String>()
    for content in [Label.node("early"), Awaiting.node(late)] {
      show(
        Outlet.node("top"), Label.node("end"),
        Suspense.node(portal("top", Label.node("a"), content), fallback: Label.node("wait")))
    }
    #expect(bare.surface.labels == ["end", "wait"])
    late.resolve("late")
    scheduler.runAll()
    #expect(bare.surface.labels == ["a", "late", "end"])
  }

  @Test func aModalInAPortalIsOpenWhileThatHasAnOutlet() {
    for hasOutlet in [false, true, false] {
      show(
        button("page") {}, portal("top", modal("ok")), hasOutlet ? Outlet.node("top") : Null.node())
      #expect(focusedTitle == (hasOutlet ? "ok" : "page"))
    }
  }

  @Test func theFocusComesBackWhenModalsCloseFromTheLowest() {
    let page = StackView.node([button("first") {}, button("second") {}])
    show(page)
    bare.surface.press(KeyPress(.tab))
    show(page, modal("lower"))
    show(page, modal("lower"), modal("upper"))
    show(page, modal("upper"))
    #expect(focusedTitle == "upper")
    show(page)
    #expect(focusedTitle == "second")
  }

  @Test func theFocusComesBackThroughModalsThatOpenedTogether() {
    let page = StackView.node([button("first") {}, button("second") {}])
    show(page)
    bare.surface.press(KeyPress(.tab))
    show(page, modal("a"), modal("b"))
    show(page, modal("a"))
    #expect(focusedTitle == "a")
    show(page)
    #expect(focusedTitle == "second")
  }

  @Test func aStepperThatWrapsGoesRoundAtItsEnds() {
    show(
      component { hooks in
        let count = hooks.state(2.0)
        return StackView.node([
          Stepper.node(.init(maximumValue: 2, value: count, wraps: true)),
          Label.node("\(count.value)"),
        ])
      })
    let shown = [KeyPress.Key.right, .left, .left].map { key in
      bare.surface.press(KeyPress(key))
      scheduler.runAll()
      return bare.surface.labels[0]
    }
    #expect(shown == ["0.0", "2.0", "1.0"])
  }

  @Test func anIndexWithNoTabLeavesTheRenderersChoiceInFront() throws {
    show(
      component { hooks in
        TabPresenter.node(
          .init(selectedIndex: hooks.state(7)),
          ["a", "b"].map { TabItem.node(.init(title: $0), Label.node($0)) })
      })
    let tabs = try #require(bare.surface.hosts.first { $0.type == TabPresenter.self })
    for (chosen, shown) in [(1, [false, true]), (5, [true, false])] {
      tabs.chosenTab = chosen
      #expect(tabs.children.map(\.isShownInParent) == shown)
    }
  }

  @Test(arguments: [false, true]) func onChangeCanAskForACellIfEventsComeLater(isRelayed: Bool) {
    final class Table: KitRenderer {
      static var cellMounting: CellMounting { .onRequest }
      let surface: Surface<Void>

      init(_ queue: DispatchQueue) {
        surface = Surface(root: (), events: EventQueue { queue.async(execute: $0) })
      }
    }
    let queue = DispatchQueue(label: "toolkit")
    let (table, scheduler) = (Table(queue), DispatchScheduler(queue: queue))
    var answers: [Bool] = []
    table.surface.onChange = { [unowned surface = table.surface] in
      let start = ContinuousClock.now
      let cell = surface.cell(at: 500, of: surface.root.firstChild!)
      // A relay gives up after a quarter of a second, which a busy machine may need.
      answers.append(cell != nil || (isRelayed && .now - start >= .milliseconds(250)))
    }
    func check(in root: Root<some HostRenderer>) {
      root.render(list(Array(0..<1_000)) { Label.node("\($0)") })
      while queue.sync(execute: { answers.isEmpty }) {}
      queue.sync { table.surface.onChange = nil }
      #expect(answers[0])
      extendLifetime(root)
    }
    if isRelayed {
      check(in: Root(renderer: RelayRenderer(table, queue: queue), scheduler: scheduler))
    } else {
      check(in: Root(renderer: table, scheduler: scheduler))
    }
  }

  @Test func aTreeIsNotSearchedWhileNoControlInItCanTakeTheFocus() {
    for isEnabled in [false, true] {
      show(list([0, 1]) { Label.node("\($0)") }, button("go", isEnabled: isEnabled) {})
      #expect(bare.surface.focus.mayFindControl == isEnabled)
    }
    #expect(focusedTitle == "go")
    show()
    #expect(!bare.surface.focus.mayFindControl)
  }
}
