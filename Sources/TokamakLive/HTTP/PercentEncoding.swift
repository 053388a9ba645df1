// An address is taken apart as bytes: a `Character` would join a sign with an accent after it.
extension Collection<UInt8> {
  func cut(at sign: Unicode.Scalar) -> (before: SubSequence, after: SubSequence) {
    let position: Index = firstIndex(of: UInt8(ascii: sign)) ?? endIndex
    return (self[..<position], self[position...].dropFirst())
  }

  /// By the URL standard, where a stray `%` stands for itself. Foundation would give up on the
  /// whole text.
  var percentDecoded: String {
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

extension String {
  /// In a link, two slashes begin the name of a host. A browser reads a backslash as a slash, and
  /// leaves tabs and line breaks out.
  var isPathOnThisSite: Bool {
    utf8.first == UInt8(ascii: "/") && !"/\\".utf8.contains(utf8.dropFirst().first ?? 0)
      && utf8.allSatisfy { $0 >= 0x20 }
  }

  /// With an escape for each byte but those of ASCII letters, digits and `signs`.
  func percentEncoded(keeping signs: String = "-._~") -> String {
    utf8.map { byte in
      let character: Character = Character(Unicode.Scalar(byte))
      let isKept: Bool =
        byte < 0x80 && (character.isLetter || character.isNumber || signs.utf8.contains(byte))
      return isKept
        ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }.joined()
  }
}
