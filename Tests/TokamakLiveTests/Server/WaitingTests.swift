#if LiveServer
  import Testing

  @testable import TokamakLiveServer

  /// Clients that are slow, that leave, or that are too many.
  extension LiveServerTests {
    private static let large = [UInt8](repeating: 7, count: 5_000_000)

    @Sendable private static func largeOrSmall(_ request: LiveRequest) -> LiveResponse {
      request.path == "/large"
        ? LiveResponse(status: 200, headers: [:], body: large) : .text("small")
    }

    @Test(arguments: [false, true], [nil, false])
    func leavingDuringASlowResponseCancelsIt(isPipelined: Bool, usesEpoll: Bool?) async throws {
      let gate = Gate()
      try await serve(usesEpoll: usesEpoll, respond: gate.respond) { server in
        let client = try server.dial()
        try await client.send(RawClient.request("/slow"))
        try await server.expect { $0.requestsInFlight == 1 }
        if isPipelined { try await client.send(RawClient.request("/next")) }
        try await server.expectRest()
        #expect(gate.events.take() == "")
        client.close()
        try await server.expect { $0.requestsInFlight == 0 && $0.connections == 0 }
        #expect(gate.events.take() == "cancelled")
        try await server.expectRest()
        #expect(requests.drain().map(\.target) == ["/slow"])
      }
    }

    @Test(arguments: [nil, false])
    func pipelinedRequestsAreAnsweredInTurn(usesEpoll: Bool?) async throws {
      let gate = Gate()
      try await serve(usesEpoll: usesEpoll, respond: gate.respond) { server in
        let client = try server.dial()
        try await client.send(RawClient.request("/slow") + RawClient.request("/with"))
        try await server.expect { $0.requestsInFlight == 1 }
        for target in ["/after", "/later"] {
          try await client.send(RawClient.request(target))
          try await server.expectRest()
        }
        gate.open()
        for target in ["/slow", "/with", "/after", "/later"] {
          #expect(try await client.response().text == target)
        }
        #expect(try await client.ask("/").text == "/")
        try await client.upgraded().send(.text("a"))
        #expect(try await client.frame() == .text("a"))
      }
    }

    @Test func aFloodBehindASlowResponseEndsTheConnection() async throws {
      let gate = Gate()
      try await serve(respond: gate.respond) { server in
        let client = try server.dial()
        try await client.send(RawClient.request("/slow"))
        try await server.expect { $0.requestsInFlight == 1 }
        try await client.send(String(repeating: RawClient.request("/"), count: 1_000))
        #expect(try await client.rest() == [])
        try await Self.eventually { gate.events.take() == "cancelled" }
      }
    }

    @Test func tooManyRequestsInFlightGet503() async throws {
      let gate = Gate()
      try await serve(limits: .patient { $0.requestsInFlight = 1 }, respond: gate.respond) {
        server in
        let client = try server.dial()
        try await client.send(RawClient.request("/slow"))
        try await server.expect { $0.requestsInFlight == 1 }
        let refused = try await server.get("/")
        #expect(refused.status == 503 && refused.headers["retry-after"] == "1")
        gate.open()
        #expect(try await client.response().status == 200)
        #expect(try await server.get("/").status == 200)
      }
    }

    @Test func theConnectionThatHasWaitedLongestMakesRoom() async throws {
      let gate = Gate()
      try await serve(limits: .patient { $0.connections = 4 }, respond: gate.respond) { server in
        let served = try server.dial()
        try await served.send(RawClient.request("/slow"))
        try await server.expect { $0.requestsInFlight == 1 }
        let silent = try (0..<40).map { _ in try server.dial() }
        #expect(try await server.get("/").status == 200)
        for client in silent.dropLast(2) { #expect(try await client.rest() == []) }
        for client in silent.suffix(2) { #expect(try await client.ask("/").status == 200) }
        gate.open()
        #expect(try await served.response().text == "/slow")
      }
    }

    @Test func aRequestHasADeadlineThatTricklingDoesNotMove() async throws {
      try await serve(limits: .patient { $0.secondsForRequest = 0.1 }) { server in
        let silent = try server.dial()
        #expect(try await silent.rest() == [])
        let trickling = try await server.holdingLoop {
          let client = try server.dial()
          try await client.send("GET / HTTP/1.1\r\nX: ")
          return client
        }
        try await Self.eventually { (try? trickling.offer([97])) == nil }
        #expect(try await trickling.response().status == 408)
        try await server.expect { $0.connections == 0 }
      }
    }

    @Test func anIdleConnectionIsClosed() async throws {
      try await serve(limits: .patient { $0.secondsBetweenRequests = 0.02 }) { server in
        let client = try server.dial()
        #expect(try await client.ask("/").headers["connection"] == nil)
        #expect(try await client.rest() == [])
      }
    }

    @Test func aRefusedClientThatStaysIsClosed() async throws {
      try await serve(limits: .patient { $0.secondsToClose = 0.02 }) { server in
        let client = try server.dial()
        #expect(try await client.ask("/", ["Content-Length: 9999999"]).status == 413)
        try await server.expect { $0.connections == 0 }
        client.close()
      }
    }

    @Test func aStalledReaderIsHungUpOn() async throws {
      try await serve(limits: .patient { $0.secondsStalled = 0.05 }, respond: Self.largeOrSmall) {
        server in
        let client = try server.dial()
        try await client.send(RawClient.request("/large"))
        try await Self.eventually { !requests.drain().isEmpty }
        try await server.expect { $0.connections == 0 && $0.unreadResponsesSize == 0 }
        #expect(try await client.rest().count < Self.large.count)
      }
    }

    @Test(arguments: [(100, nil), (1_000, nil), (100, false)] as [(Int, Bool?)])
    func unreadResponsesStayUnderTheirBound(count: Int, usesEpoll: Bool?) async throws {
      let (bound, fitting) = (128 << 20, (128 << 20) / Self.large.count)
      try await serve(usesEpoll: usesEpoll, respond: Self.largeOrSmall) { server in
        var (readers, asked): ([RawClient], Int) = ([], 0)
        for _ in 0..<count {
          readers.append(try server.dial())
          try await readers.last?.send(RawClient.request("/large"))
        }
        try await server.expect {
          #expect($0.unreadResponsesSize <= bound)
          asked += requests.drain().count
          return asked == count && $0.requestsInFlight == 0 && $0.connections == fitting
        }
        try await server.expectRest()
        #expect(await server.count().unreadResponsesSize == fitting * Self.large.count)
        #expect(try await server.get("/").text == "small")
        #expect(try await server.get("/large").body == Self.large)
        readers = []
        try await server.expect { $0.connections == 0 && $0.unreadResponsesSize == 0 }
      }
    }

    @Test func theReaderThatHasStalledLongestGivesWay() async throws {
      let room = Self.large.count * 2
      try await serve(
        limits: .patient { $0.unreadResponsesSize = room }, respond: Self.largeOrSmall
      ) {
        server in
        let (slow, stalled) = (try server.dial(), try server.dial())
        for client in [slow, stalled] {
          try await client.send(RawClient.request("/large"))
          #expect(try await client.response(hasBody: false).status == 200)
          try await server.expectRest()
        }
        let start = try await slow.take(1_000_000)
        #expect(try await server.get("/large").body == Self.large)
        #expect(try await stalled.rest().count < Self.large.count)
        #expect(try await start + slow.take(4_000_000) == Self.large)
      }
    }

    @Test func responsesCountBeforeTheLoopHasSeenThem() {
      let (budget, evicted) = (OutputBudget(limit: 25), log)
      let shares = (0..<5).map { number in
        budget.hold(Array(repeating: 0, count: 10)) { evicted.add("\(number)") }
      }
      withExtendedLifetime(shares) { #expect(budget.heldSize == 20 && evicted.take() == "0 1 2") }
    }
  }
#endif
