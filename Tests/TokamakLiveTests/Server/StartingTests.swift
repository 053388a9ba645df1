#if LiveServer
  import CLiveServer
  import Testing

  @testable import TokamakLiveServer

  extension LiveServerTests {
    private var app: LiveApp {
      LiveApp(title: "") {
        $0.path == "/"
          ? TextNode.node(String(repeating: "é", count: 200_000) + ($0.headers["cookie"] ?? ""))
          : nil
      }
    }

    @Test func theServerAnswersHTTPAndNamesWhatKeepsItFromStarting() async throws {
      let assets = try TemporaryAssets(["a.css": "p{}"])
      try assets.link("../current", to: "public")
      let server = try LiveServer(app, port: 0, assets: assets.outside.appending(path: "current"))
      let port = try #require(server.url.port)
      #expect(server.url.absoluteString == "http://127.0.0.1:\(port)/")
      let client = try RawClient(port: port)
      #expect(try await client.ask("/", ["Cookie: a=1"]).text.contains("ééa=1"))
      #expect(try await client.ask("/", method: "HEAD").status == 200)
      #expect(try await client.ask("/none").status == 404)
      #expect(try await client.ask("/assets/a.css").text == "p{}")

      func failure(host: String = "127.0.0.1", port: Int = 0, assets: String? = nil) -> String {
        let error = #expect(throws: (any Error).self) {
          try LiveServer(
            app, host: host, port: UInt16(port), assets: assets.map { URL(filePath: $0) })
        }
        return error.map { "\($0)" } ?? ""
      }
      #expect(failure(port: port) == "Cannot listen on 127.0.0.1:\(port). Address already in use.")
      #expect(failure(host: "no host").contains("not an IP address"))
      #expect(failure(host: "name").contains("not an IP address"))
      #expect(failure(assets: assets.path("none")).contains("not a folder"))
      #expect(failure(assets: assets.path("a.css")).contains("not a folder"))
      await server.stop()
    }

    @Test(.enabled(if: (try? Socket.listening(host: "::1", port: 0).close()) != nil))
    func itListensOnIPv6() async throws {
      let server = try LiveServer(app, host: "::1", port: 0)
      let port = try #require(server.url.port)
      #expect(server.url.absoluteString == "http://[::1]:\(port)/")
      #expect(try await RawClient(host: "::1", port: port).ask("/").status == 200)
      await server.stop()
    }

    @Test func stoppingClosesEverythingAndFreesThePortAtOnce() async throws {
      let gate = Gate()
      try await serve(respond: gate.respond) { server in
        let (idle, waiting) = (try server.dial(), try server.dial())
        let socket = try await server.dial().upgraded()
        _ = try await idle.ask("/")
        try await waiting.send(RawClient.request("/slow"))
        try await server.expect { $0.requestsInFlight == 1 && $0.webSockets == 1 }
        async let first: Void = server.stop()
        await server.stop()
        let next = try LiveServer(app, port: UInt16(server.port))
        await first

        #expect(try await socket.frame().closeCode == 1001)
        for client in [idle, waiting, socket] { #expect(try await client.rest() == []) }
        #expect(log.take() == "closed")
        try await Self.eventually { gate.events.take() == "cancelled" }
        sockets.drain().first?.send("late") { Issue.record("It was sent.") }
        #expect(try await server.get("/").status == 200)
        await next.stop()
        await next.stop()
      }
    }

    @Test func curlGetsThePageWhenItOffersHTTP2() async throws {
      let page = String(repeating: "0123456789", count: 2_000)
      try await serve(respond: Self.always(.text(page))) { server in
        for option in ["--http2", "--compressed"] {
          let (curl, output) = (Process(), Pipe())
          (curl.executableURL, curl.standardOutput) = (URL(filePath: "/usr/bin/env"), output)
          curl.arguments = [
            "curl", "-s", "--noproxy", "*", option, "http://127.0.0.1:\(server.port)/",
          ]
          try curl.run()
          try await Self.eventually { !curl.isRunning }
          #expect(try output.fileHandleForReading.readToEnd() == Data(page.utf8))
        }
        #expect(requests.drain().map { $0.headers["upgrade"] } == ["h2c", nil])
      }
    }

    // These look at or change the whole process, so each runs in one of its own.

    @Test func noDescriptorIsInheritedOrLeftOpenAndNoWriteRaisesSIGPIPE() async {
      await #expect(processExitsWith: .success) {
        signal(SIGPIPE, SIG_DFL)
        func inheritable() -> [Int32] { (0..<256).filter { fcntl($0, F_GETFD) == 0 } }
        // Sockets and the asset only, as Dispatch opens descriptors of its own at any time.
        func open() -> Int {
          (0..<256).count { (descriptor: Int32) in
            var file = stat()
            return fstat(descriptor, &file) == 0
              && (file.st_mode & S_IFMT == S_IFSOCK || file.st_size == 8 << 20)
          }
        }
        let (tests, assets, before) = (LiveServerTests(), try TemporaryAssets(), inheritable())
        try assets.write(Array(repeating: 1, count: 8 << 20), to: "large")
        try await tests.serve(assets: assets.folder) { server in
          _ = try await server.get("/")
          try await server.expect { $0.connections == 0 }
          let idle = open()
          let (reader, peer) = (try server.dial(), try await server.dial().upgraded())
          try await reader.send(RawClient.request("/assets/large"))
          try await server.expectRest()
          #expect(open() == idle + 6)
          try await LiveServerTests.eventually { inheritable() == before }

          // While the loop is held up it cannot notice the end, so these writes meet a dead socket.
          let socket = try #require(tests.sockets.drain().first)
          await server.holdingLoop {
            reader.close()
            peer.close()
            await withCheckedContinuation { sent in
              // Dispatch's threads block the signal, and a plain thread need not.
              Thread.detachNewThread {
                var signals = sigset_t()
                sigaddset(&signals, SIGPIPE)
                pthread_sigmask(SIG_UNBLOCK, &signals, nil)
                for _ in 0..<3 { socket.send("late") {} }
                sent.resume()
              }
            }
          }
          try await LiveServerTests.eventually { open() == idle }
        }
      }
    }

    @Test(arguments: [0, 1])
    func withoutDescriptorsItWaitsReportsOnceAndRecovers(spare: Int) async {
      await #expect(processExitsWith: .success) { [spare = spare as Int] in
        let tests = LiveServerTests()
        try await tests.serve(limits: .patient { $0.secondsBetweenAccepts = 0.02 }) { server in
          let socket = try await server.dial().upgraded()
          try await server.expectRest()
          var limit = rlimit()
          _ = tokamak_get_descriptor_limit(&limit)
          limit.rlim_cur = 200
          _ = tokamak_set_descriptor_limit(&limit)
          let (clients, hoard) = try await server.holdingLoop {
            let clients = try (0..<5).map { _ in try server.dial() }
            let hoard = Array(sequence(first: dup(2)) { $0 < 0 ? nil : dup(2) }.dropLast())
            for descriptor in hoard.prefix(spare) { close(descriptor) }
            return (clients, hoard)
          }

          for client in clients { try await client.send(RawClient.request("/waited")) }
          try await server.expectRest()
          try await Task.sleep(for: .milliseconds(100))
          try await socket.send(.text("still served"))
          #expect(try await socket.frame() == .text("still served"))
          #expect(tests.requests.drain().count == 1)

          for descriptor in hoard.dropFirst(spare) { close(descriptor) }
          for client in clients { #expect(try await client.response().text == "/waited") }
          #expect(tests.problems.drain().map { $0.description.contains("Too many open") } == [true])
        }
      }
    }
  }
#endif
