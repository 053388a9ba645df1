import Testing
import TokamakTestSupport

@testable import TokamakLive

/// Sessions on their real queues, for ThreadSanitizer above all.
@Suite(.timeLimit(.minutes(5)))
struct ThreadTests {
  private static let (visitors, clicks) = (8, 100)

  /// Each message is handed over on the session's thread, and answered on the visitor's.
  private struct Pipe: LiveTransport {
    typealias Delivery = (message: String, done: @Sendable () -> Void)

    let sender: AsyncStream<Delivery>.Continuation

    func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      sender.yield((message, done))
    }

    func close(code: UInt16, reason: String) { sender.finish() }
  }

  /// Clicks ahead of the answers, and drops its connection a few times with some still on their way.
  private static func visit(_ app: LiveApp) async -> [String] {
    var page = ModelPage()
    let total = "\(visitors * clicks)"
    for goal in stride(from: 20, through: clicks, by: 20) {
      let (deliveries, sender) = AsyncStream<Pipe.Delivery>.makeStream()
      let connection = app.connect(
        Pipe(sender: sender), request: LiveRequest(target: "/", headers: sameOrigin))
      defer { connection.close() }
      connection.receive(hello(token: page.token))
      var hasClicked = false
      for await (message, done) in deliveries {
        page.apply(message)
        done()
        if !hasClicked, let button = page.container?.all.first(where: { $0.text == "button" }) {
          hasClicked = true
          // Those that are not answered go again, as the script sends them.
          for number in page.acknowledged..<goal {
            connection.receive(json([number + 1, EventKind.click.rawValue, button.id]))
          }
        }
        if goal < clicks ? page.acknowledged >= goal - 10 : page.container?.texts.last == total {
          break
        }
      }
    }
    return page.container?.texts ?? []
  }

  @Test func eachClickCountsOnceThroughDropsAndSharedWrites() async {
    let (total, cleanups, problems) = (Store(0), Store(0), Recorder<LiveProblem>())
    var options = LiveOptions()
    options.onProblem = problems.add
    let app = LiveApp(title: "", options: options) { _ in
      component { hooks in
        let count = hooks.state(0)
        let shared = hooks.select(total) { $0 }
        hooks.finalizedEffect(Null()) { { cleanups.update { $0 += 1 } } }
        let click = Handler {
          count.set { $0 + 1 }
          total.update { $0 += 1 }
        }
        return AnyNode(
          div {
            button(.onClick(click)) { "\(count.value)" }
            p { "\(shared)" }
          })
      }
    }
    await withTaskGroup { group in
      for _ in 0..<Self.visitors { group.addTask { await Self.visit(app) } }
      for await texts in group {
        #expect(texts == ["\(Self.clicks)", "\(Self.visitors * Self.clicks)"])
      }
    }
    await app.endSessions()
    #expect(cleanups.value == Self.visitors && app.sessionCount == 0)
    #expect(total.value == Self.visitors * Self.clicks && problems.drain().isEmpty)
  }
}
