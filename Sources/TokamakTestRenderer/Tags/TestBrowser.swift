@_spi(Testing) import TokamakLive

/// Visits a `LiveApp` with no browser and no server. It keeps cookies, and follows links, forms and
/// redirects. Its page is a ``TestRenderer``'s, and is no session of the app.
public final class TestBrowser {
  private static var mostRedirects: Int { 20 }

  /// The path and the query of the page, or the URL of another site that it has been sent to.
  public private(set) var address: String = "/"
  /// The last one, also if it was a download and the page has stayed.
  public private(set) var response: LiveResponse = LiveResponse(status: 204)
  /// By their names. They go with every request, whatever their paths.
  public private(set) var cookies: [String: String]
  /// Holds the page, and has the keyboard. It is empty if the response was no live page.
  public private(set) var page: TestRenderer
  private let app: LiveApp
  private let responder: LiveApp.Responder?
  private let headers: [String: String]
  private let errands: Errands = Errands()
  private let source: PageSource
  /// One for all pages, so that the next page's turns also run those that the last has left.
  private let scheduler: ManualScheduler = ManualScheduler()

  /// Opens an address, and waits for its data.
  ///
  /// - Parameters:
  ///   - app: Its `onProblem` gets what fails in a first response.
  ///   - address: A path on the site.
  ///   - headers: For every request. A `Cookie` header gives the first ``cookies``.
  ///   - responder: What the app's server has for plain HTTP.
  public nonisolated(nonsending) init(
    _ app: LiveApp, at address: String = "/", headers: [String: String] = [:],
    responder: LiveApp.Responder? = nil
  ) async throws {
    (self.app, self.responder) = (app, responder)
    let first: LiveRequest = LiveRequest(target: "", headers: headers)
    (self.headers, cookies) = (first.headers.filter { $0.key != "cookie" }, first.cookies)
    page = Self.emptyPage(on: scheduler, telling: errands)
    source = PageSource(of: app) { [errands] address, keepsState in
      errands.add(
        Errands.Errand(request: LiveRequest(target: address), keepsState: keepsState))
    }
    try await open(address)
  }

  /// A page that goes reports the errors of its actions, in turns that nobody else could run.
  deinit {
    page = Self.emptyPage(on: scheduler, telling: errands)
    scheduler.runAll()
  }

  /// That of the ``response``.
  public var status: Int { response.status }

  /// Loads an address afresh, and waits for its data.
  public nonisolated(nonsending) func open(_ address: String) async throws {
    errands.add(Errands.Errand(request: LiveRequest(target: address), keepsState: false))
    try await settle()
  }

  /// Waits as ``TestRenderer/settle(timeout:)`` does, and goes where a link, a form or the page has led.
  ///
  /// - Parameter timeout: Nil is the app's `loadingDeadline`.
  public nonisolated(nonsending) func settle(timeout: Duration? = nil) async throws {
    let timeout: Duration = timeout ?? app.options.loadingDeadline
    for _ in 0...Self.mostRedirects {
      // A status that an action has thrown is reported when its page goes. It has been followed by then.
      do { try await page.settle(timeout: timeout) } catch is PageStatus { continue }
      guard let errand = errands.take() else { return }
      try await load(errand)
    }
    throw TestFailure(problem: "The page at \(address) keeps leading to another.", tree: nil)
  }

  private nonisolated(nonsending) func load(_ errand: Errands.Errand) async throws {
    var (asked, keepsState, base): (LiveRequest, Bool, String) = (
      errand.request, errand.keepsState, address
    )
    for _ in 0...Self.mostRedirects {
      guard let target = Self.target(of: asked.target, from: base) else {
        (address, page) = (asked.target, Self.emptyPage(on: scheduler, telling: errands))
        return
      }
      let sent: LiveRequest = request(asked, at: target)
      // A session asks only the page's closure, and has the browser load what is no page.
      if keepsState {
        response = await app.respond(to: sent)
        keepsState = response.isLivePage || status == 303
      }
      if !keepsState { response = await app.respond(to: sent, first: responder) }
      for cookie in response.cookies {
        cookies[cookie.name] = cookie.maxAge.map { $0 > .zero } == false ? nil : cookie.value
      }
      let lines: [String: String] = LiveRequest(target: "", headers: response.headers).headers
      guard let location = lines["location"], (300..<400).contains(status) else {
        guard status != 204, lines["content-disposition"]?.hasPrefix("attachment") != true else {
          return
        }
        if !keepsState { page = Self.emptyPage(on: scheduler, telling: errands) }
        address = target
        if response.isLivePage {
          page.render(source.node(for: request(LiveRequest(target: ""), at: target)))
        }
        return
      }
      let isRepeated: Bool = status == 307 || status == 308
      asked = LiveRequest(
        method: isRepeated ? asked.method : "GET", target: location,
        headers: isRepeated ? asked.headers : [:],
        body: isRepeated ? asked.body : [])
      base = target
    }
    throw TestFailure(problem: "\(errand.request.target) redirects without end.", tree: nil)
  }

  private func request(_ asked: LiveRequest, at target: String) -> LiveRequest {
    var all: [String: String] = headers.merging(asked.headers) { $1 }
    let pairs: [String] = cookies.map {
      "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")"
    }
    if !pairs.isEmpty { all["cookie"] = pairs.joined(separator: "; ") }
    return LiveRequest(method: asked.method, target: target, headers: all, body: asked.body)
  }

  /// Nil for an address on another site.
  private static func target(of reference: String, from base: String) -> String? {
    guard !reference.isEmpty else { return base }
    let site: String = "http://site.invalid"
    guard
      let url = URL(
        string: reference, relativeTo: URL(string: site + (base.hasPrefix("/") ? base : "/"))),
      url.absoluteString.hasPrefix(site + "/")
    else { return nil }
    return String(url.absoluteString.dropFirst(site.count).prefix { $0 != "#" })
  }

  private static func emptyPage(on scheduler: ManualScheduler, telling errands: Errands)
    -> TestRenderer
  {
    let page: TestRenderer = TestRenderer(
      Null.node(), scheduler: scheduler,
      onError: { if !($0 is PageStatus) { printToStandardError("error: \($0)") } })
    page.rootTarget.host.peer.browser = errands
    return page
  }
}

extension TestBrowser: ViewSearching {
  /// The page as indented text, one view a line.
  public var snapshot: String { page.snapshot }

  public func findAll(where isMatch: (TestView) -> Bool) -> [TestView] {
    page.findAll(where: isMatch)
  }
}
