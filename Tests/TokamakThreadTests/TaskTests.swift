import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

/// Events that a test can await.
private struct Signals {
  let stream: AsyncStream<String>
  let sink: AsyncStream<String>.Continuation

  init() { (stream, sink) = AsyncStream.makeStream() }

  func next(_ count: Int = 1) async -> [String] {
    await stream.prefix(count).reduce(into: []) { $0.append($1) }
  }
}

@Suite(.timeLimit(.minutes(5)))
struct TaskTests {
  private let signals = Signals()
  let scheduler = DispatchScheduler(queue: DispatchQueue(label: "root"))

  private func makeRoot() -> Root<ModelRenderer> {
    let renderer = ModelRenderer()
    renderer.onCommit = { [sink = signals.sink] in sink.yield($0.outline) }
    return Root(renderer: renderer, scheduler: scheduler)
  }

  @Test func aTaskRunsOnTheSchedulerAlsoAfterItAwaits() async {
    let root = makeRoot()
    root.render(
      component { [scheduler] hooks in
        let text = hooks.state("start")
        hooks.task(Null()) {
          let before = scheduler.isCurrent == true
          await Task.detached {}.value
          text.set("\(before) \(scheduler.isCurrent == true)")
        }
        return Leaf.node(text.value)
      })
    #expect(await signals.next(2) == ["start", "true true"])
    withExtendedLifetime(root) {}
  }

  @Test func runsFromManyThreadsGoOneByOneOnTheScheduler() async {
    let root = makeRoot()
    let actions = Store<AsyncAction<Int>?>(nil)
    root.render(
      component { [scheduler] hooks in
        let (total, clock) = (hooks.state(0), hooks.clock())
        let shown = hooks.optimistic(total.value)
        let add = hooks.action { (amount: Int) in
          shown.set { $0 + amount }
          try await clock.sleep(for: .microseconds(amount))
          total.set(scheduler.isCurrent == true ? total.value + amount : -1)
        }
        actions.update { $0 = add }
        return Leaf.node("\(shown.value)\(add.isPending ? "?" : "")")
      })
    #expect(await signals.next() == ["0"])
    DispatchQueue.concurrentPerform(iterations: 200) { number in
      withLane(number % 2 == 0 ? .input : .normal) { actions.value?.run(5) }
    }
    await withCheckedContinuation { ended in root.whenActionsEnd { ended.resume() } }
    #expect(await scheduler.turn { root.renderer.outline } == "1000")
  }

  @Test func aSleepInRealTimeEndsAfterItsDeadlineOrWhenItIsCancelled() async {
    let root = makeRoot()
    root.render(
      hooksOnly { [sink = signals.sink] hooks in
        let clock = hooks.clock()
        hooks.task(Null()) {
          let deadline = clock.now.advanced(by: .milliseconds(5))
          try await (clock as any Clock<Duration>).sleep(for: .milliseconds(5))
          sink.yield("\(clock.now >= deadline)")
          do { try await clock.sleep(for: .seconds(Int.max)) } catch { sink.yield("cancelled") }
        }
      })
    #expect(await signals.next(2) == ["", "true"])
    root.render(Null.node())
    #expect(await signals.next(2).sorted() == ["", "cancelled"])
    withExtendedLifetime(root) {}
  }

  @Test func anErrorGoesToTheBoundary() async {
    let root = makeRoot()
    root.render(caught(hooksOnly { $0.task(Null()) { throw Broken() } }))
    #expect(await signals.next(2) == ["", "broken"])
    withExtendedLifetime(root) {}
  }

  @Test func aChangeOrAnUnmountCancelsAndTheErrorOfACancelledTaskIsDropped() async {
    let errors = Recorder<any Error>()
    let root = Root(renderer: NullRenderer(), scheduler: scheduler, onError: errors.add)
    func loader(_ id: Int) -> AnyNode {
      hooksOnly { [sink = signals.sink] hooks in
        hooks.task(id) {
          sink.yield("+\(id)")
          await untilCancelled()
          sink.yield("-\(id)")
          throw Broken()
        }
      }
    }
    root.render(loader(1))
    #expect(await signals.next() == ["+1"])
    root.render(loader(1))
    await scheduler.turn {}
    root.render(loader(2))
    #expect(await signals.next(2).sorted() == ["+2", "-1"])
    await scheduler.turn { try? root.flush() }
    root.render(Null.node())
    #expect(await signals.next() == ["-2"])
    #expect(errors.drain().isEmpty)
  }

  @Test func aResourceStartsAtOnceAndRevealsItsReader() async {
    let root = makeRoot()
    let gate = Signals()
    let resource = Resource { await gate.next()[0] }
    root.render(
      Suspense.node(component { Leaf.node(try $0.use(resource)) }, fallback: Leaf.node("wait")))
    #expect(await signals.next() == ["wait"])
    gate.sink.yield("loaded")
    #expect(await signals.next() == ["loaded"])
    withExtendedLifetime(root) {}
  }

  @Test func releasingAResourceCancelsItsLoad() async {
    _ = Resource { [sink = signals.sink] in
      await untilCancelled()
      sink.yield("cancelled")
    }
    #expect(await signals.next() == ["cancelled"])
  }
}
