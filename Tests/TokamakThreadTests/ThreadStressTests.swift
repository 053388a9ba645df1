import Dispatch
import Foundation
import Synchronization
import Testing
import TokamakCore
import TokamakTestSupport

/// Runs `body` on threads of their own, so that there are that many whatever the machine.
func onThreads(_ count: Int, _ body: @escaping @Sendable (Int) -> Void) async {
  let group = DispatchGroup()
  for index in 0..<count {
    group.enter()
    Thread.detachNewThread {
      body(index)
      group.leave()
    }
  }
  await withCheckedContinuation { done in group.notify(queue: .global()) { done.resume() } }
}

@Suite(.serialized, .timeLimit(.minutes(5)))
struct ThreadStressTests {
  static let lanes: [Lane] = [.immediate, .input, .normal, .transition, .idle]

  let scheduler = DispatchScheduler(queue: DispatchQueue(label: "root"))

  /// Mounts a counter, and gives its state.
  private func mountCounter(on root: Root<ModelRenderer>) async -> State<Int> {
    await withCheckedContinuation { mounted in
      root.render(
        component { hooks in
          let count = hooks.state(0)
          hooks.effect(Null()) { mounted.resume(returning: count) }
          return Leaf.node("\(count.value)")
        })
    }
  }

  @Test func aMillionIncrementsFromEightThreadsAllArrive() async {
    let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
    let count = await mountCounter(on: root)
    await onThreads(8) { thread in
      for step in 0..<125_000 {
        withLane(Self.lanes[(thread + step) % 5]) { count.set { $0 + 1 } }
      }
    }
    let outline = await scheduler.turn {
      try? root.flush()
      return root.renderer.outline
    }
    #expect(outline == "1000000")
  }

  @Test(arguments: [true, false])
  func setsMayRaceWithTheEndOfTheirComponent(dropsRoot: Bool) async {
    let lifetimes = LifetimeCounter()
    for _ in 0..<30 {
      let holder = Recorder<Root<ModelRenderer>>()
      let count: State<Int>
      do {
        let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
        count = await mountCounter(on: root)
        holder.add(root)
      }
      await onThreads(4) { [scheduler] thread in
        for step in 0..<300 {
          withLane(Self.lanes[step % 5]) {
            count.set { [token = lifetimes.token(1)] in $0 + token.number }
          }
          guard thread == 0, step == 100, let root = holder.drain().first, !dropsRoot else {
            continue
          }
          holder.add(root)
          scheduler.enqueue { root.unmount() }
        }
      }
      await scheduler.turn { for root in holder.drain() { try? root.flush() } }
    }
    #expect(lifetimes.liveCount == 0)
  }

  @Test func theSetsOfOneBatchCommitTogether() async {
    let (states, commits) = (Recorder<State<Int>>(), EventLog())
    let renderer = ModelRenderer()
    renderer.onCommit = { commits.add($0.outline) }
    let root = Root(renderer: renderer, scheduler: scheduler)
    let counter = component { hooks in
      let count = hooks.state(0)
      hooks.effect(Null()) { states.add(count) }
      return Leaf.node("\(count.value)")
    }
    root.render(Fragment.node([counter, counter]))
    let pair = await scheduler.turn { states.drain() }
    await onThreads(4) { thread in
      for step in 0..<2_000 {
        withLane(Self.lanes[(thread + step) % 5]) { for count in pair { count.set { $0 + 1 } } }
      }
    }
    await scheduler.turn { try? root.flush() }
    let outlines = commits.drain()
    #expect(outlines.allSatisfy { Set($0.split(separator: ",")).count == 1 })
    #expect(outlines.last == "8000,8000")
  }

  /// The flood ends only when the other blocks have run, so starving them would hang.
  @Test(arguments: [Lane.immediate, .normal, .transition])
  func aFloodOfSetsDoesNotStarveTheQueue(lane: Lane) async {
    let queue = DispatchQueue(label: "flooded")
    let root = Root(renderer: ModelRenderer(), scheduler: DispatchScheduler(queue: queue))
    let count = await mountCounter(on: root)
    let blocksRun = Atomic(0)
    let sets = Atomic(0)
    await onThreads(2) { thread in
      while blocksRun.load(ordering: .relaxed) < 20 {
        if thread == 0 {
          withLane(lane) { count.set { $0 + 1 } }
          sets.add(1, ordering: .relaxed)
        } else if sets.load(ordering: .relaxed) > 1_000 {
          queue.sync { _ = blocksRun.add(1, ordering: .relaxed) }
        }
      }
    }
    let outline = queue.sync {
      try? root.flush()
      return root.renderer.outline
    }
    #expect(outline == "\(sets.load(ordering: .relaxed))")
  }
}
