import Foundation
import TokamakTestSupport

@testable import TokamakLive

/// An app on one manual scheduler, with a clock that moves when told.
final class Server {
  let scheduler = ManualScheduler()
  let problems = Recorder<LiveProblem>()
  let app: LiveApp
  private let site: Site
  private let timers = Store<[UUID: (due: Duration, work: @Sendable () -> Void)]>([:])

  init(_ change: (inout LiveOptions) -> Void = { _ in }, page: @escaping (LiveRequest) -> AnyNode?)
  {
    var options = LiveOptions()
    options.onProblem = problems.add
    change(&options)
    let runtime = Runtime(
      makeScheduler: { [scheduler] in scheduler }, now: { [scheduler] in scheduler.now },
      startTimer: { [scheduler, timers] delay, work in
        let id = UUID()
        timers.update { $0[id] = (scheduler.now + delay, work) }
        return { _ = timers.update { $0.removeValue(forKey: id) } }
      })
    // Sound because only the test's thread runs the scheduler.
    nonisolated(unsafe) let page = page
    site = Site(
      options: options, runtime: runtime, document: { .init(title: "App" + $0.path.dropFirst()) },
      page: { page($0) }
    )
    app = LiveApp(site)
  }

  var timerCount: Int { timers.value.count }
  var sessions: [Session] { site.registry.all }

  convenience init(
    _ change: (inout LiveOptions) -> Void = { _ in }, body: @escaping (Hooks) throws -> AnyNode
  ) {
    self.init(change, page: { _ in component(body) })
  }

  deinit { advance(by: .seconds(1_000_000)) }

  func advance(by duration: Duration) {
    scheduler.runAll()
    scheduler.advance(by: duration)
    let now = scheduler.now
    let ripe = timers.update { all in
      defer { all = all.filter { $0.value.due > now } }
      return all.values.filter { $0.due <= now }.sorted { $0.due < $1.due }
    }
    for timer in ripe { timer.work() }
    scheduler.runAll()
  }

  func visit(_ address: String = "/") -> Client {
    let client = Client(of: self)
    client.connect(at: address)
    return client
  }
}

/// A transport that keeps what it is given.
final class Wire: LiveTransport {
  let messages = Recorder<String>()
  let closing = Store<UInt16?>(nil)
  /// Nil while it takes messages at once.
  private let held = Store<[@Sendable () -> Void]?>(nil)

  func send(_ message: String, then done: @escaping @Sendable () -> Void) {
    messages.add(message)
    if held.update({ $0?.append(done) }) == nil { done() }
  }

  func close(code: UInt16, reason: String) { closing.update { $0 = code } }

  func stall() { held.update { $0 = [] } }
  func resume() { for done in held.update({ $0.take() }) ?? [] { done() } }
}

let sameOrigin = ["Origin": "http://localhost:8080", "Host": "localhost:8080"]

func hello(at address: String = "/", token: String = "", version: String = Script.version)
  -> String
{
  json([0, 20, 0, version, address, token])
}

func json(_ values: [Any]) -> String {
  String(decoding: try! JSONSerialization.data(withJSONObject: values), as: UTF8.self)
}
