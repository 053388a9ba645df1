/// Turns the bytes from a terminal into key presses.
struct KeyDecoder {
  private static let named: [String: KeyPress] = [
    "\r": KeyPress(.enter), "\n": KeyPress(.enter), "\t": KeyPress(.tab),
    "\u{7F}": KeyPress(.backspace),
    "\u{8}": KeyPress(.backspace), "\u{1B}": KeyPress(.escape), "\u{1B}[A": KeyPress(.up),
    "\u{1B}[B": KeyPress(.down), "\u{1B}[C": KeyPress(.right), "\u{1B}[D": KeyPress(.left),
    "\u{1B}[Z": KeyPress(.tab, .shift), "\u{1B}[3~": KeyPress(.delete),
  ]

  /// The start of a character or of an escape sequence. A read may end in the middle of either.
  private var pending: [UInt8] = []

  /// - Returns: Each press, with the text that it types.
  mutating func decode(_ bytes: some Sequence<UInt8>) -> [(KeyPress, String)] {
    var units: [String] = []
    for byte in bytes {
      if byte == 0x1B, !pending.isEmpty { units.append(takePending()) }
      pending.append(byte)
      if isComplete { units.append(takePending()) }
    }
    // Nothing tells the Escape key from the start of a sequence, but that no more has come.
    if pending == [0x1B] { units.append(takePending()) }
    return units.compactMap { unit in Self.press(for: unit).map { ($0, unit) } }
  }

  private var isComplete: Bool {
    guard pending[0] == 0x1B else { return pending.count >= (~pending[0]).leadingZeroBitCount }
    guard pending.count > 1, pending[1] == UInt8(ascii: "[") else { return pending.count > 1 }
    return pending.count > 2 && pending[pending.count - 1] >= 0x40
  }

  private mutating func takePending() -> String {
    defer { pending = [] }
    return String(decoding: pending, as: UTF8.self)
  }

  private static func press(for unit: String) -> KeyPress? {
    if let press = named[unit] { return press }
    guard let code = unit.utf8.first, code < 0x20 else {
      return unit.first.map(KeyPress.init(typing:))
    }
    if code == 0x1B {
      return unit.count == 2 ? KeyPress(.init(name: String(unit.dropFirst())), .alt) : nil
    }
    return KeyPress(.init(name: String(Unicode.Scalar(code + 0x40))), .control)
  }
}
