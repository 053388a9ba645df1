#if LiveServer
  import Testing

  @testable import TokamakLiveServer

  extension LiveServerTests {
    private static let prose = String(repeating: "Some text to compress. ", count: 5_000)

    @Test func aPageIsCompressedIfTheClientAllowsIt() async throws {
      let cases = [
        "gzip": true, "br, GZIP;q=0.5": true, "*": true, "x-gzip": true, "gzip ; q=0.001": true,
        "gzip;q=0": false, "gzip; Q=0.000, *": false, "*;q=0": false, "br": false, "": false,
        "gzip;q=0.5, identity": false, "notgzip": false,
      ]
      try await serve(respond: Self.always(.text(Self.prose, headers: ["vary": "Cookie"]))) {
        server in
        for (accepted, isCompressed) in cases {
          let response = try await server.get("/", "Accept-Encoding: \(accepted)")
          #expect(
            response.headers["content-encoding"] == (isCompressed ? "gzip" : nil), "\(accepted)")
          #expect(response.headers["vary"] == "Cookie, Accept-Encoding")
          #expect(
            try (isCompressed ? response.gunzipped() : response.body) == Array(Self.prose.utf8))
        }
        #expect(try await server.get("/").text == Self.prose)
      }
    }

    @Test func aCompressedPageHasARandomLengthAndTheScriptHasNot() async throws {
      let app = LiveApp(title: "") { _ in TextNode.node("Hello") }
      let page = await app.respond(to: LiveRequest(target: "/", headers: ["Host": "localhost"]))
      let source = String(decoding: page.body, as: UTF8.self).firstMatch(of: #/src="([^"]+)"/#)
      let script = String(try #require(source).1)
      let respond: Listener.Respond = { $0.path == "/" ? page : await app.respond(to: $0) }
      try await serve(respond: respond) { server in
        for (target, isRandom) in [("/", true), (script, false)] {
          let plain = try await server.get(target).body
          var lengths: Set<Int> = []
          for _ in 0..<10 {
            let response = try await server.get(target, "Accept-Encoding: gzip")
            #expect(try response.gunzipped() == plain)
            lengths.insert(response.body.count)
          }
          #expect((lengths.count > 1) == isRandom)
        }
      }
    }

    @Test func aTextAssetIsCompressedButNeverARangeOfIt() async throws {
      let assets = try TemporaryAssets(["a.css": Self.prose, "a.png": Self.prose])
      let gzip = "Accept-Encoding: gzip"
      try await serve(assets: assets.folder) { server in
        let (plain, packed) = (
          try await server.get("/assets/a.css"), try await server.get("/assets/a.css", gzip)
        )
        #expect(try packed.gunzipped() == plain.body && plain.text == Self.prose)
        #expect([plain, packed].allSatisfy { $0.headers["vary"] == "Accept-Encoding" })
        let tag = try #require(packed.headers["etag"])
        #expect(tag != plain.headers["etag"])
        let cached = try await server.get("/assets/a.css", gzip, "If-None-Match: \(tag)")
        #expect(cached.status == 304 && cached.headers["vary"] == "Accept-Encoding")
        #expect(try await server.get("/assets/a.css", "If-None-Match: \(tag)").status == 200)
        let head = try await server.get("/assets/a.css", gzip, method: "HEAD")
        #expect(head.headers["content-length"] == "\(packed.body.count)")

        let part = try await server.get("/assets/a.css", gzip, "Range: bytes=0-3")
        #expect(part.text == "Some" && part.headers["content-encoding"] == nil)
        #expect(try await server.get("/assets/a.png", gzip).text == Self.prose)

        try assets.write(Array((Self.prose + "more").utf8), to: "a.css")
        #expect(
          try await server.get("/assets/a.css", gzip).gunzipped().suffix(4)
            == [UInt8]("more".utf8)[...])
      }
    }

    @Test func theCacheCompressesOnceAndDropsTheLeastRecentlyUsed() {
      let cache = GzipCache<String>(limit: 250_000)
      for key in ["a", "b", "a", "c", "a", "b"] {
        _ = cache.gzip(for: key, keySize: 100_000) {
          log.add(key)
          return [1, 2, 3]
        }
      }
      #expect(log.take() == "a b c b")
    }
  }
#endif
