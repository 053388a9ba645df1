import Testing
import TokamakTags
import TokamakTestSupport

@testable import TokamakLive

@Suite(.timeLimit(.minutes(5))) struct ActionTests {
  let log = EventLog()

  /// A form whose save takes a second and may fail, and a button that removes the form.
  private func server(fails: Bool) -> Server {
    let form = component { [log] hooks in
      let (shown, clock) = (hooks.optimistic("idle"), hooks.clock())
      let save = hooks.action {
        shown.set("saving")
        try await clock.sleep(for: .seconds(1))
        if fails { throw Broken() }
        log.add("saved")
      }
      return AnyNode(button(.id("save"), .onClick { save.run() }) { shown.value })
    }
    return Server(body: { hooks in
      let shows = hooks.state(true)
      return AnyNode(
        div {
          button(.id("leave"), .onClick { shows.set(false) }) { "leave" }
          if shows.value { form }
        })
    })
  }

  @Test func theAnswerToAnEventHasItsOptimisticValue() throws {
    let server = server(fails: false)
    let client = server.visit()
    try client.click("save")
    #expect(client.text == "leave saving" && client.received.count == 1)
  }

  @Test(arguments: [false, true])
  func aLateErrorIsReportedAndLeavesTheSessionAlone(hasSessionEnded: Bool) throws {
    let server = server(fails: true)
    let client = server.visit()
    try client.click("save")
    try client.click("leave")
    if hasSessionEnded { for session in server.sessions { session.end(.left) } }
    server.advance(by: .seconds(1))
    #expect(server.problems.drain().map(\.description) == ["broken"])
    #expect(server.sessions.count == (hasSessionEnded ? 0 : 1))
  }

  @Test(arguments: [Duration.seconds(2), .milliseconds(500)])
  func stoppingWaitsForActionsUpToItsDeadline(deadline: Duration) async throws {
    let server = Server(
      { $0.stoppingDeadline = deadline },
      body: { [log] hooks in
        let clock = hooks.clock()
        let save = hooks.action {
          try await clock.sleep(for: .seconds(1))
          log.add("saved")
        }
        return AnyNode(button(.onClick { save.run() }) { "save" })
      })
    let client = server.visit()
    try client.click("save")
    let stopping = Task { [app = server.app, log] in
      await app.endSessions()
      log.add("stopped")
    }
    while !server.sessions.isEmpty || server.timerCount == 0 {
      server.scheduler.runAll()
      await Task.yield()
    }
    server.advance(by: min(deadline, .seconds(1)))
    await stopping.value
    let isInTime = deadline > .seconds(1)
    #expect(log.take() == (isInTime ? "saved stopped" : "stopped"))
    #expect(server.problems.drain().count == (isInTime ? 0 : 1))
  }

  @Test func hiddenContentIsNotSentUntilItShows() throws {
    let server = Server(body: { hooks in
      let shows = hooks.state(false)
      return AnyNode(
        div {
          button(.id("toggle"), .onClick { shows.set { !$0 } }) { "toggle" }
          Activity.node(.init(isVisible: shows.value)) {
            Head.node([.title("Inbox")])
            AnyNode(p { "secret" })
          }
        })
    })
    let client = server.visit()
    #expect(client.text == "toggle" && !client.received.joined().contains("secret"))
    #expect(!client.received.joined().contains("Inbox"))
    try client.click("toggle")
    #expect(client.text == "toggle secret" && client.received.joined().contains("Inbox"))
    try client.click("toggle")
    #expect(client.text == "toggle" && server.problems.drain().isEmpty)
  }
}
