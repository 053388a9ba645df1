#if LiveServer
  import Testing

  @testable import TokamakLiveServer

  extension LiveServerTests {
    @Test func theAppSeesTheTargetAsItWasSent() async throws {
      let manyFields = "/?" + (0..<200).map { "f\($0)=\($0)" }.joined(separator: "&")
      let targets = [
        "/AT&T", "/c++", "/?q=a;b", "/?q=a%0D%0Ab&z=1", "/?q=100%", "/a%2Fb//c/../d;e", "/?",
        "/%00",
        "/é?é", manyFields, "/?" + String(repeating: "&", count: 8_190),
      ]
      try await serve { server in
        let client = try server.dial()
        for target in targets { #expect(try await client.ask(target).text == target) }
        _ = requests.drain()
        #expect(try await server.get("/c++?q=a;b", "X: y").status == 200)
        #expect(try await client.ask("/c++?q=a;b", RawClient.handshake).status == 101)
        try await server.expect { $0.webSockets == 1 }
        #expect(requests.drain().map(\.target) == ["/c++?q=a;b", "/c++?q=a;b"])
      }
    }

    @Test func anAddressCannotForgeAHeader() async throws {
      try await serve { server in
        _ = try await server.get("/?q=1%0Acookie:user=admin;x=", "Cookie: user=ann")
        let request = try #require(requests.drain().first)
        #expect(request.headers == ["host": "localhost", "cookie": "user=ann"])
        #expect(request.query["q"] == "1\ncookie:user=admin;x=")
      }
    }

    @Test func everyHeaderArrives() async throws {
      try await serve { server in
        _ = try await server.get(
          "/", "X-Forwarded-Proto: https", "X-Forwarded-User:ann \t", "Sec-Fetch-Site: none",
          "Cookie: a=1; b=\"2\"", "Accept: x", "cookie: c=3", "ACCEPT: y", "Empty:")
        #expect(
          requests.drain().first?.headers == [
            "host": "localhost", "x-forwarded-proto": "https", "x-forwarded-user": "ann",
            "sec-fetch-site": "none", "cookie": "a=1; b=\"2\"; c=3", "accept": "x, y", "empty": "",
          ])
      }
    }

    @Test func aWholeURLAsTheTargetNamesTheHost() async throws {
      try await serve { server in
        let client = try server.dial()
        #expect(try await client.ask("http://example.org:81/a?b").text == "/a?b")
        #expect(try await client.ask("HTTP://example.org?b").text == "/?b")
        #expect(requests.drain().map { $0.headers["host"] } == ["example.org:81", "example.org"])
      }
    }

    @Test func eachSizeOfARequestHasALimitAndAnAnswerPastIt() async throws {
      func long(_ count: Int) -> String { String(repeating: "a", count: count) }
      func get(_ lines: String...) -> String { RawClient.request("/", lines) }
      func numbered(_ count: Int) -> [String] { (0..<count).map { "H\($0): v" } }
      func cookies(_ count: Int, size: Int) -> String {
        "Cookie: " + (0..<count).map { "c\($0)=\(long(size))" }.joined(separator: "; ")
      }
      // The line of the host takes 17 bytes, and "X: " with its line end 5.
      let cases: [(String, Int)] = [
        (RawClient.request("/" + long(8_191)), 200), (RawClient.request("/" + long(8_192)), 414),
        (RawClient.request("/" + long(1 << 20)), 414),
        (RawClient.request("/?" + String(repeating: "a&", count: 10_000)), 414),
        (get("X: " + long(16_384 - 22)), 200), (get("X: " + long(16_384 - 21)), 431),
        (get("X: " + long(20_000)), 431), (get("X: " + long(1 << 20)), 431),
        (RawClient.request("/", numbered(99)), 200), (RawClient.request("/", numbered(100)), 431),
        (RawClient.request("/", numbered(5_000)), 431),
        (RawClient.request("/" + long(8_191), [cookies(180, size: 80)]), 200),
        (get(cookies(1_500, size: 1)), 431), (get(cookies(1, size: 40_000)), 431),
        (get("Content-Length: 1048576") + long(1 << 20), 200),
        (get("Content-Length: 1048577"), 413),
        (get("Content-Length: 3000000") + long(3_000_000), 413),
        (get("Transfer-Encoding: chunked") + "1\r\na\r\n0\r\n\r\n", 411),
      ]
      try await serve { server in
        for (request, status) in cases {
          let client = try server.dial()
          try await client.send(request)
          #expect(try await client.response().status == status, "\(request.prefix(50))")
        }
        try await server.expect { $0.connections == 0 }
      }
    }

    @Test func aRequestThatCouldBeReadInTwoWaysIsRefused() async throws {
      let malformed =
        [
          ["Host: other"], ["Cookie : a=1"], ["Cook: a=1", " ie"], ["No colon"], ["X: a\rY: b"],
          ["Content-Length: 1", "Content-Length: 2"], ["Content-Length: -1"],
          ["Content-Length: 1", "Transfer-Encoding: chunked"], ["Transfer-Encoding: gzip"],
        ].map { RawClient.request("/", $0) }
        + ["/a b", "/a\0b", "/a\tb", "a", "*"].map { RawClient.request($0) }
        + ["GET / HTTP/1.1\r\n\r\n"]
      try await serve { server in
        for request in malformed {
          let client = try server.dial()
          try await client.send(request)
          #expect(try await client.response().status == 400, "\(request.debugDescription)")
          try await client.rest()
        }
        #expect(requests.drain().isEmpty)
      }
    }

    @Test func damagedRequestsLeaveTheServerAtRest() async throws {
      let whole = Array(
        RawClient.request("/a?b=c", ["Cookie: a=1", "Content-Length: 2", "Expect: 100-continue"])
          .utf8)
      try await serve { server in
        var clients: [RawClient] = []
        for index in whole.indices {
          for byte: UInt8 in [0, 10, 32, 58] {
            var request = whole
            request[index] = byte
            clients.append(try server.dial())
            try await clients.last?.send(request + "ab".utf8 + whole)
          }
        }
        try await server.expectRest()
        #expect(try await server.get("/").status == 200)
        clients = []
        try await server.expect { $0.connections == 0 && $0.requestsInFlight == 0 }
      }
    }

    @Test func largeBodiesTogetherHaveALimitThatSparesSmallOnes() async throws {
      try await serve(limits: .patient { $0.bodiesSize = 100_000 }) { server in
        func post(_ size: Int, sending sent: Int) async throws -> RawClient {
          let client = try server.dial()
          let head = RawClient.request(
            "/", ["Content-Length: \(size)", "Expect: 100-continue"], method: "POST")
          try await client.send(head + String(repeating: "a", count: sent))
          return client
        }
        let slow = try await post(90_000, sending: 0)
        #expect(try await slow.response(hasBody: false).status == 100)
        #expect(try await post(20_000, sending: 0).response().status == 503)
        #expect(try await post(2_000, sending: 0).response(hasBody: false).status == 100)
        slow.close()
        try await server.expect { $0.connections == 0 }
        #expect(try await post(90_000, sending: 0).response(hasBody: false).status == 100)
      }
    }

    @Test func theAppGetsEachMethodWithItsBodyAndMaySetSeveralCookies() async throws {
      let respond: Listener.Respond = {
        $0.method != "PUT"
          ? .text($0.target)
          : .text("\($0.body.count)").setting(Cookie("a", "1")).setting(Cookie("b", "2"))
      }
      try await serve(respond: respond) { server in
        let putter = try server.dial()
        try await putter.send(
          RawClient.request("/", ["Content-Length: 200000", "Connection: close"], method: "PUT")
            + String(repeating: "a", count: 200_000))
        let answer = String(decoding: try await putter.rest(), as: UTF8.self)
        #expect(answer.hasSuffix("\r\n200000") && answer.ranges(of: "\r\nSet-Cookie: ").count == 2)
        let client = try server.dial()
        #expect(try await client.ask("/head", method: "HEAD").headers["content-length"] == "5")
        try await client.send(RawClient.request("/body", ["Content-Length: 3"]) + "abc")
        #expect(try await client.response().text == "/body")
        try await client.send("GET /old HTTP/1.0\r\n\r\n")
        #expect(try await client.response().text == "/old")
        #expect(try await client.rest() == [])
      }
    }

    @Test func anAppCannotSplitAResponseHeader() async throws {
      let headers = [
        "Policy": "a;\r\nSet-Cookie: b\n\0c\n", "X\r\nSet-Cookie": "d", "Y: z": "e",
        "Content-Length": "1", "Transfer-Encoding": "chunked",
      ]
      try await serve(respond: Self.always(.text("body", headers: headers))) { server in
        let response = try await server.get("/")
        #expect(response.headers["policy"] == "a;  Set-Cookie: b  c")
        #expect(
          response.headers.keys.sorted() == ["content-length", "content-type", "date", "policy"])
        #expect(response.text == "body")
      }
    }
  }
#endif
