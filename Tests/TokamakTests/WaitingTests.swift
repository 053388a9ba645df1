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

  @Test func aWaitThrowsWhatATaskDid() async {
    let renderer = TestRenderer(
      hooksOnly { $0.task(Null()) { throw Broken() } }, scheduler: ManualScheduler())
    await #expect(throws: Broken()) { try await renderer.settle(timeout: .seconds(200)) }
  }
}
