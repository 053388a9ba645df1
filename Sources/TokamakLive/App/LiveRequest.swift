/// What a visitor asks for.
public struct LiveRequest: Equatable, Sendable {
  /// The path and the query with their escapes, such as `/items/3?tab=notes`.
  public let target: String
  /// By their names in lower case. In a session they are those of its latest connection.
  public let headers: [String: String]

  /// Creates a request from what a server has read.
  public init(target: String, headers: [String: String] = [:]) {
    self.target = target
    self.headers = Dictionary(headers.map { ($0.lowercased(), $1) }) { first, _ in first }
  }

  /// With its percent escapes decoded.
  public var path: String { Array(target.utf8).cut(at: "?").before.percentDecoded }

  /// The fields after the `?`, decoded as a form's are.
  public var query: FormFields {
    let query: [UInt8] = Array(target.utf8).cut(at: "?").after
      .map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }
    return FormFields(
      inTurn: query.split(separator: UInt8(ascii: "&")).flatMap { field in
        let (name, value): (ArraySlice<UInt8>, ArraySlice<UInt8>) = field.cut(at: "=")
        return [name.percentDecoded, value.percentDecoded]
      })
  }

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
    // In a link, two slashes begin the name of a host, and a browser reads a backslash as a slash.
    "/\\".utf8.contains(address.utf8.dropFirst().first ?? 0) ? nil : moved(to: address)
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

// An address is taken apart as bytes: a `Character` would join a sign with an accent after it.
extension Collection<UInt8> {
  fileprivate func cut(at sign: Unicode.Scalar) -> (before: SubSequence, after: SubSequence) {
    let position: Index = firstIndex(of: UInt8(ascii: sign)) ?? endIndex
    return (self[..<position], self[position...].dropFirst())
  }

  /// By the URL standard, where a stray `%` stands for itself. Foundation would give up on the
  /// whole text.
  fileprivate var percentDecoded: String {
    var (bytes, rest): ([UInt8], SubSequence) = ([], self[...])
    while let byte = rest.popFirst() {
      let digits: [Int] =
        byte == UInt8(ascii: "%")
        ? rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue } : []
      bytes.append(digits.count == 2 ? UInt8(digits[0] * 16 + digits[1]) : byte)
      if digits.count == 2 { rest = rest.dropFirst(2) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
