/// What a parser makes of the content of an element.
enum Content: UInt8 {
  case html
  /// HTML, of which a first line feed is dropped.
  case preformatted
  case template
  /// SVG and MathML, and the inside of `select` and `frameset`, at any depth. A parser may read the
  /// text of a `style` here as markup, and where it returns to HTML depends on earlier siblings.
  case other
  /// Text with references, and no elements.
  case text
  case textArea
  case script
  case style
  case void

  var holdsElements: Bool { rawValue <= Content.other.rawValue }
  @inline(__always)
  var isRaw: Bool { self == .script || self == .style }
  var dropsFirstLineFeed: Bool { self == .preformatted || self == .textArea }
}

enum TagName {
  /// The content of the element `name` inside `parent`, or nil if that is no usable name.
  @inline(__always)
  static func content(of name: Bytes, in parent: Content) -> Content? {
    guard name.first?.isLetter == true, name.allSatisfy(\.continuesName) else { return nil }
    // It would make a parser skip the start tags of its siblings, and read their text as markup.
    if parent == .template, name.spells("col") { return nil }
    guard let content = htmlContent(of: name) else { return nil }
    return parent == .other && content != .void ? .other : content
  }

  @inline(__always)
  private static func htmlContent(of name: Bytes) -> Content? {
    switch name.count {
    case 2:
      if name.spells("br") || name.spells("hr") { return .void }
    case 3:
      if name.spells("img") || name.spells("col") || name.spells("wbr") { return .void }
      if name.spells("pre") { return .preformatted }
      if name.spells("svg") { return .other }
      if name.spells("xmp") { return .text }
    case 4:
      if name.spells("area") || name.spells("base") || name.spells("link") || name.spells("meta") {
        return .void
      }
      if name.spells("math") { return .other }
    case 5...:
      return contentOfLongName(name)
    default:
      break
    }
    return .html
  }

  private static func contentOfLongName(_ name: Bytes) -> Content? {
    if name.spells("input") || name.spells("embed") || name.spells("track")
      || name.spells("source") || name.spells("param")
    {
      return .void
    }
    if name.spells("title") || name.spells("iframe") || name.spells("noembed")
      || name.spells("noframes")
    {
      return .text
    }
    if name.spells("select") || name.spells("frameset") { return .other }
    if name.spells("script") { return .script }
    if name.spells("style") { return .style }
    if name.spells("textarea") { return .textArea }
    if name.spells("template") { return .template }
    if name.spells("listing") { return .preformatted }
    // Nothing can close it.
    return name.spells("plaintext") ? nil : .html
  }
}

enum AttributeName {
  @inline(__always)
  static func isValid(_ name: Bytes) -> Bool {
    guard let first = name.first, !first.isDigit, first != .ascii("-") else { return false }
    return name.allSatisfy { $0.continuesName || $0 == .ascii("@") }
  }

  /// The last four are those with which SVG animates an `href`.
  private static let holdingURLs: [String] = [
    "href", "src", "action", "formaction", "data", "poster", "cite", "background", "ping",
    "manifest", "longdesc", "codebase", "srcset", "from", "to", "by", "values",
  ]

  /// Whether a browser could run `value` as a script URL in this attribute.
  static func wouldRun(_ value: Bytes, in name: Bytes) -> Bool {
    value.count >= 9 && value.contains(.ascii(":")) && holdsScriptURL(value, in: name)
  }

  private static func holdsScriptURL(_ value: Bytes, in name: Bytes) -> Bool {
    guard name.spells("values") ? hasScriptURL(value, after: ";") : isScriptURL(value) else {
      return false
    }
    let local: [UInt8] =
      Array(bytes: name).split(separator: .ascii(":")).last?.map(\.lowercased) ?? []
    return holdingURLs.contains { $0.utf8.elementsEqual(local) }
  }
}

/// Whether a script URL is at the start of `text`, or follows any of `separators` in it.
func hasScriptURL(_ text: Bytes, after separators: String) -> Bool {
  isScriptURL(text)
    || text.indices.contains {
      separators.utf8.contains(text[$0]) && isScriptURL(text.extracting(droppingFirst: $0 + 1))
    }
}

private func isScriptURL(_ url: Bytes) -> Bool {
  url.hasScheme("javascript:") || url.hasScheme("vbscript:")
}

extension UInt8 {
  fileprivate var continuesName: Bool {
    // One bit for each ASCII code: digits and `-.:` in the first word, letters and `_` in the second.
    let bits: UInt64 = self < 64 ? 0x07FF_6000_0000_0000 : 0x07FF_FFFE_87FF_FFFE
    return self < 128 && (bits &>> UInt64(self)) & 1 != 0
  }
}

extension Bytes {
  /// A URL parser skips leading controls and spaces, drops tabs and line ends, and ignores case.
  fileprivate func hasScheme(_ scheme: StaticString) -> Bool {
    scheme.withBytes { letters in
      var matched: Int = 0
      for index in indices {
        let byte: UInt8 = self[index]
        if matched == 0, byte <= .ascii(" ") { continue }
        if byte == .ascii("\t") || byte == .ascii("\n") || byte == .ascii("\r") { continue }
        guard byte.lowercased == letters[matched] else { return false }
        matched += 1
        if matched == letters.count { return true }
      }
      return false
    }
  }

  /// Whether a valid name is `word`, which is in lower-case letters, in any case.
  fileprivate func spells(_ word: StaticString) -> Bool {
    guard count == word.utf8CodeUnitCount else { return false }
    return word.withBytes { letters in
      for index in 0..<letters.count where self[index] | 0x20 != letters[index] { return false }
      return true
    }
  }
}
