import Foundation

/// Decides which requests an app answers, by their `Host` and `Origin` headers.
///
/// Whoever owns a name can point it at this server, and a page under that name can then read all
/// that the server gives. That is DNS rebinding. Nobody can do so with `localhost` or with an IP
/// address, so those are always answered, and any other name only if `LiveOptions.origins` has it.
struct OriginPolicy: Sendable {
  /// As a browser writes them.
  private var origins: Set<String> = []
  private var hostNames: Set<String> = []
  private var secureHostNames: Set<String> = []

  /// - Parameter warn: Is told of each origin that no browser would send.
  init(_ named: Set<String>, warn: (String) -> Void) {
    for text in named {
      let url: URLComponents? = URLComponents(string: text.lowercased())
      guard let url, let scheme = url.scheme, let host = url.encodedHost, !host.isEmpty else {
        origins.insert(text.lowercased())
        warn(
          """
          \(String(reflecting: text)) in LiveOptions.origins is no origin. Write the scheme too, \
          as in "https://example.org".
          """)
        continue
      }
      let port: Int? = url.port == ["http": 80, "https": 443][scheme] ? nil : url.port
      origins.insert("\(scheme)://\(host)\(port.map { ":\($0)" } ?? "")")
      hostNames.insert(host)
      if scheme == "https" { secureHostNames.insert(host) }
    }
  }

  /// Whether to give a page or a file. A request with no `Host` does not come from a browser.
  func allowsHost(of request: LiveRequest) -> Bool {
    guard let name = Self.hostName(of: request) else { return true }
    return name == "localhost" || name.hasSuffix(".localhost") || Self.isIPAddress(name)
      || hostNames.contains(name)
  }

  /// Whether to accept a WebSocket, which a page of any site may try to open.
  func allowsSocket(_ request: LiveRequest) -> Bool {
    guard let origin = request.headers["origin"]?.lowercased() else { return false }
    guard origins.isEmpty else { return origins.contains(origin) }
    guard let host = request.headers["host"]?.lowercased() else { return false }
    return ["http://", "https://"].contains { $0 + host == origin } && allowsHost(of: request)
  }

  /// Whether a request that may change something comes from one of the app's own pages. One with
  /// neither header is not a browser's, and so carries no visitor's cookies unasked.
  func allowsChange(by request: LiveRequest) -> Bool {
    let (site, origin): (String?, String?) = (
      request.headers["sec-fetch-site"], request.headers["origin"]?.lowercased()
    )
    if let origin, origins.contains(origin) { return true }
    // Browsers send this one only over HTTPS and to localhost. Another subdomain is `same-site`.
    if let site { return site == "same-origin" || site == "none" }
    return origin == nil || allowsSocket(request)
  }

  /// Whether visitors reach the request's host over HTTPS.
  func isSecure(_ request: LiveRequest) -> Bool {
    Self.hostName(of: request).map(secureHostNames.contains) == true
  }

  private static func hostName(of request: LiveRequest) -> String? {
    request.headers["host"].map { $0.lowercased() }.map { host in
      host.hasSuffix("]") ? host : String(host[..<(host.lastIndex(of: ":") ?? host.endIndex)])
    }
  }

  private static func isIPAddress(_ name: String) -> Bool {
    let isVersion6: Bool = name.hasPrefix("[") && name.hasSuffix("]")
    var address: in6_addr = in6_addr()
    return isVersion6
      ? inet_pton(AF_INET6, String(name.dropFirst().dropLast()), &address) == 1
      : inet_pton(AF_INET, name, &address) == 1
  }
}
