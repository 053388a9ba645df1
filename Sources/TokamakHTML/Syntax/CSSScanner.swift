/// Follows the tokenizer of CSS Syntax Level 3, as far as it takes to see where a value ends.
struct CSSScanner {
  /// The index of the next byte.
  private var index: Int = 0

  static func isWhole(_ value: String, allowingSemicolons: Bool = false) -> Bool {
    var scanner: CSSScanner = CSSScanner()
    return value.withBytes { scanner.isWholeValue($0, allowingSemicolons: allowingSemicolons) }
  }

  private mutating func take(from text: Bytes) -> UInt8? {
    defer { index += 1 }
    return text.byte(at: index)
  }

  private mutating func isWholeValue(_ text: Bytes, allowingSemicolons: Bool) -> Bool {
    var closers: [UInt8] = []
    // Of the name so far, which an opening parenthesis would make a function.
    var (nameLength, nameHasEscape): (Int, Bool) = (0, false)
    while let byte = take(from: text) {
      if byte.isLetter || byte.isDigit || byte >= 128 || byte == .ascii("-") || byte == .ascii("_")
      {
        nameLength += 1
        continue
      }
      switch byte {
      case .ascii("\\"):
        guard skipEscape(in: text) else { return false }
        nameHasEscape = true
        continue
      case .ascii("\""), .ascii("'"):
        guard skipString(to: byte, in: text) else { return false }
      case .ascii("/") where text.byte(at: index) == .ascii("*"):
        guard skipComment(in: text) else { return false }
      case .ascii("("):
        // Escapes could spell `url`.
        guard !nameHasEscape else { return false }
        let isURL: Bool = nameLength >= 3 && text.extracting(index - 4..<index - 1).spells("url")
        if isURL, !isAtString(in: text) {
          guard skipBareURL(in: text) else { return false }
        } else {
          closers.append(.ascii(")"))
        }
      case .ascii("["):
        closers.append(.ascii("]"))
      case .ascii(")"), .ascii("]"):
        guard closers.popLast() == byte else { return false }
      case .ascii("{"), .ascii("}"), 0:
        return false
      case .ascii(";") where closers.isEmpty && !allowingSemicolons:
        return false
      default:
        break
      }
      (nameLength, nameHasEscape) = (0, false)
    }
    return closers.isEmpty
  }

  /// Whether a quote is next, after any spaces.
  private func isAtString(in text: Bytes) -> Bool {
    var next: Int = index
    while text.byte(at: next)?.isCSSSpace == true { next += 1 }
    return text.byte(at: next)?.isAmong("\"'") == true
  }

  /// Call it at the asterisk that opens the comment.
  private mutating func skipComment(in text: Bytes) -> Bool {
    index += 1
    while let byte = take(from: text) {
      guard byte == .ascii("*"), text.byte(at: index) == .ascii("/") else { continue }
      index += 1
      return true
    }
    return false
  }

  private mutating func skipEscape(in text: Bytes) -> Bool {
    guard let first = text.byte(at: index), !first.isCSSNewline, first != 0 else { return false }
    var digits: Int = 0
    while digits < 6, text.byte(at: index + digits)?.isHexDigit == true { digits += 1 }
    index += max(1, digits)
    guard digits > 0, let space = text.byte(at: index), space.isCSSSpace else { return true }
    index += 1
    return !space.isCSSNewline
  }

  private mutating func skipString(to quote: UInt8, in text: Bytes) -> Bool {
    while let byte = take(from: text), !byte.isCSSNewline {
      if byte == quote { return true }
      if byte == .ascii("\\"), !skipEscape(in: text) { return false }
    }
    return false
  }

  /// It takes only what ends at the same place whether or not a parser reads it as a URL.
  private mutating func skipBareURL(in text: Bytes) -> Bool {
    while let byte = take(from: text), byte.isLetter || !byte.isAmong("\"'([]{}") {
      if byte == .ascii(")") { return true }
      if byte == .ascii("/"), text.byte(at: index) == .ascii("*") { return false }
      if byte == .ascii("\\"), !skipEscape(in: text) { return false }
    }
    return false
  }
}

extension UInt8 {
  fileprivate var isCSSNewline: Bool { self == 10 || self == 12 || self == 13 }
  fileprivate var isCSSSpace: Bool { isCSSNewline || self == 9 || self == 32 }
  fileprivate var isHexDigit: Bool { isDigit || (self | 0x20) &- .ascii("a") < 6 }
}
