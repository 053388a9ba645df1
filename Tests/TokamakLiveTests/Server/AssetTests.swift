#if LiveServer
  import Testing

  @testable import TokamakLiveServer

  extension LiveServerTests {
    private static let date = "Sun, 06 Nov 1994 08:49:37 GMT"
    private static let earlier = "Sun, 06 Nov 1994 08:49:36 GMT"

    @Test func aHostThatIsNotTheAppsGetsNeitherPagesNorAssets() async throws {
      let assets = try TemporaryAssets(["a.txt": "private"])
      var options = LiveOptions()
      options.onProblem = problems.add
      let app = LiveApp(title: "", options: options) { _ in TextNode.node("private") }
      let server = try LiveServer(app, port: 0, assets: assets.folder)
      for (host, status) in [("localhost", 200), ("other.example", 403)] {
        for target in ["/", "/assets/a.txt"] {
          let client = try RawClient(port: try #require(server.url.port))
          try await client.send("GET \(target) HTTP/1.1\r\nHost: \(host)\r\n\r\n")
          let response = try await client.response()
          #expect(response.status == status && response.text.contains("private") == (status == 200))
        }
      }
      await server.stop()
    }

    @Test func anAssetOfAnyTypeIsServed() async throws {
      let types = [
        "a.mjs": "text/javascript; charset=utf-8", "a.wasm": "application/wasm",
        "a.csv": "text/csv; charset=utf-8", "a.mp4": "video/mp4", "b/c.d/A.PNG": "image/png",
        "a.unknown": "application/octet-stream", "c.css/none": "application/octet-stream",
        "é +%?.txt": "text/plain; charset=utf-8",
      ]
      let assets = try TemporaryAssets(types.merging(["empty": ""]) { $1 })
      try await serve(assets: assets.folder) { server in
        for (name, type) in types {
          let path = try #require(
            name.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed))
          let response = try await server.get("/assets/\(path)?v=1")
          #expect(response.status == 200 && response.text == type, "\(name)")
          #expect(response.headers["content-type"] == type)
          #expect(response.headers["x-content-type-options"] == "nosniff")
        }
        #expect(try await server.get("/assets/empty").headers["content-length"] == "0")
        #expect(try await server.get("/assetsx").text == "/assetsx")
      }
    }

    @Test func nothingHiddenOrOutsideTheFolderIsServed() async throws {
      let assets = try TemporaryAssets([
        "a.txt": "a", "sub/b.txt": "b", ".env": "", ".git/config": "", "sub/.key": "",
        ".\u{301}x": "", "../secret": "", "../public-not/secret": "",
      ])
      let links = [
        "out": "../secret", "absolute": assets.outside.path + "/secret", "up": "..",
        "sibling": "../public-not/secret", "hidden": ".env", "loop": "loop", "device": "/dev/null",
        "in.txt": "sub/b.txt", "folder": "sub", "round.txt": "../public/a.txt", "self": ".",
      ]
      for (name, destination) in links { try assets.link(name, to: destination) }
      try #require(mkfifo(assets.path("fifo"), 0o600) == 0)
      let refused = [
        "", "none", "sub", "sub/", "a.txt/", "/a.txt", "./a.txt", ".env", "%2eenv", ".git/config",
        "sub/.key", "sub%2F.key", ".%CC%81x", "../secret", "%2e%2e/secret", ".%2E/secret",
        "..%2Fsecret", "sub/../a.txt", "sub%2F..%2F..%2Fsecret", "..%5Csecret", "%252e%252e/secret",
        "%c0%ae%c0%ae/secret", "a.txt%00", "a.txt%00.png", "%", "out", "absolute", "up/secret",
        "sibling", "hidden", "loop", "device", "fifo", "self", String(repeating: "a", count: 5_000),
      ]
      try await serve(assets: assets.folder) { server in
        let client = try server.dial()
        for path in refused {
          #expect(try await client.ask("/assets/" + path).status == 404, "\(path)")
        }
        for (path, text) in ["in.txt": "b", "folder/b.txt": "b", "round.txt": "a"] {
          #expect(try await client.ask("/assets/" + path).text == text)
        }
        #expect(requests.drain().isEmpty)
      }
    }

    @Test func anAssetRevalidates() async throws {
      let assets = try TemporaryAssets(["a.txt": "first"])
      try await serve(assets: assets.folder) { server in
        let client = try server.dial()
        let first = try await client.ask("/assets/a.txt")
        let tag = try #require(first.headers["etag"])
        #expect(first.headers["last-modified"] == Self.date)
        #expect(first.headers["cache-control"] == "no-cache")
        let cases: [([String], Int)] = [
          (["If-None-Match: \(tag)"], 304), (["If-None-Match: \"x\", W/\(tag)"], 304),
          (["If-None-Match: *"], 304), (["If-None-Match: \"x\""], 200),
          (["If-Modified-Since: \(Self.date)"], 304), (["If-Modified-Since: \(Self.earlier)"], 200),
          (["If-Modified-Since: Sunday, 06-Nov-94 08:49:37 GMT"], 304),
          (["If-Modified-Since: Sun Nov  6 08:49:37 1994"], 304),
          (["If-Modified-Since: soon"], 200),
          (["If-None-Match: \"x\"", "If-Modified-Since: \(Self.date)"], 200),
          (["If-None-Match: \(tag)", "Range: bytes=0-1"], 304),
          (["If-Match: \(tag)"], 200), (["If-Match: W/\(tag)"], 412),
          (["If-Unmodified-Since: \(Self.date)"], 200),
          (["If-Unmodified-Since: \(Self.earlier)"], 412),
        ]
        for (lines, status) in cases {
          let response = try await client.ask("/assets/a.txt", lines)
          #expect(response.status == status, "\(lines)")
          guard status == 304 else { continue }
          #expect(
            response.headers["etag"] == tag && response.headers["cache-control"] == "no-cache")
          #expect(response.headers["content-length"] ?? "5" == "5")
        }
        // The size and the time of modification stay. The time of change has a coarse clock.
        try await Self.eventually {
          try assets.write(Array("later".utf8), to: "a.txt")
          return try await client.ask("/assets/a.txt", ["If-None-Match: \(tag)"]).text == "later"
        }
      }
    }

    @Test func aRangeOfAnAssetIsServed() async throws {
      let assets = try TemporaryAssets(["a": "0123456789"])
      let huge = "99999999999999999999999"
      try await serve(assets: assets.folder) { server in
        let client = try server.dial()
        func ask(_ range: String, _ lines: String...) async throws -> String {
          let response = try await client.ask("/assets/a", ["Range: \(range)"] + lines)
          let text = response.status == 416 ? "" : response.text
          return "\(response.status) \(response.headers["content-range"] ?? "") \(text)"
        }
        let (whole, outside) = ("200  0123456789", "416 bytes */10 ")
        let cases = [
          "bytes=2-4": "206 bytes 2-4/10 234", "Bytes=9-9": "206 bytes 9-9/10 9",
          "bytes=7-": "206 bytes 7-9/10 789", "bytes=-3": "206 bytes 7-9/10 789",
          "bytes=8-\(huge)": "206 bytes 8-9/10 89", "bytes=-\(huge)": "206 bytes 0-9/10 0123456789",
          "bytes=10-": outside, "bytes=\(huge)-": outside, "bytes=-0": outside,
          "bytes=4-2": whole, "bytes=0-1,4-5": whole, "bytes=+1-2": whole, "bytes=-": whole,
          "bytes=": whole, "lines=1-2": whole,
        ]
        for (range, answer) in cases { #expect(try await ask(range) == answer, "\(range)") }

        let head = try await client.ask("/assets/a", ["Range: bytes=2-4"], method: "HEAD")
        #expect(head.status == 200 && head.headers["content-length"] == "10")
        #expect(head.headers["accept-ranges"] == "bytes")
        let tag = try #require(head.headers["etag"])
        for validator in [tag, Self.date] {
          #expect(try await ask("bytes=2-4", "If-Range: \(validator)") == "206 bytes 2-4/10 234")
        }
        for validator in ["W/" + tag, "\"x\"", Self.earlier] {
          #expect(try await ask("bytes=20-", "If-Range: \(validator)") == whole)
        }
      }
    }

    @Test(arguments: [nil, false])
    func aLargeAssetIsStreamed(usesEpoll: Bool?) async throws {
      let (assets, bytes) = (try TemporaryAssets(), Self.noise(300_001))
      try assets.write(bytes, to: "film.mp4")
      try await serve(assets: assets.folder, usesEpoll: usesEpoll) { server in
        let (older, client) = (try server.dial(), try server.dial())
        #expect(try await client.ask("/assets/film.mp4").body == bytes)
        let part = try await client.ask("/assets/film.mp4", ["Range: bytes=70001-250000"])
        #expect(part.body == Array(bytes[70_001...250_000]))

        // No memory would hold this file, most of which is a hole.
        try #require(truncate(assets.path("film.mp4"), 1 << 40) == 0)
        try await client.send(RawClient.request("/assets/film.mp4"))
        #expect(try await client.response(hasBody: false).headers["content-length"] == "\(1 << 40)")
        #expect(try await client.take(bytes.count) == bytes)
        try await server.expectRest()
        try #require(truncate(assets.path("film.mp4"), 0) == 0)
        #expect(try await client.rest().count < 64 << 20)
        // Behind an older connection, libmicrohttpd overlooks one whose body has failed.
        try await server.expect { $0.connections == 1 }
        #expect(try await older.ask("/").status == 200)
      }
    }
  }
#endif
