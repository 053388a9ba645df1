import Testing
import TokamakTestRenderer
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct WaitingTests {
  /// A task sets the key of a load, whose value mounts another task.
  private let chain = Suspense.node(
    component { hooks in
      let key = hooks.state(0)
      hooks.task(Null()) { key.set(await Task.detached { 1 }.value) }
      let loaded = try hooks.load(key.value) { [key = key.value] in 10 * key }
      return component { hooks in
        let text = hooks.state("")
        hooks.task(loaded) { text.set("\(await Task.detached { loaded + 1 }.value)") }
        return Label.node(text.value)
      }
    }, fallback: Label.node("wait"))

  @Test(arguments: 0..<20) func settlingFollowsAChainOfTasksAndLoads(round: Int) async throws {
    let renderer = mount(chain)
    try await renderer.settle(timeout: .seconds(200))
    #expect(renderer.snapshot == #"Label "11""#)
  }

  @MainActor @Test func itAlsoSettlesOnTheMainQueue() async throws {
    let renderer = TestRenderer(chain)
    try await renderer.settle(timeout: .seconds(200))
    #expect(renderer.snapshot == #"Label "11""#)
  }

  @Test func aViewIsFoundWhileATaskRunsOnAndSettlingTimesOutWithTheTree() async throws {
    let renderer = mount(
      component { hooks in
        let text = hooks.state("before")
        hooks.task(Null()) {
          text.set("after")
          await untilCancelled()
        }
        return Label.node(text.value)
      })
    try await renderer.waitForView(text: "after", timeout: .seconds(200))
    let error = await #expect(throws: (any Error).self) {
      try await renderer.settle(timeout: .zero)
    }
    #expect("\(error!)".hasSuffix("still running: 1. The tree is:\nLabel \"after\""))
    // A cancelled task ends in a turn, and the manual scheduler would keep it until then.
    renderer.unmount()
    try await renderer.settle(timeout: .seconds(200))
  }

  @Test(arguments: 0..<10) func settlingWaitsForActionsAndNotForVirtualTime(round: Int) async throws
  {
    let scheduler = ManualScheduler()
    let renderer = TestRenderer(
      component { hooks in
        let (saved, clock) = (hooks.state(0), hooks.clock())
        let shown = hooks.optimistic(saved.value)
        let add = hooks.action {
          shown.set { $0 + 1 }
          try await clock.sleep(for: .seconds(1))
          saved.set(await Task.detached { [old = saved.value] in old + 1 }.value)
        }
        return Button.node(
          .init(onPress: Handler { add.run() }, text: "\(shown.value) \(saved.value)"))
      }, scheduler: scheduler)
    for _ in 0..<2 { try renderer.find(Button.self).press() }
    for text in ["1 0", "2 1", "2 2"] {
      try await renderer.settle(timeout: .seconds(200))
      #expect(try renderer.find(Button.self).text == text)
      scheduler.advance(by: .seconds(1))
    }
  }

  @Test func aWaitThrowsTheErrorOfAnActionWhoseComponentIsGone() async throws {
    var save: AsyncAction<Void>?
    let scheduler = ManualScheduler()
    // A wait that throws leaves turns behind, and they hold the scheduler.
    defer { scheduler.runAll() }
    let renderer = TestRenderer(
      hooksOnly { save = $0.action { throw await Task.detached { Broken() }.value } },
      scheduler: scheduler)
    save?.run()
    renderer.unmount()
    await #expect(throws: Broken()) { try await renderer.settle(timeout: .seconds(200)) }
  }

  @Test func hiddenControlsTakeNeitherKeysNorTheFocusUntilTheyShow() throws {
    let (shows, log) = (StateProbe(false), EventLog())
    let content = component { hooks in
      let focus = hooks.focus()
      hooks.effect(Null()) { focus.request() }
      return StackView.node([
        Shortcut.node(.init("z", .control) { log.add("undo") }),
        TextField.node(.init(Style().focus(focus), value: "", valueHandler: Handler { _ in })),
      ])
    }
    let renderer = mount(shows.node { Activity.node(.init(isVisible: $0), content) })
    #expect(throws: (any Error).self) { try renderer.press("z", .control) }
    #expect(renderer.focused == nil && renderer.snapshot == "")
    shows.state.set(true)
    try renderer.press("z", .control)
    #expect(log.take() == "undo" && renderer.focused != nil)
  }

  @Test func aWaitThrowsWhatATaskDid() async {
    let renderer = TestRenderer(
      hooksOnly { $0.task(Null()) { throw Broken() } }, scheduler: ManualScheduler())
    await #expect(throws: Broken()) { try await renderer.settle(timeout: .seconds(200)) }
  }
}
