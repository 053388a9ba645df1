/// A cookie for ``LiveResponse/setting(_:)``. Its value may be any text.
public struct Cookie: Equatable, Sendable {
  /// With which requests from other sites a browser sends it.
  public enum SameSite: String, Sendable {
    /// None.
    case strict = "Strict"
    /// Links that lead here.
    case lax = "Lax"
    /// All. The cookie is then always `Secure`, as browsers require.
    case none = "None"
  }

  /// Letters, digits and `-._~`. Anything else is escaped, and comes back so.
  public let name: String
  /// It is escaped in the header, and comes back as it was in ``LiveRequest/cookies``.
  public let value: String
  /// How long a browser keeps it. Nil is until the browser closes, and zero removes it.
  public let maxAge: Duration?
  /// The beginning of the paths that get it.
  public let path: String
  /// Whether scripts are kept from reading it.
  public let isHTTPOnly: Bool
  /// With which requests from other sites a browser sends it.
  public let sameSite: SameSite
  /// Whether it travels only over HTTPS. Nil means so if ``LiveOptions/origins`` names the request's host
  /// with `https`.
  public internal(set) var isSecure: Bool?

  /// Creates a cookie.
  public init(
    _ name: String, _ value: String, maxAge: Duration? = nil, path: String = "/",
    isHTTPOnly: Bool = true, sameSite: SameSite = .lax, isSecure: Bool? = nil
  ) {
    (self.name, self.value, self.maxAge, self.path) = (name, value, maxAge, path)
    (self.isHTTPOnly, self.sameSite, self.isSecure) = (isHTTPOnly, sameSite, isSecure)
  }

  var header: String {
    let parts: [String?] = [
      "\(name.percentEncoded())=\(value.percentEncoded())",
      "Path=\(path.percentEncoded(keeping: "-._~/%"))",
      maxAge.map { "Max-Age=\(max($0.components.seconds, 0))" }, isHTTPOnly ? "HttpOnly" : nil,
      "SameSite=\(sameSite.rawValue)", isSecure == true || sameSite == .none ? "Secure" : nil,
    ]
    return parts.compactMap { $0 }.joined(separator: "; ")
  }
}
