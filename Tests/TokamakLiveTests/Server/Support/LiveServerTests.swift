#if LiveServer
  import Testing
  import TokamakTestSupport

  @testable import TokamakLiveServer

  /// The default server, as clients on loopback see it.
  @Suite(.serialized)
  struct LiveServerTests {
    let requests = Recorder<LiveRequest>()
    let problems = Recorder<LiveProblem>()
    /// What the WebSockets' receivers got, and `closed` for each end.
    let log = EventLog()
    let sockets = Recorder<WebSocket>()

    /// Runs a server whose WebSockets echo.
    func serve(
      assets: URL? = nil, usesEpoll: Bool? = nil, limits: ServerLimits = .patient(),
      respond: @escaping Listener.Respond = { .text($0.target) },
      then steps: (Listener) async throws -> Void
    ) async throws {
      let listener = try Listener(
        host: "127.0.0.1", port: 0, assets: assets?.path, limits: limits, usesEpoll: usesEpoll,
        report: problems.add,
        respond: {
          requests.add($0)
          return await respond($0)
        },
        connect: { socket, request in
          requests.add(request)
          sockets.add(socket)
          let receive = { (message: String) in
            log.add(message)
            socket.send(message) {}
          }
          return (receive, { log.add("closed") })
        })
      do { try await steps(listener) } catch { Issue.record(error) }
      await listener.stop()
    }

    static func always(_ response: LiveResponse) -> Listener.Respond { { _ in response } }

    /// Lets a response be slow for as long as a test likes.
    final class Gate: Sendable {
      let events = EventLog()
      private let (opened, opener) = AsyncStream<Void>.makeStream()

      func open() { opener.yield() }

      func respond(to request: LiveRequest) async -> LiveResponse {
        guard request.path == "/slow" else { return .text(request.target) }
        for await _ in opened { break }
        events.add(Task.isCancelled ? "cancelled" : "finished")
        return .text(request.target)
      }
    }

    struct GaveUp: Error {}

    /// Counts attempts instead of time, so that a busy machine does not fail it.
    static func eventually(
      sourceLocation: SourceLocation = #_sourceLocation, _ isMet: () async throws -> Bool
    ) async throws {
      for _ in 0..<10_000 {
        if try await isMet() { return }
        try await Task.sleep(for: .milliseconds(1))
      }
      Issue.record("It never happened.", sourceLocation: sourceLocation)
      throw GaveUp()
    }

    /// Bytes with no pattern that a wrong offset would hide in, and that gzip cannot shrink much.
    static func noise(_ count: Int) -> [UInt8] {
      (0..<count).map { UInt8(truncatingIfNeeded: ($0 &* $0 &* 2_654_435_761) >> 17) }
    }
  }

  extension ServerLimits {
    /// The defaults, but no deadline passes unless `adjust` shortens it.
    static func patient(_ adjust: (inout ServerLimits) -> Void = { _ in }) -> ServerLimits {
      var limits = ServerLimits(for: LiveOptions())
      (limits.secondsForRequest, limits.secondsBetweenRequests) = (3_600, 3_600)
      (limits.secondsStalled, limits.secondsToClose) = (3_600, 3_600)
      limits.secondsBeforePing = 3_600
      adjust(&limits)
      return limits
    }
  }

  extension LiveResponse {
    static func text(_ text: String, headers: [String: String] = [:]) -> LiveResponse {
      LiveResponse(
        status: 200, headers: headers.merging(["Content-Type": "text/plain"]) { first, _ in first },
        body: Array(text.utf8))
    }
  }

  extension Listener {
    func count() async -> Census {
      await withCheckedContinuation { result in
        loop.perform { result.resume(returning: self.census) }
      }
    }

    func expect(sourceLocation: SourceLocation = #_sourceLocation, _ isMet: (Census) -> Bool)
      async throws
    {
      do {
        try await LiveServerTests.eventually(sourceLocation: sourceLocation) {
          isMet(await count())
        }
      } catch {
        Issue.record("The server holds \(await count()).", sourceLocation: sourceLocation)
        throw error
      }
    }

    /// Requires that the loop comes to rest: it turns only to be counted. One that spins makes
    /// thousands of turns in each of these pauses.
    func expectRest(sourceLocation: SourceLocation = #_sourceLocation) async throws {
      var quietPauses = 0
      for _ in 0..<200 where quietPauses < 2 {
        let before = await count().loopTurns
        try await Task.sleep(for: .milliseconds(15))
        quietPauses = await count().loopTurns - before <= 3 ? quietPauses + 1 : 0
      }
      #expect(quietPauses == 2, "The loop spins.", sourceLocation: sourceLocation)
    }

    /// Holds up the I/O thread during `steps`, so that it finds all that they did at once.
    func holdingLoop<Result>(_ steps: () async throws -> Result) async rethrows -> Result {
      let released = DispatchSemaphore(value: 0)
      await withCheckedContinuation { held in
        loop.perform {
          held.resume()
          released.wait()
        }
      }
      defer { released.signal() }
      return try await steps()
    }

    func dial() throws -> RawClient { try RawClient(port: port) }

    func get(_ target: String, _ lines: String..., method: String = "GET") async throws
      -> RawClient.Response
    {
      try await dial().ask(target, lines, method: method)
    }
  }
#endif
