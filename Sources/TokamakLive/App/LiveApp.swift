@_exported import TokamakTags

/// Components that run on a server, with one root for each visitor, and show in a browser.
///
/// A server gives it each request through ``respond(to:first:)``, and each WebSocket through
/// ``connect(_:request:assetsPath:)``.
public final class LiveApp: Sendable {
  let site: Site

  /// Answers a request without a page, or gives nil to leave it to the app. It may throw a ``PageStatus``.
  ///
  /// It sees no WebSocket and no link that a session follows, so it cannot keep a visitor from a page.
  public typealias Responder = @Sendable (LiveRequest) async throws -> LiveResponse?

  init(_ site: Site) { self.site = site }

  /// The limits and policies, of which a server enforces the size of a message as it reads one.
  public var options: LiveOptions { site.options }

  /// The sessions that exist, those that wait to be resumed included.
  public var sessionCount: Int { site.registry.count }

  /// A page as plain HTML with its data, the script, or the status that says why there is neither.
  /// It starts no session. Cancel its task when the visitor leaves, which cancels the page's loads.
  public func respond(to request: LiveRequest) async -> LiveResponse {
    await respond(to: request, first: nil)
  }

  /// The same, but `responder` is asked ahead of the pages, unless the request is refused.
  public func respond(to request: LiveRequest, first responder: Responder?) async -> LiveResponse {
    if let refusal = refusal(of: request) { return refusal }
    if request.path != Script.path, let responder,
      let own = await site.response(to: request, from: responder)
    {
      return own
    }
    guard request.method == "GET" || request.method == "HEAD" else {
      return LiveResponse(405, "A page takes only GET and HEAD.", headers: ["Allow": "GET, HEAD"])
    }
    guard request.path == Script.path else { return await site.firstResponse(to: request) }
    let isCurrent: Bool = request.target.hasSuffix("?" + Script.version)
    return LiveResponse(
      200, type: "text/javascript", Script.bytes,
      headers: isCurrent ? ["Cache-Control": "public, max-age=31536000, immutable"] : [:])
  }

  /// The answer to a request whose `Host` is not one of the app's, which another site has posted, or whose
  /// body is too large. It is nil for any other.
  ///
  /// ``respond(to:first:)`` asks this itself. A server asks it before it gives out a file.
  public func refusal(of request: LiveRequest) -> LiveResponse? {
    func refuse(_ status: Int, _ reason: String) -> LiveResponse {
      site.report(.refusal, reason)
      return LiveResponse(status, reason)
    }
    guard site.origins.allowsHost(of: request) else {
      return refuse(
        403,
        """
        This server does not answer to the host \(request.quotedHeader("host")). \
        Name the site in LiveOptions.origins.
        """)
    }
    guard
      request.isSafe || site.origins.allowsChange(by: request)
        || options.crossSitePaths.contains(request.path)
    else {
      return refuse(
        403,
        """
        A page from \(request.quotedHeader("origin")) may not post to \(request.quotedPath). \
        See LiveOptions.origins and LiveOptions.crossSitePaths.
        """)
    }
    guard request.body.count > options.maximumBodySize else { return nil }
    return refuse(413, "The body is larger than LiveOptions.maximumBodySize.")
  }

  /// Takes on a WebSocket that has just been opened, at any path.
  ///
  /// - Parameters:
  ///   - transport: Its sending side.
  ///   - request: The one that opened it. Its `Origin` and `Host` headers are checked.
  ///   - assetsPath: The beginning of the paths that the server answers without the app, such as
  ///     `/assets/`. A link to one is loaded by the browser.
  /// - Returns: Where to pass its messages and its end. If it is refused, the transport has been
  ///   closed with the reason.
  public func connect(
    _ transport: some LiveTransport, request: LiveRequest, assetsPath: String? = nil
  ) -> LiveConnection {
    LiveConnection(transport, request: request, assetsPath: assetsPath, site: site)
  }

  /// Ends every session, for a server that stops, and returns when their cleanups have run and
  /// their actions have ended, or ``LiveOptions/stoppingDeadline`` has passed. Their pages try to
  /// connect again.
  public func endSessions() async {
    await end(site.registry.all, because: .stopping)
    await site.waitForLastActions()
  }

  /// Ends the sessions of a visitor who signs out, in every tab, and returns when their cleanups have run.
  /// Their pages load again, and keep nothing that was typed.
  ///
  /// - Parameter matches: Gets the request of each session, with the cookies of its latest connection.
  public func endSessions(where matches: @escaping @Sendable (LiveRequest) -> Bool) async {
    await end(site.registry.all(where: matches), because: .signedOut)
  }

  private func end(_ sessions: [Session], because closing: Closing) async {
    await withDiscardingTaskGroup { group in
      for session in sessions {
        group.addTask {
          await withCheckedContinuation { ended in session.end(closing) { ended.resume() } }
        }
      }
    }
  }
}
