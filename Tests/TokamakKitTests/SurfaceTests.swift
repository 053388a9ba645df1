import Testing
import TokamakKit
import TokamakTestSupport

@testable import TokamakConformance

/// It has no unsafe spelling, which is a part of what is tested.
@MainActor private final class MainWidgets: @MainActor KitRenderer {
  static var cellMounting: CellMounting { .all }

  let surface = Surface(root: ())
}

@MainActor private func renderOffTheMainActor() async {
  let queue = DispatchQueue(label: "render")
  let root = Root(renderer: MainWidgets(), scheduler: DispatchScheduler(queue: queue))
  root.render(Label.node("a"))
  await withCheckedContinuation { done in queue.async { done.resume() } }
  extendLifetime(root)
}

struct SurfaceTests {
  let bare = Bare()
  let scheduler = ManualScheduler()

  @Test(arguments: [false, true]) func aPasteOfAHundredThousandKeysLosesNone(isRelayed: Bool)
    async throws
  {
    let shown = try await onSmallStack {
      let (bare, scheduler) = (Bare(), ManualScheduler())
      let app = component { hooks in
        let count = hooks.state(0)
        return StackView.node([
          Label.node("\(count.value)"),
          KeyListener.node(Handler { _ in count.set(count.value + 1) }),
        ])
      }
      func paste(into root: Root<some HostRenderer>) -> [String] {
        root.render(app)
        scheduler.runAll()
        // From inside an event, so that all of them wait.
        bare.surface.events.post { bare.surface.type(String(repeating: "a", count: 100_000)) }
        scheduler.runAll()
        return withExtendedLifetime(root) { bare.surface.labels }
      }
      defer { scheduler.runAll() }
      return isRelayed
        ? paste(
          into: Root(renderer: RelayRenderer(bare, scheduler: scheduler), scheduler: scheduler))
        : paste(into: Root(renderer: bare, scheduler: scheduler))
    }
    #expect(shown == ["100000"])
  }

  @Test func aCommitThatAnEventWaitsForDoesNotKeepADroppedRoot() throws {
    weak var renderer: Bare?
    do {
      let root = Root(renderer: Bare(), scheduler: scheduler)
      let events = root.renderer.surface.events
      renderer = root.renderer
      root.render(
        component { hooks in
          hooks.effect(Null()) { events.post {} }
          return Null.node()
        })
      try root.flush()
    }
    #expect(renderer == nil)
  }

  @Test func aChainOfEventsOnALinkTakesNoStack() async throws {
    final class Pump: KitRenderer, @unchecked Sendable {
      // Sendable is sound because only its root's queue uses it.
      static var cellMounting: CellMounting { .all }
      let surface = Surface(root: ())

      func deliver(_ left: Int, then done: @escaping @Sendable () -> Void) {
        guard left > 0 else { return done() }
        surface.events.commit? { self.deliver(left - 1, then: done) }
      }
    }
    let (pump, queue) = (Pump(), DispatchQueue(label: "render"))
    let root = Root(renderer: pump, scheduler: DispatchScheduler(queue: queue))
    await confirmation { delivered in
      await withCheckedContinuation { done in
        queue.async {
          pump.deliver(100_000) {
            delivered()
            done.resume()
          }
        }
      }
    }
    extendLifetime(root)
  }

  @Test func aHandleGoesStaleWhenItsIDIsUsedAgain() throws {
    let root = Root(renderer: bare, scheduler: scheduler)
    let handles = try (0..<3).map { key in
      root.render(Label.node("a").key(key))
      try root.flush()
      return bare.surface.hosts[0].handle
    }
    #expect(handles.map { bare.surface[$0] != nil } == [false, false, true])
  }

  @Test(arguments: [false, true]) func aCellComesAtOnceWithItsContext(isRelayed: Bool) throws {
    let app = word.provider("!", list(Array(0..<10_000)) { Reader.node("\($0)") })
    let queue = DispatchQueue(label: "render")
    defer {
      // The root is torn down on its queue, and its last commit goes through the relay.
      queue.sync {}
      scheduler.runAll()
    }
    func check(in root: Root<some HostRenderer>, flush: () throws -> Void) throws {
      root.render(app)
      try flush()
      let list = try #require(bare.surface.root.firstChild)
      let cell = bare.surface.cell(at: 5_000, of: list)
      #expect(cell?.firstChild?.props(Label.Props.self)?.text == "5000!")
      #expect(bare.surface.labels.count < 40 && bare.surface.cell(at: 10_000, of: list) == nil)
    }
    if isRelayed {
      let root = Root(
        renderer: RelayRenderer(bare, scheduler: scheduler),
        scheduler: DispatchScheduler(queue: queue))
      try check(in: root) {
        try queue.sync { try root.flush() }
        scheduler.runAll()
      }
    } else {
      let root = Root(renderer: bare, scheduler: scheduler)
      try check(in: root) { try root.flush() }
    }
  }

  @Test func aListStaysWhileACellThatScrolledInWaits() throws {
    let (ready, late) = (Resource<String>(), Resource<String>())
    ready.resolve("ready")
    let root = Root(renderer: bare, scheduler: scheduler)
    root.render(
      Suspense.node(
        list(Array(0..<100)) { Awaiting.node($0 == 33 ? late : ready) },
        fallback: Label.node("wait")))
    try root.flush()
    _ = bare.surface.cell(at: 33, of: try #require(bare.surface.root.firstChild), inSight: 30..<33)
    #expect(bare.surface.labels == ["ready", "ready", "ready", " "])
    late.resolve("late")
    scheduler.runAll()
    #expect(bare.surface.labels.last == "late")
  }

  @Test func aPortalsErrorGoesToItsOwnersBoundary() throws {
    let root = Root(renderer: bare, scheduler: scheduler)
    for (name, labels) in [("a", ["a", "end"]), ("bad", ["end", "failed"])] {
      let owner = ErrorBoundary.node(Portal.node(.init(to: "top"), [Fussy.node(name)])) { _, _ in
        Label.node("failed")
      }
      root.render(column([Outlet.node("top"), Label.node("end"), owner]))
      try root.flush()
      #expect(bare.surface.labels == labels)
    }
  }

  @MainActor @Test func aMainActorRendererRunsOnTheMainQueue() throws {
    let widgets = MainWidgets()
    let root = Root(renderer: widgets, scheduler: DispatchScheduler.main)
    root.render(Label.node("a"))
    try root.flush()
    #expect(widgets.surface.labels == ["a"])
  }

  @Test func offItsActorItStopsTheProgramAndNamesTheRelay() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      await renderOffTheMainActor()
    }
    let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(message.contains("RelayRenderer"))
  }
}
