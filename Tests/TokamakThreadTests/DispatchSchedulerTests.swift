import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct DispatchSchedulerTests {
  enum Queue: CaseIterable {
    case serial, concurrent, global, main

    func makeScheduler() -> DispatchScheduler {
      let queue: DispatchQueue =
        switch self {
        case .serial: DispatchQueue(label: "serial")
        case .concurrent: DispatchQueue(label: "concurrent", attributes: .concurrent)
        case .global: .global()
        case .main: .main
        }
      return DispatchScheduler(queue: queue)
    }
  }

  /// Shows a count, and hands its state to `states` once it has mounted.
  private static func counter(_ states: Recorder<State<Int>>) -> AnyNode {
    component { hooks in
      let state = hooks.state(0)
      hooks.layoutEffect(Null()) { states.add(state) }
      return Leaf.node("\(state.value)")
    }
  }

  @Test(arguments: Queue.allCases)
  func turnsAreSerialInOrderAndNeverInline(queue: Queue) async {
    let (scheduler, events) = (queue.makeScheduler(), Recorder<Int>())
    await scheduler.turn {
      for number in 0..<300 {
        scheduler.enqueue {
          events.add(number * 2)
          events.add(number * 2 + 1)
        }
      }
      events.add(-1)
    }
    #expect(await scheduler.turn { events.drain() } == Array(-1..<600))
  }

  @Test func theClockAdvances() async {
    let scheduler = Queue.serial.makeScheduler()
    let start = scheduler.now
    #expect(await scheduler.turn { scheduler.now } > start)
  }

  @Test(arguments: Queue.allCases)
  func setsFromManyThreadsAllArrive(queue: Queue) async throws {
    let (scheduler, states) = (queue.makeScheduler(), Recorder<State<Int>>())
    let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
    root.render(Self.counter(states))
    let state = try #require(await scheduler.turn { states.drain().first })
    DispatchQueue.concurrentPerform(iterations: 4) { _ in
      for _ in 0..<250 { state.set { $0 + 1 } }
    }
    #expect(await scheduler.turn { root.renderer.outline } == "1000")
    #expect(await scheduler.turn { root.renderer.violations } == [])
  }

  @Test(arguments: Queue.allCases)
  func flushAndUnmountWorkInATurn(queue: Queue) async {
    let scheduler = queue.makeScheduler()
    let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
    let outlines = await scheduler.turn {
      root.render(Leaf.node("a"))
      #expect(throws: Never.self) { try root.flush() }
      let mounted = root.renderer.outline
      root.unmount()
      return [mounted, root.renderer.outline]
    }
    #expect(outlines == ["a", ""])
  }

  @Test(arguments: [DispatchQueue.main, DispatchQueue(label: "serial")])
  func aBlockQueuedJustAfterASetSeesTheResult(queue: DispatchQueue) async throws {
    let (scheduler, states) = (DispatchScheduler(queue: queue), Recorder<State<Int>>())
    let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
    root.render(Self.counter(states))
    let state = try #require(await scheduler.turn { states.drain().first })
    let log = EventLog()
    await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
      state.set(1)
      queue.async {
        log.add(root.renderer.outline)
        state.set(2)
        queue.async {
          log.add(root.renderer.outline)
          done.resume()
        }
      }
    }
    #expect(log.take() == "1 2")
  }

  @Test func aRootDroppedOffItsQueueCleansUpOnIt() async {
    let queue = DispatchQueue(label: "serial")
    let (scheduler, log) = (DispatchScheduler(queue: queue), EventLog())
    var root: Root<NullRenderer>? = Root(renderer: NullRenderer(), scheduler: scheduler)
    root?.render(
      hooksOnly { hooks in
        hooks.finalizedLayoutEffect {
          {
            dispatchPrecondition(condition: .onQueue(queue))
            log.add("cleanup")
          }
        }
      })
    #expect(await scheduler.turn { log.take() } == "")
    root = nil
    #expect(await scheduler.turn { log.take() } == "cleanup")
  }

  @Test func flushingOffTheQueueTraps() async {
    await #expect(processExitsWith: .failure) {
      let scheduler = DispatchScheduler(queue: DispatchQueue(label: "elsewhere"))
      try? Root(renderer: NullRenderer(), scheduler: scheduler).flush()
    }
  }
}

struct ConcurrentQueueTests {
  /// ThreadSanitizer fails this if the read does not wait for the turn that writes the counts.
  @Test func readingTheRendererWaitsForTheTurnUnderWay() {
    let queue = DispatchQueue(label: "concurrent", attributes: .concurrent)
    let root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    let rendering = DispatchSemaphore(value: 0)
    root.render(
      component { _ in
        rendering.signal()
        return Fragment.node((0..<2_000).map { Leaf.node("\($0)") })
      })
    rendering.wait()
    #expect(queue.sync { root.renderer.counts.created } == 2_000)
  }

  /// ThreadSanitizer fails this too, if the cleanup reads what the task is writing.
  @Test(arguments: [true, false])
  func aCleanupNeverRunsBesideTheRootsTask(drops: Bool) {
    let queue = DispatchQueue(label: "concurrent", attributes: .concurrent)
    var root: Root? = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    let (started, leaving, log) = (
      DispatchSemaphore(value: 0), DispatchSemaphore(value: 0), EventLog()
    )
    var steps = 0
    func work() {
      started.signal()
      leaving.wait()
      while steps < 1_000_000 { steps += 1 }
    }
    root?.render(
      hooksOnly { hooks in
        hooks.task(Null()) { work() }
        hooks.finalizedEffect(Null()) { { log.add("\(steps)") } }
      })
    started.wait()
    queue.sync {
      leaving.signal()
      if drops { root = nil } else { root?.unmount() }
    }
    #expect(log.take() == "1000000")
  }

  @Test func twoRootsThatReadEachOthersRendererDoNotDeadlock() {
    let queue = DispatchQueue(label: "concurrent", attributes: .concurrent)
    let roots = (0..<2).map { _ in
      Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    }
    let (arrived, done) = (DispatchGroup(), DispatchSemaphore(value: 0))
    for _ in roots { arrived.enter() }
    for (root, other) in zip(roots, roots.reversed()) {
      root.render(
        hooksOnly { [unowned other] hooks in
          hooks.effect(Null()) {
            arrived.leave()
            arrived.wait()
            _ = other.renderer
            done.signal()
          }
        })
    }
    for _ in roots { #expect(done.wait(timeout: .now() + 60) == .success) }
    withExtendedLifetime(roots) {}
  }
}
