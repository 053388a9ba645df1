/// What a connection brings to its session.
struct Greeting: Sendable {
  /// The headers of the connection, and the address that its page shows.
  let request: LiveRequest
  /// That of the page's Content-Security-Policy, which a script needs to run there.
  let nonce: String?
  /// The beginning of the paths that the server answers without the app.
  let assetsPath: String?
  /// Whether the page is as a first response left it.
  let hasFirstHTML: Bool

  /// Nil if the hello has no usable address or nonce.
  init?(_ hello: ClientMessage, of opening: LiveRequest, assetsPath: String?) {
    guard let request = opening.moved(to: hello[1]), hello[3].utf8.count <= 32,
      hello[3].allSatisfy({ $0.isASCII && $0.isHexDigit })
    else { return nil }
    (self.request, self.assetsPath) = (request, assetsPath)
    hasFirstHTML = hello[4] == "1"
    nonce = hello[3].isEmpty ? nil : hello[3]
  }
}
