import Testing
import TokamakTestSupport

@testable import TokamakLive

struct PlainHTTPTests {
  let problems = Recorder<LiveProblem>()

  func app(_ change: (inout LiveOptions) -> Void = { _ in }) -> LiveApp {
    var options = LiveOptions()
    options.onProblem = problems.add
    change(&options)
    return LiveApp(title: "", options: options) { _ in p { "page" } }
  }

  @Test func aResponderGoesAheadOfThePages() async {
    let responder: LiveApp.Responder = { request in
      switch request.path {
      case "/echo": LiveResponse(status: 201, body: Array("\(request.form.all("a"))".utf8))
      case "/number": LiveResponse(status: try request.form.decode([String: Int].self)["a"] ?? 0)
      case "/gone": throw PageStatus(410)
      case "/fails": throw CancellationError()
      default: nil
      }
    }
    func post(_ path: String) async -> LiveResponse {
      await app().respond(
        to: LiveRequest(
          method: "POST", target: path,
          headers: ["Content-Type": "application/x-www-form-urlencoded; charset=UTF-8"],
          body: Array("a=1+%26%0D%0A2&a=%C3%A9".utf8)), first: responder)
    }
    let echo = await post("/echo")
    #expect(echo.status == 201 && String(decoding: echo.body, as: UTF8.self) == #"["1 &\n2", "é"]"#)
    #expect(echo.headers == ["Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"])
    for (path, status) in [("/number", 400), ("/gone", 410), ("/fails", 500), ("/", 405)] {
      #expect(await post(path).status == status)
    }
    #expect(await app().respond(to: LiveRequest(target: "/"), first: responder).status == 200)
    #expect(problems.drain().map(\.kind) == [.error])
  }

  @Test(arguments: [
    (["Sec-Fetch-Site": "same-origin"], true), (["Sec-Fetch-Site": "cross-site"], false),
    (["Sec-Fetch-Site": "same-site", "Origin": "http://localhost:81"], false),
    (["Origin": "http://localhost:80"], true), (["Origin": "http://elsewhere.example"], false),
    (["Origin": "null"], false), ([:], true),
  ]) func aPostFromAnotherSiteIsRefused(headers: [String: String], isAllowed: Bool) async {
    let app = app { $0.crossSitePaths = ["/open"] }
    for (method, path) in [("POST", "/"), ("DELETE", "/"), ("POST", "/open"), ("GET", "/")] {
      let request = LiveRequest(
        method: method, target: path, headers: headers.merging(["Host": "localhost:80"]) { $1 })
      let status = await app.respond(to: request) { _ in LiveResponse(status: 204) }.status
      #expect(status == (isAllowed || path == "/open" || method == "GET" ? 204 : 403))
    }
  }

  @Test func cookiesAreSafeUnlessToldOtherwiseAndKeepAnyText() async {
    let text = "a b;Domain=x\r\nSet-Cookie: é=\"%41"
    let app = app { $0.origins = ["https://shop.example"] }
    func lines(host: String) async -> [String] {
      await app.respond(to: LiveRequest(target: "/", headers: ["Host": host])) { _ in
        LiveResponse(status: 204).setting(Cookie("sid", text))
          .setting(
            Cookie(
              "theme", "", maxAge: .zero, path: "/a;b", isHTTPOnly: false, sameSite: .strict,
              isSecure: false))
      }.headerLines.filter { $0.name == "Set-Cookie" }.map(\.value)
    }
    let local = await lines(host: "localhost")
    let pair = String(local[0].prefix { $0 != ";" })
    #expect(
      local == [
        pair + "; Path=/; HttpOnly; SameSite=Lax",
        "theme=; Path=/a%3Bb; Max-Age=0; SameSite=Strict",
      ])
    #expect(await lines(host: "shop.example") == [local[0] + "; Secure", local[1]])
    #expect(
      LiveRequest(target: "/", headers: ["Cookie": "x=1=2; \(pair); sid=later"]).cookies == [
        "x": "1=2", "sid": text,
      ])
  }

  @Test func aVisitorsTextCannotLeaveItsHeader() {
    let response = LiveResponse(status: 200, headers: ["A": "1\r\nB: 2", "C\r\nD": "3"])
    #expect(response.headers == ["A": "1  B: 2"])
    #expect(
      LiveResponse.download([], name: "é\";\n.txt").headers["Content-Disposition"]
        == "attachment; filename*=UTF-8''%C3%A9%22%3B%0A.txt")
    #expect(LiveResponse.redirect(to: "/é?a=b c%20").headers["Location"] == "/%C3%A9?a=b%20c%20")
    for address in [
      "//other.example", "/\\other.example", "/\t/other.example", "https://other.example",
      "/\r\nA: 1", "",
    ] {
      #expect(LiveResponse.redirect(to: address).status == 400)
    }
    #expect(LiveResponse.redirect(to: URL(string: "https://other.example/")!).status == 303)
    #expect(LiveResponse.redirect(to: URL(string: "javascript:alert(1)")!).status == 400)
  }

  @Test func aPathMatchesWithParameters() {
    func match(_ target: String) -> [String?]? {
      LiveRequest(target: target).match("/é/:user/:id").map { [$0["user"], $0["id"]] }
    }
    #expect(match("/%C3%A9/a%2Fb/7?x=1") == ["a/b", "7"])
    #expect(["/é/a", "/é/a/", "/é/a/7/", "/e/a/7"].allSatisfy { match($0) == nil })
  }

  @Test func theSessionsOfOneVisitorCanBeEnded() async {
    let server = Server(body: { _ in Label.node("in") })
    let clients = ["a", "b", "a"].map { sid in
      let client = Client(of: server)
      client.connect(headers: sameOrigin.merging(["Cookie": "sid=\(sid)"]) { $1 })
      return client
    }
    let hasEnded = Store(false)
    Task { [app = server.app] in
      await app.endSessions { $0.cookies["sid"] == "a" }
      hasEnded.update { $0 = true }
    }
    while !hasEnded.value {
      server.scheduler.runAll()
      await Task.yield()
    }
    #expect(
      clients.map(\.closing) == [.signedOut, nil, .signedOut] && server.app.sessionCount == 1)
  }
}
