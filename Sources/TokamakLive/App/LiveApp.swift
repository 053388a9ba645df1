@_exported import TokamakTags

/// Components that run on a server, with one root for each visitor, and show in a browser.
///
/// A server gives it each GET request through ``respond(to:)``, and each WebSocket through
/// ``connect(_:request:)``.
public final class LiveApp: Sendable {
  private let site: Site

  /// Creates an app. Both closures are called on any thread.
  ///
  /// - Parameters:
  ///   - options: Limits and policies.
  ///   - document: Gives the head of the page. A navigation changes only its title.
  ///   - page: Gives the body for an address, or nil if there is none. It is called again on each
  ///     navigation, and components that stay keep their state.
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    self.init(Site(options: options, runtime: Site.Runtime(), document: document, page: page))
  }

  /// Creates an app whose pages have the default head.
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }

  init(_ site: Site) { self.site = site }

  /// The limits and policies, of which a server enforces the size of a message as it reads one.
  public var options: LiveOptions { site.options }

  /// The sessions that exist, those that wait to be resumed included.
  public var sessionCount: Int { site.registry.count }

  /// A page as plain HTML with its data, the script, or a status of 404 or 500. It starts no
  /// session.
  public func respond(to request: LiveRequest) async -> LiveResponse {
    if request.path == Script.path {
      let isCurrent: Bool = request.target.hasSuffix("?" + Script.version)
      return LiveResponse(
        200, type: "text/javascript", Script.bytes,
        headers: ["Cache-Control": isCurrent ? "public, max-age=31536000, immutable" : "no-store"])
    }
    guard let node = site.page(request) else {
      return LiveResponse(404, type: "text/plain", Array("There is no such page.\n".utf8))
    }
    let nonce: String = unguessableText()
    let options: HTMLOptions = HTMLOptions(
      nonce: nonce, deadline: site.options.loadingDeadline,
      onWarning: { [site] in site.report(.warning, $0.description) })
    var body: [UInt8] = []
    do {
      let page: AnyNode = PageFrame.html(node, in: site.document(request), nonce: nonce)
      try await HTMLStream(page, options: options).send { body += $0 }
    } catch {
      if !(error is CancellationError) { site.report(.error, "\(error)") }
      return LiveResponse(500, type: "text/plain", Array("The page failed.\n".utf8))
    }
    return LiveResponse(
      200, type: "text/html", body,
      headers: [
        "Cache-Control": "no-store",
        "Content-Security-Policy": site.options.contentSecurityPolicy(nonce),
      ])
  }

  /// Takes on a WebSocket that `request` has just opened, at any path. Its `Origin` and `Host`
  /// headers are checked.
  ///
  /// - Returns: Where to pass its messages and its end. If it is refused, the transport has been
  ///   closed with the reason.
  public func connect(_ transport: some LiveTransport, request: LiveRequest) -> LiveConnection {
    LiveConnection(transport, request: request, site: site)
  }

  /// Ends every session, for a server that stops, and returns when their cleanups have run. Their
  /// pages try to connect again.
  public func endSessions() async {
    await withDiscardingTaskGroup { group in
      for session in site.registry.all {
        group.addTask {
          await withCheckedContinuation { ended in session.end(.stopping) { ended.resume() } }
        }
      }
    }
  }
}

extension LiveResponse {
  fileprivate init(_ status: Int, type: String, _ body: [UInt8], headers: [String: String] = [:]) {
    let common: [String: String] = [
      "Content-Type": type + "; charset=utf-8", "X-Content-Type-Options": "nosniff",
    ]
    self.init(status: status, headers: common.merging(headers) { $1 }, body: body)
  }
}
