enum TagName {
  static func isValid(_ name: Bytes, inXML: Bool) -> Bool {
    guard let first = name.first,
      first.isLetter || (inXML && (first >= 128 || first == .ascii("_")))
    else { return false }
    return name.allSatisfy(\.continuesName) || isName(name, alsoWith: "")
  }
}

/// For the names that have more than ASCII. They take the characters that XML does.
private func isName(_ name: Bytes, alsoWith others: String) -> Bool {
  let letters: [ClosedRange<UInt32>] = [
    0xC0...0xD6, 0xD8...0xF6, 0xF8...0x2FF, 0x370...0x37D, 0x37F...0x1FFF, 0x200C...0x200D,
    0x2070...0x218F, 0x2C00...0x2FEF, 0x3001...0xD7FF, 0xF900...0xFDCF, 0xFDF0...0xFFFD,
    0x10000...0xEFFFF,
  ]
  let marks: [ClosedRange<UInt32>] = [0xB7...0xB7, 0x300...0x36F, 0x203F...0x2040]
  return String(decoding: name).unicodeScalars.enumerated().allSatisfy { index, scalar in
    if scalar.isASCII {
      return UInt8(scalar.value).continuesName || others.unicodeScalars.contains(scalar)
    }
    return letters.contains { $0 ~= scalar.value }
      || (index > 0 && marks.contains { $0 ~= scalar.value })
  }
}

enum AttributeName {
  /// What is written in place of a script URL.
  static var blockedURL: StaticString { "about:blank#blocked" }

  @inline(__always)
  static func isValid(_ name: Bytes, inXML: Bool) -> Bool {
    guard let first = name.first, !first.isDigit, first != .ascii("-"),
      !inXML || first != .ascii(".")
    else { return false }
    return name.allSatisfy(\.continuesName) || isName(name, alsoWith: inXML ? "" : "@")
  }

  /// The last four are those with which SVG animates an `href`.
  private static let holdingURLs: [String] = [
    "href", "src", "action", "formaction", "poster", "cite", "background", "ping",
    "manifest", "longdesc", "codebase", "srcset", "from", "to", "by", "values",
  ]

  /// Whether a browser could run `value` as a script URL in this attribute.
  @inline(__always)
  static func wouldRun(_ value: Bytes, in name: Bytes, ofObject: Bool) -> Bool {
    value.count >= 9 && value.contains(.ascii(":"))
      && holdsScriptURL(value, in: name, ofObject: ofObject)
  }

  private static func holdsScriptURL(_ value: Bytes, in name: Bytes, ofObject: Bool) -> Bool {
    guard name.spells("values") ? hasScriptURL(value, after: ";") : isScriptURL(value) else {
      return false
    }
    let local: [UInt8] =
      Array(bytes: name).split(separator: .ascii(":")).last?.map(\.lowercased) ?? []
    return (ofObject && name.spells("data"))
      || holdingURLs.contains { $0.utf8.elementsEqual(local) }
  }
}

/// Whether a script URL is at the start of `text`, or follows any of `separators` in it.
func hasScriptURL(_ text: Bytes, after separators: StaticString) -> Bool {
  isScriptURL(text)
    || text.indices.contains {
      text[$0].isAmong(separators) && isScriptURL(text.extracting(droppingFirst: $0 + 1))
    }
}

func isScriptURL(_ url: Bytes) -> Bool {
  url.hasScheme("javascript:") || url.hasScheme("vbscript:")
}

extension UInt8 {
  fileprivate var continuesName: Bool {
    // One bit for each ASCII code: digits and `-.:` in the first word, letters and `_` in the
    // second.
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
  func spells(_ word: StaticString) -> Bool {
    guard count == word.utf8CodeUnitCount else { return false }
    return word.withBytes { letters in
      for index in 0..<letters.count where self[index] | 0x20 != letters[index] { return false }
      return true
    }
  }
}
