// All escaping is done on UTF-8 bytes. A `Character` can join a quote or a bracket with the
// combining mark after it, and would hide it from a comparison.

extension UInt8 {
  static func ascii(_ scalar: Unicode.Scalar) -> UInt8 { UInt8(truncatingIfNeeded: scalar.value) }

  var isLetter: Bool { (self | 0x20) &- .ascii("a") < 26 }

  var isDigit: Bool { self &- .ascii("0") < 10 }

  var lowercased: UInt8 { isLetter ? self | 0x20 : self }

  /// Null, carriage return, and `"&'<>`.
  fileprivate var needsEscape: Bool {
    let bits: UInt64 = 1 << 0 | 1 << 13 | 1 << 34 | 1 << 38 | 1 << 39 | 1 << 60 | 1 << 62
    return self < 64 && (bits &>> UInt64(self)) & 1 != 0
  }
}

extension UInt64 {
  /// `needsEscape` for eight bytes at once. Other control characters count too.
  fileprivate var mayNeedEscape: Bool {
    let ones: UInt64 = .max / 0xFF
    func below(_ limit: UInt64, in word: UInt64) -> UInt64 { (word &- ones &* limit) & ~word }
    // Setting one bit makes `&` the same as `'`, and `<` the same as `>`.
    let found: UInt64 =
      below(14, in: self) | below(1, in: self ^ (ones &* 34))
      | below(1, in: (self | ones) ^ (ones &* 39))
      | below(1, in: (self | (ones &* 2)) ^ (ones &* 62))
    return found & (ones &* 0x80) != 0
  }
}

extension Bytes {
  /// The index of the first byte from `start` on that needs an escape, or else the end.
  @inline(__always)
  fileprivate func nextToEscape(from start: Int) -> Int {
    var index: Int = start
    while let byte = byte(at: index) {
      if let word = word(at: index), !word.mayNeedEscape {
        index &+= 8
      } else if _slowPath(byte.needsEscape) {
        break
      } else {
        index &+= 1
      }
    }
    return index
  }
}

extension ByteBuffer {
  /// Appends text or an attribute's value, so that a parser reads back the same text.
  @inline(__always)
  mutating func appendEscaped(_ text: Bytes) {
    if _fastPath(text.hasNoWord { $0.mayNeedEscape }) { append(text) } else { escape(text) }
  }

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
      } else if byte.needsEscape || byte < .ascii(" ") || isNonCharacter {
        appendReference(for: byte)
      } else {
        append(byte)
      }
    }
  }

  /// Appends the whole content of a `script` or a `style`, so that it cannot end an element or open
  /// a comment. In a string, each escape means what it replaces.
  mutating func appendDefused(_ text: ArraySlice<UInt8>, isScript: Bool) {
    for (index, byte) in zip(text.indices, text) {
      func starts(_ word: String) -> Bool {
        text[index...].lazy.map(\.lowercased).starts(with: word.utf8)
      }
      if byte != .ascii("<") {
        append(byte)
      } else if starts("<!--") {
        append(isScript ? "\\u003C" : "\\3C ")
      } else {
        // With scripting on, an enclosing `noscript` is raw text too.
        append(starts("</script") || starts("</style") || starts("</noscript") ? "<\\" : "<")
      }
    }
  }
}

extension String {
  /// As content or the value of an attribute.
  var escapedBytes: [UInt8] {
    var buffer: ByteBuffer = ByteBuffer()
    withBytes { buffer.appendEscaped($0) }
    return buffer.take(upTo: buffer.end)
  }
}
