#if LiveServer
  import Testing

  @testable import TokamakLiveServer

  extension LiveServerTests {
    private typealias Frame = RawClient.Frame

    @Test func theHandshakeFollowsRFC6455() async throws {
      try await serve { server in
        let accepted = try await server.dial().ask("/any", RawClient.handshake)
        #expect(accepted.status == 101 && accepted.headers["connection"] == "Upgrade")
        #expect(accepted.headers["upgrade"] == "websocket")
        #expect(accepted.headers["sec-websocket-accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=")
        func ask(replacing index: Int, with line: String) async throws -> RawClient.Response {
          var lines = RawClient.handshake
          lines[index] = line
          return try await server.dial().ask("/", lines)
        }
        #expect(try await ask(replacing: 1, with: "Connection: keep-alive").status == 400)
        #expect(try await ask(replacing: 3, with: "Sec-WebSocket-Key: c2hvcnQ=").status == 400)
        #expect(try await ask(replacing: 3, with: "X: no key").status == 400)
        let old = try await ask(replacing: 2, with: "Sec-WebSocket-Version: 8")
        #expect(old.status == 426 && old.headers["sec-websocket-version"] == "13")
        #expect(try await server.dial().ask("/", RawClient.handshake, method: "HEAD").status == 400)
      }
    }

    @Test func bytesThatComeWithTheHandshakeAreNotLost() async throws {
      let messages = ["first", String(repeating: "b", count: 100_000), "third"].map(Frame.text)
      try await serve { server in
        let client = try server.dial()
        let handshake = Array(RawClient.request("/", RawClient.handshake).utf8)
        try await client.send(handshake + messages.flatMap { $0.bytes() })
        #expect(try await client.response().status == 101)
        for message in messages { #expect(try await client.frame() == message) }
      }
    }

    @Test func socketsThatShareADecoderNeverMixTheirBytes() async throws {
      let text = Array(String(repeating: "é", count: 70).utf8)
      let stream =
        Frame.text("whole").bytes() + Frame(opcode: 1, payload: [text[0]]).bytes(isFinal: false)
        + Frame(opcode: 9, payload: [1]).bytes()
        + Frame(opcode: 0, payload: Array(text[1...])).bytes()
        + Frame.text("").bytes()
      let answers: [Frame] = [
        .text("whole"), Frame(opcode: 10, payload: [1]), Frame(opcode: 1, payload: text), .text(""),
      ]
      try await serve { server in
        let (cut, other) = (try await server.dial().upgraded(), try await server.dial().upgraded())
        for index in 1..<stream.count {
          try await cut.send(Array(stream[..<index]))
          for _ in 0..<2 {
            try await other.send(.text("between"))
            #expect(try await other.frame() == .text("between"))
          }
          try await cut.send(Array(stream[index...]))
          for answer in answers {
            try #require(try await cut.frame() == answer, "Cut at \(index).")
          }
          #expect(await server.count().unfinishedMessagesSize == 0)
        }
        for size in [125, 126, 65_535, 65_536] {
          let message = Frame.text(String(repeating: "a", count: size))
          try await cut.send(message)
          #expect(try await cut.frame() == message)
          #expect(await server.count().unfinishedMessagesSize == 0)
        }
      }
    }

    @Test func aBreachOfTheProtocolClosesWithItsCode() async throws {
      let cases: [([UInt8], Int)] = [
        (Frame(opcode: 1, payload: [0xFF]).bytes(), 1007),
        (Frame(opcode: 1, payload: [0xC3]).bytes(), 1007),
        (Frame(opcode: 2, payload: [1]).bytes(), 1003),
        (Frame(opcode: 0, payload: []).bytes(), 1002),
        (Frame(opcode: 3, payload: []).bytes(), 1002),
        (Frame(opcode: 0x41, payload: []).bytes(), 1002), ([0x81, 1, 97], 1002),
        (Frame.text("a").bytes(isFinal: false) + Frame.text("b").bytes(), 1002),
        (Frame(opcode: 9, payload: Array(repeating: 0, count: 126)).bytes(), 1002),
        (Frame(opcode: 8, payload: [3]).bytes(), 1002), (Frame.close(1005).bytes(), 1002),
        (Frame.close(4000, "Bye").bytes(), 4000), (Frame(opcode: 8, payload: []).bytes(), 0),
      ]
      try await serve { server in
        for (bytes, code) in cases {
          let client = try await server.dial().upgraded()
          try await client.send(bytes + Frame.text("late").bytes() + Frame.close(1000).bytes())
          #expect(try await client.frame().closeCode == code, "\(bytes.prefix(8))")
          #expect(try await client.rest() == [])
          client.close()
          try await server.expect { $0.webSockets == 0 && $0.unfinishedMessagesSize == 0 }
          #expect(log.take() == "closed")
        }
      }
    }

    @Test func aClientInTheMiddleOfAnOversizedMessageLearnsTheReason() async throws {
      var options = LiveOptions()
      (options.maximumMessageSize, options.onProblem) = (1_000, problems.add)
      let server = try LiveServer(LiveApp(title: "", options: options) { _ in nil }, port: 0)
      let client = try await RawClient(port: server.url.port!).upgraded(["Origin: http://localhost"]
      )
      let bytes = Frame.text(String(repeating: "é", count: 200_000)).bytes()
      try await client.send(Array(bytes[..<100_000]))
      try await Self.eventually { problems.drain().map(\.kind) == [.refusal] }
      try await client.send(Array(bytes[100_000...]))
      #expect(
        try await client.frame() == .close(4101, "A message was larger than the server accepts."))
      try await client.send(.close(4101))
      #expect(try await client.rest() == [])
      await server.stop()
    }

    @Test func anOversizedMessageIsCutOneBytePastTheLimit() async throws {
      try await serve(limits: .patient { $0.messageSize = 4 }) { server in
        let client = try await server.dial().upgraded()
        try await client.send(
          Frame.text("1234").bytes() + Frame.text("abc").bytes(isFinal: false)
            + Frame(opcode: 0, payload: Array("defghi".utf8)).bytes() + Frame.text("next").bytes())
        for text in ["1234", "abcde", "next"] { #expect(try await client.frame() == .text(text)) }
      }
    }

    @Test func aClientThatIgnoresACloseIsHungUpOn() async throws {
      try await serve(limits: .patient { $0.secondsToClose = 0.02 }) { server in
        let client = try await server.dial().upgraded()
        try await server.expect { $0.webSockets == 1 }
        sockets.drain().first?.close(code: 4000, reason: String(repeating: "é", count: 100))
        #expect(try await client.frame() == .close(4000, String(repeating: "é", count: 61)))
        try await server.expect { $0.webSockets == 0 }
        #expect(try await client.rest() == [])
      }
    }

    @Test func aSilentPeerIsPingedAndStaysIfItAnswers() async throws {
      try await serve(
        limits: .patient { ($0.secondsBeforePing, $0.secondsToAnswerPing) = (0.01, 3_600) }
      ) {
        let client = try await $0.dial().upgraded()
        for _ in 0..<3 {
          #expect(try await client.frame() == Frame(opcode: 9, payload: []))
          try await client.send(Frame(opcode: 10, payload: []))
        }
        #expect(log.take() == "")
      }
    }

    @Test func aPeerThatAnswersNoPingIsHungUpOn() async throws {
      try await serve(
        limits: .patient { ($0.secondsBeforePing, $0.secondsToAnswerPing) = (0.01, 0.01) }
      ) {
        #expect(try await $0.dial().upgraded().rest() == [0x89, 0])
        try await $0.expect { $0.webSockets == 0 }
        #expect(log.take() == "closed")
      }
    }

    @Test func aSendIsDoneOnlyWhenTheSocketHasTakenIt() async throws {
      let message = String(repeating: "m", count: 8 << 20)
      try await serve { server in
        let client = try await server.dial().upgraded()
        try await server.expect { $0.webSockets == 1 }
        let socket = try #require(sockets.drain().first)
        socket.send(message) { log.add("done") }
        socket.close(code: 4000, reason: "After it.")
        try await server.expectRest()
        #expect(log.take() == "closed")
        #expect(try await client.frame() == .text(message))
        #expect(try await client.frame() == .close(4000, "After it."))
        try await Self.eventually { log.take() == "done" }
      }
    }

    @Test func aSocketThatTakesNothingIsHungUpOn() async throws {
      try await serve(limits: .patient { $0.secondsStalled = 0.05 }) { server in
        let client = try await server.dial().upgraded()
        try await server.expect { $0.webSockets == 1 }
        sockets.drain().first?.send(String(repeating: "m", count: 8 << 20)) { log.add("done") }
        try await server.expect { $0.webSockets == 0 }
        #expect(log.take() == "closed")
        client.close()
      }
    }

    @Test func theUnreadMessageThatHasStalledLongestGivesWay() async throws {
      let message = String(repeating: "m", count: 8 << 20)
      try await serve(limits: .patient { $0.unreadMessagesSize = 17 << 20 }) { server in
        var clients: [RawClient] = []
        for number in 0..<3 {
          clients.append(try await server.dial().upgraded())
          try await server.expect { $0.webSockets == number + 1 }
          sockets.drain().first?.send(message) { log.add("done:\(number)") }
          try await server.expectRest()
        }
        try await server.expect { $0.webSockets == 2 && $0.unreadMessagesSize <= 17 << 20 }
        #expect(log.take() == "closed")
        #expect(try await clients[1].frame() == .text(message))
        try await Self.eventually { log.take() == "done:1" }
        clients[2].close()
        try await server.expect { $0.webSockets == 1 && $0.unreadMessagesSize == 0 }
        withExtendedLifetime(clients) {}
      }
    }

    @Test func aFloodOfPingsIsNotReadUntilItsPongsAre() async throws {
      let ping = Frame(opcode: 9, payload: Self.noise(125)).bytes()
      let pings = Array(repeatElement(ping, count: 1_000).joined())
      try await serve { server in
        let (flood, other) = (
          try await server.dial().upgraded(), try await server.dial().upgraded()
        )
        // Only the system's buffers take pings, and they fill.
        var (sent, isFull) = (0, false)
        while !isFull {
          try #require(sent < 100 << 20)
          var count = try flood.offer(pings[(sent % pings.count)...])
          if count == 0 {
            try await server.expectRest()
            count = try flood.offer(pings[(sent % pings.count)...])
          }
          (sent, isFull) = (sent + count, count == 0)
        }
        try await other.send(.text("served"))
        #expect(try await other.frame() == .text("served"))

        var rest = ping[(sent % ping.count)...] + Frame.text("recovered").bytes()
        try await Self.eventually {
          try flood.collect()
          rest = rest.dropFirst(try flood.offer(rest))
          return log.drain().contains("recovered")
        }
      }
    }

    @Test func ofManyPingsAtOnceTheLatestIsAnswered() {
      let pings = (0..<100).flatMap { Frame(opcode: 9, payload: [$0]).bytes() }
      var answered: [UInt8] = []
      pings.withUnsafeBytes {
        FrameDecoder(as: .server, messageSize: 1).decode($0) {
          if case .ping(let payload) = $0 { answered += payload }
        }
      }
      #expect(answered == Array(0..<15) + [99])
    }

    @Test func aBusyClientDoesNotStarveAnother() async throws {
      try await serve { server in
        let (busy, quiet) = (try await server.dial().upgraded(), try await server.dial().upgraded())
        try await server.expect { $0.webSockets == 2 }
        let message = Frame.text(String(repeating: "b", count: 1_016)).bytes()
        try await server.holdingLoop {
          try await busy.send(Array(repeatElement(message, count: 48).joined()))
          try await quiet.send(.text("quiet"))
        }
        for _ in 0..<48 { _ = try await busy.frame() }
        #expect(try #require(log.drain().firstIndex(of: "quiet")) <= 16)
      }
    }

    @Test func tooManySocketsGet503() async throws {
      try await serve(limits: .patient { $0.webSockets = 1 }) { server in
        let first = try await server.dial().upgraded()
        try await server.expect { $0.webSockets == 1 && $0.connections == 0 }
        #expect(try await server.dial().ask("/", RawClient.handshake).status == 503)
        first.close()
        try await server.expect { $0.webSockets == 0 }
        _ = try await server.dial().upgraded()
      }
    }

    @Test func theOldestUnfinishedMessageGivesWay() async throws {
      let message = Frame.text(String(repeating: "a", count: 100))
      try await serve(limits: .patient { $0.unfinishedMessagesSize = 20_000 }) { server in
        var clients: [RawClient] = []
        for _ in 0..<3 {
          clients.append(try await server.dial().upgraded())
          try await clients.last?.send(Array(message.bytes()[..<50]))
          try await server.expectRest()
        }
        #expect(try await clients[0].frame().closeCode == 1013)
        for client in clients.dropFirst() {
          try await client.send(Array(message.bytes()[50...]))
          #expect(try await client.frame() == message)
        }
      }
    }
  }
#endif
