import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

struct StoreStressTests {
  @Test func writersOnSeveralThreadsTearNoCommitAndLoseNoWrite() async {
    let (store, renderer, log) = (Store(0), ModelRenderer(), EventLog())
    let scheduler = DispatchScheduler(queue: DispatchQueue(label: "ui"))
    renderer.onCommit = { if Set($0.visibleHosts.map(\.name)).count > 1 { log.add("torn") } }
    let root = Root(renderer: renderer, scheduler: scheduler, onError: { log.add("\($0)") })
    @Sendable func readers(_ count: Int) -> AnyNode {
      Fragment.node((0..<count).map { _ in component { Leaf.node("\($0.select(store) { $0 })") } })
    }
    DispatchQueue.concurrentPerform(iterations: 3) { writer in
      for index in 0..<3_000 {
        store.update { $0 += 1 }
        guard index % 100 == 0 else { continue }
        withLane(writer == 0 ? .normal : .transition) { root.render(readers(index / 100 + 1)) }
      }
    }
    let shown: Set<String> = await scheduler.turn {
      try? root.flush()
      return Set(root.renderer.visibleHosts.map(\.name))
    }
    #expect(shown == ["9000"] && log.take() == "")
  }
}
