#if LiveServer
  import Foundation
  @_spi(Server) import TokamakLive

  /// The head of a request that is well formed and within the limits.
  struct HTTPRequest: Sendable {
    let method: String
    /// The path and the query, as they were sent.
    let target: String
    let version: String
    /// By their names in lower case. The lines of one name are joined in their order.
    let headers: [String: String]
    /// Nil for a body that comes in chunks.
    let bodySize: Int?

    /// Checks what libmicrohttpd has parsed. It lets through some requests that a proxy in front
    /// might read differently, and these are refused.
    init(_ head: RequestHead, limits: ServerLimits) throws(Refusal) {
      guard head.target.utf8.count <= limits.targetSize else {
        throw Refusal(414, "The address is longer than \(limits.targetSize) bytes.")
      }
      let size: Int = head.fields.reduce(0) { $0 + $1.name.utf8.count + $1.value.utf8.count + 4 }
      guard size <= limits.headersSize, head.fields.count <= limits.headerCount else {
        throw Refusal(
          431, "The headers pass \(limits.headersSize) bytes or \(limits.headerCount) lines.")
      }
      guard head.isIntact, head.target.utf8.allSatisfy({ $0 > 0x20 && $0 != 0x7F }),
        head.fields.allSatisfy({ $0.name.isHTTPToken && !$0.value.utf8.contains(0x0D) })
      else { throw Refusal(400, "The request is malformed.") }

      var headers: [String: String] = [:]
      for field in head.fields {
        let (name, value): (String, String) = (field.name.lowercased(), field.value.trimmingBlanks)
        guard name != "host" || headers[name] == nil else {
          throw Refusal(400, "The request has two Host headers.")
        }
        headers[name] = headers[name].map { $0 + (name == "cookie" ? "; " : ", ") + value } ?? value
      }
      guard headers["host"] != nil || head.version == "HTTP/1.0" else {
        throw Refusal(400, "The request has no Host header.")
      }
      let (host, target): (String?, String) = try Self.split(head.target)
      if let host { headers["host"] = host }
      (method, self.target, version, self.headers) = (head.method, target, head.version, headers)
      bodySize = try Self.bodySize(by: headers)
    }

    var hasBody: Bool { bodySize != 0 }
    var live: LiveRequest { live(body: []) }

    func live(body: [UInt8]) -> LiveRequest {
      LiveRequest(method: method, target: target, headers: headers, body: body)
    }

    /// The members of a header that is a list, in lower case.
    func list(_ name: String) -> [String] {
      headers[name]?.lowercased().members(partedBy: ",") ?? []
    }

    /// A server must accept a whole URL as the target, whose host then counts instead of the
    /// header.
    private static func split(_ target: String) throws(Refusal) -> (host: String?, target: String) {
      if target.utf8.first == UInt8(ascii: "/") { return (nil, target) }
      guard let scheme = ["http://", "https://"].first(where: target.lowercased().hasPrefix) else {
        throw Refusal(400, "The address must begin with a slash.")
      }
      let rest: Substring.UTF8View = target.utf8.dropFirst(scheme.utf8.count)
      let host: Substring.UTF8View = rest.prefix { !"/?".utf8.contains($0) }
      let path: Substring.UTF8View = rest.dropFirst(host.count)
      let slash: String = path.first == UInt8(ascii: "/") ? "" : "/"
      return (String(Substring(host)), slash + Substring(path))
    }

    private static func bodySize(by headers: [String: String]) throws(Refusal) -> Int? {
      switch (headers["content-length"], headers["transfer-encoding"]?.lowercased()) {
      case (nil, nil): return 0
      case (nil, "chunked"): return nil
      case (let length?, nil): if let size = Int(digits: length) { return size }
      default: break
      }
      throw Refusal(400, "The length of the body is unclear.")
    }
  }
#endif
