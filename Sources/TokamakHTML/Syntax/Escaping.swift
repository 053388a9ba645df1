// All escaping is done on UTF-8 bytes. A `Character` can join a quote or a bracket with the
// combining mark after it, and would hide it from a comparison.

extension UInt8 {
  static func ascii(_ scalar: Unicode.Scalar) -> UInt8 { UInt8(truncatingIfNeeded: scalar.value) }

  var isLetter: Bool { (self | 0x20) &- .ascii("a") < 26 }

  var isDigit: Bool { self &- .ascii("0") < 10 }

  var lowercased: UInt8 { isLetter ? self | 0x20 : self }

  func isAmong(_ characters: StaticString) -> Bool { characters.withBytes { $0.contains(self) } }

}

/// The bytes that need an escape, and some other control characters.
enum HTMLSpecial: ByteClass {
  /// Null, carriage return, and `"&'<>`.
  @inline(__always)
  static func contains(_ byte: UInt8) -> Bool {
    let bits: UInt64 = 1 << 0 | 1 << 13 | 1 << 34 | 1 << 38 | 1 << 39 | 1 << 60 | 1 << 62
    return _slowPath((bits &>> UInt64(byte)) & 1 != 0) && byte < 64
  }

  @inline(__always)
  static func members(of bytes: ByteVector) -> ByteMask {
    // Setting one bit makes `&` the same as `'`, and `<` the same as `>`.
    ByteMask(bytes, in: 0...13) | ByteMask(bytes, in: 34...34)
      | ByteMask(bytes, setting: 1, in: 39...39) | ByteMask(bytes, setting: 2, in: 62...62)
  }
}

extension Bytes {
  /// The index of the first byte from `start` on that needs an escape, or else the end.
  @inline(__always)
  fileprivate func nextToEscape(from start: Int) -> Int {
    firstIndex(of: HTMLSpecial.self, from: start) { HTMLSpecial.contains($0) }
  }
}

extension ByteCursor {
  /// - Returns: False, with nothing appended, if the text needs an escape or more room.
  @inline(__always)
  mutating func append(plain text: String) -> Bool { append(text, without: HTMLSpecial.self) }
}

extension ByteBuffer {
  /// Appends text or an attribute's value, so that a parser reads back the same text.
  mutating func appendEscaped(_ text: Bytes) {
    var end: ByteCursor = cursor(roomFor: text.count)
    if _fastPath(end.append(text, without: HTMLSpecial.self)) {
      advance(to: end)
    } else {
      escape(text)
    }
  }

  @inline(never)
  mutating func appendEscaped(_ text: String) { text.withBytes { appendEscaped($0) } }

  /// Apart, so that text with nothing to escape pays for no slicing and no bounds checks.
  @inline(never)
  private mutating func escape(_ text: Bytes) {
    var (cleanStart, index): (Int, Int) = (0, text.nextToEscape(from: 0))
    while let byte = text.byte(at: index) {
      append(text.extracting(cleanStart..<index))
      appendReference(for: byte)
      cleanStart = index &+ 1
      index = text.nextToEscape(from: cleanStart)
    }
    append(text.extracting(cleanStart..<text.count))
  }

  @inline(never)
  private mutating func appendReference(for byte: UInt8) {
    switch byte {
    case .ascii("&"): append("&amp;")
    case .ascii("<"): append("&lt;")
    case .ascii(">"): append("&gt;")
    case .ascii("\""): append("&quot;")
    case .ascii("'"): append("&#39;")
    // A parser would turn a bare one into a line feed.
    case .ascii("\r"): append("&#13;")
    // What the syntax cannot hold, such as a null.
    default: append("&#xFFFD;")
    }
  }

  /// XML cannot hold most control characters, and makes spaces of the others in an attribute.
  mutating func appendEscapedForXML(_ text: Bytes, inAttribute: Bool) {
    var index: Int = 0
    while let byte = text.byte(at: index) {
      let isNonCharacter: Bool =
        byte == 0xEF && text.byte(at: index + 1) == 0xBF && (text.byte(at: index + 2) ?? 0) >= 0xBE
      index += isNonCharacter ? 3 : 1
      if byte == .ascii("\n") || byte == .ascii("\t") {
        if !inAttribute { append(byte) } else { append(byte == .ascii("\n") ? "&#10;" : "&#9;") }
      } else if HTMLSpecial.contains(byte) || byte < .ascii(" ") || isNonCharacter {
        appendReference(for: byte)
      } else {
        append(byte)
      }
    }
  }

  /// Appends the whole content of a `script` or a `style`, so that it cannot end an element or open
  /// a comment. In a string, each escape means what it replaces.
  mutating func appendDefused(_ text: Bytes, isScript: Bool) {
    var done: Int = 0
    while true {
      let index: Int = text.firstIndex(of: HTMLSpecial.self, from: done) { $0 == .ascii("<") }
      append(text.extracting(done..<index))
      guard index < text.count else { return }
      func starts(_ word: StaticString) -> Bool {
        word.withBytes { word in
          word.indices.allSatisfy { text.byte(at: index + $0)?.lowercased == word[$0] }
        }
      }
      if starts("<!--") {
        append(isScript ? "\\u003C" : "\\3C ")
      } else {
        // With scripting on, an enclosing `noscript` is raw text too.
        append(starts("</script") || starts("</style") || starts("</noscript") ? "<\\" : "<")
      }
      done = index + 1
    }
  }
}

extension String {
  /// `lowercased()`, which costs hundreds of instructions even for a name that it leaves as it is.
  var inLowerCase: String {
    withBytes { $0.allSatisfy { $0 < 128 && $0 == $0.lowercased } } ? self : lowercased()
  }

  /// As content or the value of an attribute.
  var escapedBytes: [UInt8] {
    var buffer: ByteBuffer = ByteBuffer()
    withBytes { buffer.appendEscaped($0) }
    return buffer.take(upTo: buffer.end)
  }
}
