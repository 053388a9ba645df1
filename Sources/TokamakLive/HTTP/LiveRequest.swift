/// What a visitor asks for.
public struct LiveRequest: Equatable, Sendable {
  /// The path and the query with their escapes, such as `/items/3?tab=notes`.
  public let target: String
  /// By their names in lower case. In a session they are those of its latest connection.
  public let headers: [String: String]

  /// Such as `GET` or `POST`. A page's closure gets `GET`.
  public let method: String
  /// The content, of at most ``LiveOptions/maximumBodySize`` bytes.
  public let body: [UInt8]

  /// Creates a request from what a server has read.
  public init(
    method: String = "GET", target: String, headers: [String: String] = [:], body: [UInt8] = []
  ) {
    (self.method, self.target, self.body) = (method, target, body)
    // A session's requests then share one dictionary.
    let isLowerCase: Bool = headers.keys.allSatisfy { $0 == $0.lowercased() }
    self.headers =
      isLowerCase
      ? headers : Dictionary(headers.map { ($0.lowercased(), $1) }) { first, _ in first }
  }

  /// With its percent escapes decoded.
  public var path: String { Array(target.utf8).cut(at: "?").before.percentDecoded }

  /// The fields after the `?`, decoded as a form's are.
  public var query: FormFields { FormFields(encoded: Array(target.utf8).cut(at: "?").after) }

  /// The fields of a form that was posted in the usual encoding. Any other body gives none.
  public var form: FormFields {
    let type: String = headers["content-type"]?.lowercased() ?? ""
    return FormFields(encoded: type.hasPrefix("application/x-www-form-urlencoded") ? body[...] : [])
      .withPlainLineBreaks
  }

  /// By their names, with percent escapes decoded. Of two with one name, the first counts.
  public var cookies: [String: String] {
    let pairs: [(String, String)] = Array((headers["cookie"] ?? "").utf8)
      .split(separator: UInt8(ascii: ";")).map { pair in
        let (name, value): (ArraySlice<UInt8>, ArraySlice<UInt8>) = pair.cut(at: "=")
        // A browser keeps a name that begins with `__Host-` from other sites, but not one that only
        // decodes to that. So names are taken as they are.
        return (String(decoding: name.drop { $0 == 0x20 }, as: UTF8.self), value.percentDecoded)
      }
    return Dictionary(pairs) { first, _ in first }
  }

  /// The parameters of the path if it fits `pattern`, in which a segment such as `:id` stands for any
  /// that is not empty. `/issues/7` fits `/issues/:id`, and gives "7" for `id`.
  public func match(_ pattern: String) -> FormFields? {
    func segments(of path: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
      path.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    }
    // It is split before it is decoded, so an escaped slash stays in its parameter.
    let (given, wanted): ([ArraySlice<UInt8>], [ArraySlice<UInt8>]) = (
      segments(of: Array(target.utf8).cut(at: "?").before), segments(of: Array(pattern.utf8)[...])
    )
    guard given.count == wanted.count else { return nil }
    var parameters: [String] = []
    for (segment, name) in zip(given, wanted) {
      if name.first == UInt8(ascii: ":"), !segment.isEmpty {
        parameters += [name.dropFirst().percentDecoded, segment.percentDecoded]
      } else if segment.percentDecoded != name.percentDecoded {
        return nil
      }
    }
    return FormFields(inTurn: parameters)
  }

  /// Whether it only asks for something, and so may come from any site.
  var isSafe: Bool { ["GET", "HEAD", "OPTIONS"].contains(method) }

  /// The same visitor at the address that a browser shows, or nil if that is no path.
  func moved(to address: String) -> LiveRequest? {
    guard address.utf8.first == UInt8(ascii: "/"), address.utf8.allSatisfy({ $0 >= 0x20 }) else {
      return nil
    }
    let target: ArraySlice<UInt8> = Array(address.utf8).cut(at: "#").before
    return LiveRequest(target: String(decoding: target, as: UTF8.self), headers: headers)
  }

  /// The same visitor after a link to `address`, or nil if that leads off this site.
  func following(link address: String) -> LiveRequest? {
    address.isPathOnThisSite ? moved(to: address) : nil
  }

  /// For a message. The query is left out, as it may hold secrets.
  var quotedPath: String { quoted(path) }

  /// For a message.
  func quotedHeader(_ name: String) -> String { headers[name].map(quoted) ?? "missing" }
}

/// A client's text, made short and safe for a log.
func quoted(_ text: String) -> String {
  String(reflecting: String(String.UnicodeScalarView(text.unicodeScalars.prefix(100))))
}
