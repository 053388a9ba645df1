/// Every byte that means something in a CSS declaration or in the attribute around it, and a few
/// more. Text without them is safe as it is, as a name or as a value.
enum CSSSpecial: ByteClass {
  @inline(__always)
  static func contains(_ byte: UInt8) -> Bool {
    !(byte.isLetter || byte.isDigit || byte == .ascii("%") || byte == .ascii("."))
  }

  @inline(__always)
  static func members(of bytes: ByteVector) -> ByteMask {
    // Controls; `!"`; `&'()*`; `:;<=>`; and `[\]`, which one bit makes the same as `{|}`.
    ByteMask(bytes, in: 0...31) | ByteMask(bytes, in: 33...34) | ByteMask(bytes, in: 38...42)
      | ByteMask(bytes, in: 58...62) | ByteMask(bytes, setting: 32, in: 123...125)
  }
}

enum CSSValue {
  /// `value`, changed only if it could end its declaration or swallow the next.
  static func confined(_ value: String) -> String {
    let wouldRun: Bool = value.withBytes {
      $0.contains(.ascii(":")) && hasScriptURL($0, after: "(\"'")
    }
    guard !wouldRun else { return inert(value) }
    if CSSScanner.isWhole(value) { return value }
    let quoted: String = escaping(";{}\\", in: value)
    return CSSScanner.isWhole(quoted) ? quoted : inert(value)
  }

  /// `name` as that of a declaration, which it can neither end nor swallow.
  static func name(_ name: String) -> String {
    let isPlain: Bool = name.withBytes {
      $0.allSatisfy { $0.isLetter || $0.isDigit || $0 == .ascii("-") }
    }
    return isPlain ? name : inert(name.filter { $0 != ":" })
  }

  /// The text of a `style` attribute as the block of a rule, or nil if it could end that block.
  static func asBlock(declarations text: String) -> String? {
    guard CSSScanner.isWhole(text, allowingSemicolons: true) else { return nil }
    // A `<` could end the `style` element. It has a meaning only where an escape has the same.
    return "{" + escaping("<", in: text, keepingComments: true) + "}"
  }

  /// `text` with an escape for each character that means something in CSS.
  private static func inert(_ text: String) -> String { escaping(";{}!\\\"'()[]:", in: text) }

  private static func escaping(
    _ characters: StaticString, in text: String, keepingComments: Bool = false
  ) -> String {
    var result: [UInt8] = []
    result.reserveCapacity(text.utf8.count)
    for byte in text.utf8 {
      let opensComment: Bool = !keepingComments && byte == .ascii("*") && result.last == .ascii("/")
      if byte < .ascii(" ") {
        result.append(.ascii(" "))
      } else if opensComment || byte.isAmong(characters) {
        result += "\\\(String(byte, radix: 16)) ".utf8
      } else {
        result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }
}
