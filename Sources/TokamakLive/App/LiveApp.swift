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
  ///   - document: Gives the head of the page. It is called again on each navigation.
  ///   - page: Gives the body for an address, or nil if there is none. It is called again on each
  ///     navigation, and components that stay keep their state.
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    self.init(Site(options: options, runtime: Runtime(), document: document, page: page))
  }

  /// Creates an app whose pages have the default head.
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }

  /// Creates an app whose pages are markup.
  @_disfavoredOverload
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) -> (some Markup)?
  ) {
    self.init(options: options, document: document) { request -> AnyNode? in
      page(request).map { AnyNode($0) }
    }
  }

  /// Creates an app whose pages are markup, and have the default head.
  @_disfavoredOverload
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) -> (some Markup)?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }

  init(_ site: Site) { self.site = site }

  /// The limits and policies, of which a server enforces the size of a message as it reads one.
  public var options: LiveOptions { site.options }

  /// The sessions that exist, those that wait to be resumed included.
  public var sessionCount: Int { site.registry.count }

  /// A page as plain HTML with its data, the script, or the status that says why there is neither.
  /// It starts no session. Cancel its task when the visitor leaves, which cancels the page's loads.
  public func respond(to request: LiveRequest) async -> LiveResponse {
    if let refusal = refusal(of: request) { return refusal }
    guard request.path == Script.path else { return await site.firstResponse(to: request) }
    let isCurrent: Bool = request.target.hasSuffix("?" + Script.version)
    return LiveResponse(
      200, type: "text/javascript", Script.bytes,
      headers: isCurrent ? ["Cache-Control": "public, max-age=31536000, immutable"] : [:])
  }

  /// The 403 for a request whose `Host` is not one of the app's, and nil for any other.
  ///
  /// ``respond(to:)`` asks this itself. A server asks it before it gives out a file.
  public func refusal(of request: LiveRequest) -> LiveResponse? {
    guard !site.origins.allowsHost(of: request) else { return nil }
    let reason: String = """
      This server does not answer to the host \(request.quotedHeader("host")). \
      Name the site in LiveOptions.origins.
      """
    site.report(.refusal, reason)
    return LiveResponse(403, reason)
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
    await withDiscardingTaskGroup { group in
      for session in site.registry.all {
        group.addTask {
          await withCheckedContinuation { ended in session.end(.stopping) { ended.resume() } }
        }
      }
    }
    await site.waitForLastActions()
  }
}
