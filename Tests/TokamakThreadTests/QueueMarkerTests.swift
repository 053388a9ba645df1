import Dispatch
import Testing
import TokamakTestSupport

@testable import TokamakCore

@Suite(.timeLimit(.minutes(5)))
struct QueueMarkerTests {
  @Test(arguments: [DispatchQueue(label: "serial"), .global(), .main])
  func aQueueGetsOneKeyFromAnyNumberOfThreads(queue: DispatchQueue) {
    let markers = Recorder<QueueMarker>()
    DispatchQueue.concurrentPerform(iterations: 100) { _ in markers.add(.of(queue)) }
    #expect(Set(markers.drain().map { ObjectIdentifier($0.key) }).count == 1)
  }

  @Test(arguments: [DispatchQueue(label: "serial"), .global(), .main])
  func schedulersOfOneQueueAgreeAndOutliveEachOther(queue: DispatchQueue) async {
    let (first, second) = (DispatchScheduler(queue: queue), DispatchScheduler(queue: queue))
    let elsewhere = DispatchScheduler(queue: DispatchQueue(label: "elsewhere"))
    _ = DispatchScheduler(queue: queue)
    let answers = await first.turn { [first.isCurrent, second.isCurrent, elsewhere.isCurrent] }
    #expect(answers == [true, true, false])
    #expect(await elsewhere.turn { first.isCurrent } == false)
  }

  @Test func aQueueWithASchedulerDoesNotHideItsTarget() async {
    let target = DispatchQueue(label: "target")
    let outer = DispatchScheduler(queue: target)
    let inner = DispatchScheduler(queue: DispatchQueue(label: "inner", target: target))
    #expect(await inner.turn { [outer.isCurrent, inner.isCurrent] } == [true, true])
    #expect(await outer.turn { [outer.isCurrent, inner.isCurrent] } == [true, false])
  }
}
