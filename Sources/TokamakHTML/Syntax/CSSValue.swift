enum CSSValue {
  /// `value`, changed so that it cannot end its declaration or swallow the next.
  ///
  /// Inside a string or a URL an escape means the character itself, so sound values still work.
  static func confined(_ value: String) -> String {
    let bytes: [UInt8] = Array(value.utf8)
    let wouldRun: Bool = value.withBytes { hasScriptURL($0, after: "(\"'") }
    let escaped: String = isBalanced(bytes) && !wouldRun ? ";{}!\\" : ";{}!\\\"'()[]:"
    var result: [UInt8] = []
    for byte in bytes {
      let opensComment: Bool = byte == .ascii("*") && result.last == .ascii("/")
      if byte < .ascii(" ") {
        result.append(.ascii(" "))
      } else if opensComment || escaped.utf8.contains(byte) {
        result += "\\\(String(byte, radix: 16)) ".utf8
      } else {
        result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func isBalanced(_ bytes: [UInt8]) -> Bool {
    var closers: [UInt8] = []
    // An unquoted URL ends at the first `)`, whatever quotes and brackets came before.
    var isInBareURL: Bool = false
    for (index, byte) in bytes.enumerated() {
      if byte == closers.last {
        closers.removeLast()
        isInBareURL = false
      } else if closers.last?.isQuote == true {
        continue
      } else if byte.isQuote || byte == .ascii("(") || byte == .ascii("[") {
        if isInBareURL { return false }
        closers.append(byte.isQuote ? byte : byte == .ascii("(") ? .ascii(")") : .ascii("]"))
        isInBareURL =
          bytes[...index].suffix(4).map(\.lowercased).elementsEqual("url(".utf8)
          && bytes[(index + 1)...].first { $0 > .ascii(" ") }?.isQuote != true
      } else if byte == .ascii(")") || byte == .ascii("]") {
        return false
      }
    }
    return closers.isEmpty
  }
}

extension UInt8 {
  fileprivate var isQuote: Bool { self == .ascii("\"") || self == .ascii("'") }
}
