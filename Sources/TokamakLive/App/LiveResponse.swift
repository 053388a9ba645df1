/// What a server is to send for a ``LiveRequest``.
public struct LiveResponse: Sendable {
  /// The HTTP status.
  public let status: Int
  /// All but the length.
  public let headers: [String: String]
  /// The content.
  public let body: [UInt8]

  /// Creates a response.
  public init(status: Int, headers: [String: String], body: [UInt8]) {
    (self.status, self.headers, self.body) = (status, headers, body)
  }

  /// Text of some media type, which no cache keeps unless `headers` say so.
  init(_ status: Int, type: String, _ body: [UInt8], headers: [String: String] = [:]) {
    let common: [String: String] = [
      "Content-Type": type + "; charset=utf-8", "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-store",
    ]
    self.init(status: status, headers: common.merging(headers) { $1 }, body: body)
  }

  /// One line of plain text.
  init(_ status: Int, _ message: String, headers: [String: String] = [:]) {
    self.init(status, type: "text/plain", Array("\(message)\n".utf8), headers: headers)
  }
}
