/// Splits a page into tags and text.
///
/// Reading the finished page gives plain text the same boundaries, data and hosts as HTML has, and
/// the content of `UnsafeRawHTML` too. It follows the HTML standard's tokenizer for markup that is
/// well formed, and ends on any other.
struct TagReader {
  enum Token {
    case start(String, attributes: [String: String], isSelfClosing: Bool)
    case end(String)
    case text([UInt8])
  }

  /// The named references that our own writer and the usual converters of Markdown give. Any other
  /// stays as it is.
  private static let references: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "shy": "\u{AD}",
    "zwnj": "\u{200C}", "zwj": "\u{200D}", "copy": "©", "reg": "®", "trade": "™", "euro": "€",
    "pound": "£", "yen": "¥", "deg": "°", "times": "×", "middot": "·", "bull": "•", "hellip": "…",
    "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”",
    "laquo": "«", "raquo": "»", "larr": "←", "rarr": "→",
  ]

  private var index: Int = 0

  /// Nil at the end of the page.
  mutating func next(in html: Bytes) -> Token? {
    while let byte = html.byte(at: index) {
      let following: UInt8 = html.byte(at: index + 1) ?? 0
      guard byte == .ascii("<"), following.isLetter || following.isAmong("/!?") else {
        return .text(decoded(in: html, orAtLeastOne: true) { $0 == .ascii("<") })
      }
      index += 1
      if following.isLetter { return startTag(in: html) }
      if following == .ascii("/") {
        index += 1
        let name: String = name(in: html)
        skip(past: ">", in: html)
        return .end(name)
      }
      let isComment: Bool = stands("!--", in: html)
      index += 1
      skip(past: isComment ? "-->" : ">", in: html)
    }
    return nil
  }

  /// Goes on to the end tag of an element inside which there are no tags, such as a `script`.
  mutating func skipRawText(of name: String, in html: Bytes) {
    ("</" + name).withBytes { end in
      while index < html.count, !stands(end, in: html) { index += 1 }
    }
  }

  private mutating func startTag(in html: Bytes) -> Token {
    let tag: String = name(in: html)
    var (attributes, isSelfClosing): ([String: String], Bool) = ([:], false)
    while let byte = html.byte(at: index), byte != .ascii(">") {
      isSelfClosing = byte == .ascii("/")
      guard byte > .ascii(" "), !byte.isAmong("/=") else {
        index += 1
        continue
      }
      let (name, value): (String, String) = (name(in: html), value(in: html))
      if attributes[name] == nil { attributes[name] = value }
    }
    index += 1
    return .start(tag, attributes: attributes, isSelfClosing: isSelfClosing)
  }

  private mutating func name(in html: Bytes) -> String {
    let start: Int = index
    while let byte = html.byte(at: index), byte > .ascii(" "), byte.isLetter || !byte.isAmong("/>=")
    {
      index += 1
    }
    return String(decoding: html.extracting(start..<index)).inLowerCase
  }

  private mutating func value(in html: Bytes) -> String {
    skipSpaces(in: html)
    guard html.byte(at: index) == .ascii("=") else { return "" }
    index += 1
    skipSpaces(in: html)
    guard let quote = html.byte(at: index), quote.isAmong("\"'") else {
      return String(
        decoding: decoded(in: html) { $0 <= .ascii(" ") || $0 == .ascii(">") }, as: UTF8.self)
    }
    index += 1
    defer { index += 1 }
    return String(decoding: decoded(in: html) { $0 == quote }, as: UTF8.self)
  }

  private mutating func decoded(
    in html: Bytes, orAtLeastOne: Bool = false, until isEnd: (UInt8) -> Bool
  ) -> [UInt8] {
    var text: [UInt8] = []
    while let byte = html.byte(at: index), (orAtLeastOne && text.isEmpty) || !isEnd(byte) {
      index += 1
      if byte == .ascii("&"), let scalar = reference(in: html) {
        text += scalar.utf8
      } else {
        text.append(byte)
      }
    }
    return text
  }

  /// After an ampersand.
  private mutating func reference(in html: Bytes) -> Unicode.Scalar? {
    let limit: Int = min(index + 10, html.count)
    guard let end = (index..<limit).first(where: { html[$0] == .ascii(";") }) else { return nil }
    let name: String = String(decoding: html.extracting(index..<end))
    var scalar: Unicode.Scalar? = Self.references[name]
    if name.utf8.first == .ascii("#") {
      let isHex: Bool = name.utf8.dropFirst().first?.lowercased == .ascii("x")
      scalar = UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10).map {
        $0 == 0 ? "\u{FFFD}" : Unicode.Scalar($0) ?? "\u{FFFD}"
      }
    }
    if scalar != nil { index = end + 1 }
    return scalar
  }

  private func stands(_ word: StaticString, in html: Bytes) -> Bool {
    word.withBytes { stands($0, in: html) }
  }

  private func stands(_ word: Bytes, in html: Bytes) -> Bool {
    word.indices.allSatisfy { html.byte(at: index + $0)?.lowercased == word[$0] }
  }

  private mutating func skip(past end: StaticString, in html: Bytes) {
    while index < html.count, !stands(end, in: html) { index += 1 }
    index += end.utf8CodeUnitCount
  }

  private mutating func skipSpaces(in html: Bytes) {
    while let byte = html.byte(at: index), byte <= .ascii(" ") { index += 1 }
  }
}
