import Testing
import TokamakTestSupport

@testable import TokamakLive

struct LimitTests {
  func server(_ change: (inout LiveOptions) -> Void = { _ in }) -> Server {
    Server(change, page: { _ in TextNode.node("page") })
  }

  @Test(arguments: [
    ["Host": "localhost"], ["Origin": "https://localhost"],
    ["Origin": "null", "Host": "localhost"],
    ["Origin": "https://localhost.evil.example", "Host": "localhost"],
    ["Origin": "https://localhost:8443", "Host": "localhost"],
  ])
  func anotherOriginIsRefused(headers: [String: String]) {
    let server = server()
    let client = Client(of: server)
    client.connect(headers: headers)
    #expect(client.closing == .foreignOrigin && server.app.sessionCount == 0)
    #expect(
      server.problems.drain().map { $0.description.contains("LiveOptions.origins") } == [true])
  }

  @Test func namedOriginsReplaceTheHost() {
    let server = server { $0.origins = ["https://App.example"] }
    let client = Client(of: server)
    client.connect(headers: ["origin": "https://app.example", "host": "10.0.0.1"])
    #expect(client.text == "page" && server.visit().closing == .foreignOrigin)
  }

  @Test func aFullServerRefusesNewVisitorsAndLetsItsOwnResume() {
    let server = server { $0.maximumSessions = 2 }
    let clients = (0..<3).map { _ in server.visit() }
    #expect(clients.map(\.closing) == [nil, nil, .full])
    clients[0].connection.close()
    clients[0].connect()
    #expect(clients[0].page.isResumed)
    clients[1].send(21)
    #expect(server.visit().text == "page")
  }

  @Test func abandonedSessionsGiveWayToNewVisitorsTheOldestFirst() {
    let cleanups = Store(0)
    let server = Server(
      { $0.maximumSessions = 3 },
      body: { hooks in
        hooks.finalizedEffect(Null()) { { cleanups.update { $0 += 1 } } }
        return TextNode.node("page")
      })
    let clients = (0..<3).map { _ in server.visit() }
    for index in [0, 1, 2] { clients[index].connection.close() }
    clients[0].connect()
    let newcomer = server.visit()
    clients[2].connect()
    #expect(newcomer.text == "page" && clients[2].page.isResumed && cleanups.value == 1)
    #expect(server.visit().closing == .full)
    newcomer.connection.close()
    for _ in 0..<200 {
      server.scheduler.runAll()
      #expect(server.visit().text == "page")
    }
    server.scheduler.runAll()
    #expect(server.app.sessionCount == 3 && server.timerCount == 1 && cleanups.value == 201)
  }

  @Test func connectionsThatSayNothingAreLimitedInNumberAndInTime() {
    let server = server { $0.maximumSessions = 1 }
    let wires = (0..<18).map { _ in Wire() }
    let connections = wires.map {
      server.app.connect($0, request: .init(target: "/", headers: sameOrigin))
    }
    #expect(wires.compactMap(\.closing.value) == [Closing.full.rawValue])
    server.advance(by: .seconds(10))
    #expect(wires.count { $0.closing.value == Closing.silent.rawValue } == 17)
    #expect(server.visit().text == "page")
    withExtendedLifetime(connections) {}
  }

  @Test func aMessageMayBeAsLargeAsTheLimitAndNoLarger() {
    let client = server { $0.maximumMessageSize = 100 }.visit()
    client.send(1, [String(repeating: "x", count: 90)])
    #expect(client.closing == nil)
    client.send(1, [String(repeating: "x", count: 91)])
    #expect(client.closing == .tooLarge)
  }

  @Test func eventsMayComeAtTheRateAndInOneBurst() {
    let server = server { $0.maximumEventsPerSecond = 10 }
    let client = server.visit()
    for _ in 0..<200 {
      server.advance(by: .milliseconds(101))
      client.send(0)
    }
    for _ in 0..<49 { client.send(0) }
    #expect(client.closing == nil)
    client.send(0)
    #expect(client.closing == .tooFast)
  }

  @Test func eventsCannotPileUpBehindABusySession() {
    let server = server { $0.maximumEventsPerSecond = 10 }
    let client = server.visit()
    for number in 1...51 {
      #expect(client.closing == nil)
      server.scheduler.advance(by: .seconds(1))
      client.connection.receive(json([number, 0, 0]))
    }
    #expect(client.closing == .tooFast)
  }

  @Test func aScriptOfAnotherVersionIsToldToLoadAgain() {
    let (server, wire) = (server(), Wire())
    server.app.connect(wire, request: .init(target: "/", headers: sameOrigin)).receive(
      hello(version: "old"))
    #expect(wire.closing.value == Closing.outdated.rawValue && server.app.sessionCount == 0)
  }

  @Test(arguments: [
    "", "{}", "[]", "[1,99,0]", "[1,0]", "[1,0,0,5]", "[1e99,0,0]", "[1,0,0.5]",
    #"[1,1,0,"\ud800"]"#, hello(),
  ])
  func aMalformedMessageClosesItsConnectionAndKeepsTheSession(message: String) {
    let client = server().visit()
    client.connection.receive(message)
    client.read()
    #expect(client.closing == .malformed)
    client.connect()
    #expect(client.page.isResumed)
  }

  @Test func aMessageOfGreatDepthIsMalformed() {
    let client = server().visit()
    client.connection.receive(String(repeating: "[", count: 100_000))
    client.read()
    #expect(client.closing == .malformed)
  }

  /// Half of the messages are valid with odd contents, and half are those with bytes changed.
  @Test(arguments: 0..<4 as Range<UInt64>)
  func noMessageBreaksASession(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let server = Server(
      { $0.maximumEventsPerSecond = .max },
      body: { hooks in
        let (text, index) = (hooks.state(""), hooks.state(0))
        return AnyNode(
          form(.onSubmit { text.set($0["a"] ?? "") }, .onKeyDown { text.set($0.key.name) }) {
            TextField.node(.init(value: text.value, valueHandler: Handler(text.set)).named("a"))
            Picker.node(.init(value: index.value, valueHandler: Handler(index.set)), ["a", "b"])
            Stepper.node(.init(value: 0, valueHandler: Handler { index.set(Int($0) % 2) }))
            DatePicker.node(.init(value: .now, valueHandler: Handler { _ in }))
            ["x", "y"][index.value]
          })
      })
    let client = server.visit()
    let texts = [
      "", "a", "1", "-1", "nan", "255", "/", "/%", "?&=", "😀", "e\u{301}", "\0", "0001-01-01T00:00",
      "９９９９",
    ]
    var outcomes: Set<Closing?> = []
    for number in 1...1_500 {
      let kind = random.pick(Array(0...14) + [1, 1, 2, 2, 22, 23, 24, 25, 3])
      let target = random.oneIn(10) ? random.pick([Int.min, .max, -1]) : random.number(below: 12)
      var bytes = Array(
        json(
          [number, kind, target] + (0..<random.number(below: 5)).map { _ in random.pick(texts) }
        ).utf8)
      for _ in 0..<(random.oneIn(2) ? 0 : 1 + random.number(below: 3)) {
        let position = random.number(below: bytes.count)
        let insertion = random.pick([
          "", "\"", "\\", "\\u", "[", "]", ",", "-", "e9", "null", "\u{FF}",
        ])
        bytes.replaceSubrange(position..<position + random.number(below: 2), with: insertion.utf8)
      }
      client.connection.receive(String(decoding: bytes, as: UTF8.self))
      client.read()
      outcomes.insert(client.closing)
      if client.closing != nil { client.connect() }
    }
    #expect(
      outcomes.isSuperset(of: [nil, .malformed]) && outcomes.isSubset(of: [nil, .malformed, .left]))
    #expect(
      !server.problems.drain().contains { $0.kind == .error } && client.all("form").count == 1)
  }
}
