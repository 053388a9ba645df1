import Foundation

/// What a server is to send for a ``LiveRequest``.
public struct LiveResponse: Sendable {
  /// The HTTP status.
  public let status: Int
  /// All but the length and the cookies. No value can end its line: a control character has become a
  /// space, and a header with an impossible name is left out.
  public private(set) var headers: [String: String]
  /// The content.
  public let body: [UInt8]
  /// Those that it sets.
  public private(set) var cookies: [Cookie] = []

  /// Whether it is a page that a session would adopt.
  @_spi(Testing) public internal(set) var isLivePage: Bool = false

  /// Creates a response.
  public init(status: Int, headers: [String: String] = [:], body: [UInt8] = []) {
    (self.status, self.body) = (status, body)
    self.headers = headers.filter(\.key.isHTTPToken).mapValues { value in
      String(decoding: value.utf8.map { $0 < 0x20 || $0 == 0x7F ? 0x20 : $0 }, as: UTF8.self)
    }
  }

  /// A 303 to an address on this site. For any other text, which may be a visitor's, it is a 400.
  public static func redirect(to address: String) -> LiveResponse {
    PageStatus.redirect(to: address).response
  }

  /// A 303 to another site.
  public static func redirect(to url: URL) -> LiveResponse { PageStatus.redirect(to: url).response }

  /// A file that a browser saves under `name`, and does not show. Both texts may be a visitor's.
  public static func download(
    _ body: [UInt8], name: String, type: String = "application/octet-stream"
  )
    -> LiveResponse
  {
    LiveResponse(
      status: 200,
      headers: [
        "Content-Type": type,
        "Content-Disposition": "attachment; filename*=UTF-8''\(name.percentEncoded())",
      ], body: body)
  }

  /// The same response, which also sets a cookie.
  public func setting(_ cookie: Cookie) -> LiveResponse {
    var response: LiveResponse = self
    response.cookies.append(cookie)
    return response
  }

  /// What a server sends: ``headers``, and a `Set-Cookie` for each cookie.
  public var headerLines: [(name: String, value: String)] {
    headers.map { ($0, $1) } + cookies.map { ("Set-Cookie", $0.header) }
  }

  /// Text of some media type, which no cache keeps unless `headers` say so.
  init(_ status: Int, type: String, _ body: [UInt8], headers: [String: String] = [:]) {
    self.init(status: status, headers: headers, body: body)
    self.headers["Content-Type"] = type + "; charset=utf-8"
    addDefaults(isHTTPS: false)
  }

  /// One line of plain text.
  init(_ status: Int, _ message: String, headers: [String: String] = [:]) {
    self.init(status, type: "text/plain", Array("\(message)\n".utf8), headers: headers)
  }

  /// Makes it safe wherever it does not say otherwise.
  mutating func addDefaults(isHTTPS: Bool) {
    for (name, value) in [("X-Content-Type-Options", "nosniff"), ("Cache-Control", "no-store")]
    where !headers.keys.contains(where: { $0.lowercased() == name.lowercased() }) {
      headers[name] = value
    }
    for index in cookies.indices { cookies[index].isSecure = cookies[index].isSecure ?? isHTTPS }
  }
}

extension String {
  /// Whether it may be the name of a header.
  @_spi(Server) public var isHTTPToken: Bool {
    !isEmpty
      && utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F && !#""(),/:;<=>?@[\]{}"#.utf8.contains($0) }
  }
}
