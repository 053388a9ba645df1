import Foundation

/// What a visitor asks for.
public struct LiveRequest: Equatable, Sendable {
  /// The path and the query with their escapes, such as `/items/3?tab=notes`.
  public let target: String
  /// By their names in lower case. In a session they are those of the request that opened it.
  public let headers: [String: String]

  /// Creates a request from what a server has read.
  public init(target: String, headers: [String: String] = [:]) {
    self.target = target
    self.headers = Dictionary(headers.map { ($0.lowercased(), $1) }) { first, _ in first }
  }

  private var parts: [Substring] {
    target.split(separator: "?", maxSplits: 1, omittingEmptySubsequences: false)
  }

  /// With its percent escapes decoded.
  public var path: String { parts[0].decoded }

  /// The fields after the `?`, decoded as a form's are.
  public var query: FormFields {
    let fields: [Substring] = parts.dropFirst().flatMap { $0.split(separator: "&") }
    return FormFields(
      inTurn: fields.flatMap { field in
        let pair: [Substring] = field.split(
          separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        return (pair + [""]).prefix(2).map { $0.replacing("+", with: " ").decoded }
      })
  }

  /// The same visitor at another address, or nil if that is not one on this site.
  func moved(to address: String) -> LiveRequest? {
    // A browser reads a backslash as a slash, and skips tabs and line feeds.
    let bytes: String.UTF8View = address.utf8
    guard bytes.first == UInt8(ascii: "/"), !"/\\".utf8.contains(bytes.dropFirst().first ?? 0),
      bytes.allSatisfy({ $0 >= 0x20 })
    else { return nil }
    return LiveRequest(target: String(address.prefix { $0 != "#" }), headers: headers)
  }
}

extension Substring {
  fileprivate var decoded: String { removingPercentEncoding ?? String(self) }
}

/// What a server is to send for a ``LiveRequest``.
public struct LiveResponse: Sendable {
  /// The HTTP status.
  public let status: Int
  /// All but the length.
  public let headers: [String: String]
  /// The content.
  public let body: [UInt8]
}
