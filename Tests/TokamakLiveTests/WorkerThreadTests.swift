import Foundation
import Testing
import TokamakTestSupport

@testable import TokamakLive

/// Work that blocks. Nothing here ends by time: what is blocked stays so until the test has seen the
/// rest go on.
@Suite(.timeLimit(.minutes(5)))
struct WorkerThreadTests {
  private struct Line: LiveTransport {
    let sender: AsyncStream<String>.Continuation

    func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      sender.yield(message)
      done()
    }

    func close(code: UInt16, reason: String) { sender.finish() }
  }

  private final class Visitor {
    private let connection: LiveConnection
    private var messages: AsyncStream<String>.Iterator
    private var (page, number) = (ModelPage(), 0)

    init(of app: LiveApp) async {
      let (stream, sender) = AsyncStream<String>.makeStream()
      messages = stream.makeAsyncIterator()
      connection = app.connect(
        Line(sender: sender), request: .init(target: "/", headers: sameOrigin))
      connection.receive(hello())
      await see("Count 0")
    }

    func click(_ id: String) {
      number += 1
      let node = page.container!.all.first { $0.attributes["id"] == id }!
      connection.receive(json([number, EventKind.click.rawValue, node.id]))
    }

    func see(_ text: String) async {
      while page.container?.texts.contains(text) != true {
        guard let message = await messages.next() else {
          Issue.record("The connection closed before \(text) showed.")
          return
        }
        page.apply(message)
      }
    }
  }

  /// Other tests may keep the shared threads, on which loads run, busy for any time.
  private static var patient: LiveOptions {
    var options = LiveOptions()
    options.loadingDeadline = .seconds(3_600)
    return options
  }

  private static func counter(_ hooks: Hooks) -> AnyNode {
    let count = hooks.state(0)
    return AnyNode(
      button(.id("count"), .onClick { count.set { $0 + 1 } }) { "Count \(count.value)" })
  }

  @Test func handlersThatBlockHoldUpNeitherFirstResponsesNorOtherSessions() async {
    let (gate, (entries, entered)) = (DispatchSemaphore(value: 0), AsyncStream<Void>.makeStream())
    let app = LiveApp(title: "", options: Self.patient) { _ in
      component { hooks in
        _ = try hooks.load(0) { 0 }
        let block = {
          entered.yield()
          gate.wait()
        }
        return Fragment.node([Self.counter(hooks), AnyNode(button(.id("block"), .onClick(block)))])
      }
    }
    var blocked: [Visitor] = []
    for _ in 0..<40 { blocked.append(await Visitor(of: app)) }
    for visitor in blocked { visitor.click("block") }
    for await _ in entries.prefix(40) {}
    #expect(await app.respond(to: .init(target: "/")).status == 200)
    let other = await Visitor(of: app)
    other.click("count")
    await other.see("Count 1")
    for _ in blocked { gate.signal() }
    await app.endSessions()
  }

  /// As docs/live.md advises.
  @Test func aTaskThatAwaitsBlockingWorkOnAQueueLeavesItsSessionFree() async {
    let (gate, database) = (DispatchSemaphore(value: 0), DispatchQueue(label: "database"))
    @Sendable func query<Row: Sendable>(_ work: @escaping @Sendable () throws -> Row) async throws
      -> Row
    {
      try await withCheckedThrowingContinuation { answer in
        database.async { answer.resume(with: Result(catching: work)) }
      }
    }
    let app = LiveApp(title: "", options: Self.patient) { _ in
      component { hooks in
        let state = hooks.state("Export")
        hooks.task(state.value) {
          guard state.value == "Exporting" else { return }
          try await query { gate.wait() }
          state.set("Done")
        }
        return Fragment.node {
          Self.counter(hooks)
          button(.id("export"), .onClick { state.set("Exporting") }) { state.value }
        }
      }
    }
    let visitor = await Visitor(of: app)
    visitor.click("export")
    await visitor.see("Exporting")
    visitor.click("count")
    await visitor.see("Count 1")
    gate.signal()
    await visitor.see("Done")
    await app.endSessions()
  }

  @Test func aSessionsTurnsRunInOrderAndKnowWhereTheyAre() async {
    let pool = WorkerPool(width: 3)
    let schedulers = (0..<8).map { _ in SessionScheduler(on: pool) }
    await withDiscardingTaskGroup { group in
      for (index, scheduler) in schedulers.enumerated() {
        group.addTask {
          let (turns, other) = (Recorder<Int>(), schedulers[(index + 1) % 8])
          for number in 0..<500 {
            scheduler.enqueue {
              if scheduler.isCurrent == true, other.isCurrent == false { turns.add(number) }
            }
          }
          await withCheckedContinuation { end in scheduler.enqueue { end.resume() } }
          #expect(turns.drain() == Array(0..<500) && scheduler.isCurrent == false)
        }
      }
    }
  }
}
