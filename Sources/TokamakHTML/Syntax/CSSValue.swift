enum CSSValue {
  /// `value`, changed only if it could end its declaration or swallow the next.
  static func confined(_ value: String) -> String {
    let wouldRun: Bool = value.withBytes { hasScriptURL($0, after: "(\"'") }
    guard !wouldRun else { return inert(value) }
    if Scanner.isWhole(value) { return value }
    let quoted: String = escaping(";{}\\", in: value)
    return Scanner.isWhole(quoted) ? quoted : inert(value)
  }

  /// The text of a `style` attribute as the block of a rule, or nil if it could end that block.
  static func asBlock(declarations text: String) -> String? {
    guard Scanner.isWhole(text, allowingSemicolons: true) else { return nil }
    // A `<` could end the `style` element. It has a meaning only where an escape has the same.
    return "{" + escaping("<", in: text, keepingComments: true) + "}"
  }

  /// `text` with an escape for each character that means something in CSS.
  static func inert(_ text: String) -> String { escaping(";{}!\\\"'()[]:", in: text) }

  private static func escaping(_ characters: String, in text: String, keepingComments: Bool = false)
    -> String
  {
    var result: [UInt8] = []
    for byte in text.utf8 {
      let opensComment: Bool = !keepingComments && byte == .ascii("*") && result.last == .ascii("/")
      if byte < .ascii(" ") {
        result.append(.ascii(" "))
      } else if opensComment || characters.utf8.contains(byte) {
        result += "\\\(String(byte, radix: 16)) ".utf8
      } else {
        result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  /// Follows the tokenizer of CSS Syntax Level 3, as far as it takes to see where a value ends.
  private struct Scanner {
    var rest: ArraySlice<UInt8>

    static func isWhole(_ value: String, allowingSemicolons: Bool = false) -> Bool {
      var scanner: Scanner = Scanner(rest: Array(value.utf8)[...])
      return scanner.isWholeValue(allowingSemicolons: allowingSemicolons)
    }

    private mutating func isWholeValue(allowingSemicolons: Bool) -> Bool {
      var closers: [UInt8] = []
      /// The name so far, which an opening parenthesis would make a function.
      var name: [UInt8] = []
      while let byte = rest.popFirst() {
        let before: [UInt8] = byte == .ascii("(") ? name : []
        if byte.isLetter || byte.isDigit || byte >= 128 || "-_\\".utf8.contains(byte) {
          name.append(byte.lowercased)
        } else {
          name.removeAll()
        }
        switch byte {
        case .ascii("\\"):
          guard skipEscape() else { return false }
        case .ascii("\""), .ascii("'"):
          guard skipString(to: byte) else { return false }
        case .ascii("/") where rest.first == .ascii("*"):
          guard let end = rest.dropFirst().firstRange(of: "*/".utf8) else { return false }
          rest = rest[end.upperBound...]
        case .ascii("("):
          // Escapes could spell `url`.
          guard !before.contains(.ascii("\\")) else { return false }
          let next: UInt8? = rest.first { !$0.isCSSSpace }
          if before.suffix(3).elementsEqual("url".utf8), next != .ascii("\""), next != .ascii("'") {
            guard skipBareURL() else { return false }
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
      }
      return closers.isEmpty
    }

    private mutating func skipEscape() -> Bool {
      guard let first = rest.first, !first.isCSSNewline, first != 0 else { return false }
      let digits: Int = rest.prefix(6).prefix { Character(Unicode.Scalar($0)).isHexDigit }.count
      rest.removeFirst(max(1, digits))
      guard digits > 0, let space = rest.first, space.isCSSSpace else { return true }
      rest.removeFirst()
      return !space.isCSSNewline
    }

    private mutating func skipString(to quote: UInt8) -> Bool {
      while let byte = rest.popFirst(), !byte.isCSSNewline {
        if byte == quote { return true }
        if byte == .ascii("\\"), !skipEscape() { return false }
      }
      return false
    }

    /// It takes only what ends at the same place whether or not a parser reads it as a URL.
    private mutating func skipBareURL() -> Bool {
      while let byte = rest.popFirst(), !"\"'([]{}".utf8.contains(byte) {
        if byte == .ascii(")") { return true }
        if byte == .ascii("/"), rest.first == .ascii("*") { return false }
        if byte == .ascii("\\"), !skipEscape() { return false }
      }
      return false
    }
  }
}

extension UInt8 {
  fileprivate var isCSSNewline: Bool { self == 10 || self == 12 || self == 13 }
  fileprivate var isCSSSpace: Bool { isCSSNewline || self == 9 || self == 32 }
}

extension KeyValuePairs<String, String> {
  /// As CSS declarations, none of which can affect another.
  var declarations: [String] {
    map { "\(CSSValue.inert($0.filter { $0 != ":" })):\(CSSValue.confined($1))" }
  }
}
