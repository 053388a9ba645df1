/// Borrowed UTF-8. The compiler keeps it inside the closure that gets it.
typealias Bytes = Span<UInt8>

extension Bytes {
  var first: UInt8? { byte(at: 0) }

  func allSatisfy(_ predicate: (UInt8) -> Bool) -> Bool {
    unsafe withUnsafeBufferPointer { unsafe $0.allSatisfy(predicate) }
  }

  func contains(_ byte: UInt8) -> Bool {
    unsafe withUnsafeBufferPointer { unsafe $0.contains(byte) }
  }

  /// The byte at `index`, if there is one. As a loop's condition, it is the bounds check too.
  func byte(at index: Int) -> UInt8? {
    UInt(bitPattern: index) < UInt(bitPattern: count) ? unsafe self[unchecked: index] : nil
  }

  /// Up to seven bytes and their count as one number, which is 0 for more.
  @inline(__always)
  var packed: UInt64 {
    guard count < 8 else { return 0 }
    var (word, index): (UInt64, Int) = (UInt64(truncatingIfNeeded: count), 0)
    while let byte = byte(at: index) { (word, index) = (word &<< 8 | UInt64(byte), index &+ 1) }
    return word
  }

  /// Whether `predicate` holds for none of some words that have all of the bytes and no others.
  @inline(__always)
  func hasNoWord(where predicate: (UInt64) -> Bool) -> Bool {
    func load<Word: BitwiseCopyable & UnsignedInteger>(_: Word.Type, at index: Int) -> UInt64 {
      UInt64(unsafe bytes.unsafeLoadUnaligned(fromUncheckedByteOffset: index, as: Word.self))
    }
    guard count >= 8 else {
      if count >= 4 {
        return !predicate(load(UInt32.self, at: 0) | load(UInt32.self, at: count &- 4) &<< 32)
      }
      guard count > 0 else { return true }
      let ends: UInt64 = load(UInt8.self, at: 0) | load(UInt8.self, at: count &- 1) &<< 8
      return !predicate((ends | load(UInt8.self, at: count &>> 1) &* 0x0101_0000) &* 0x1_0000_0001)
    }
    var index: Int = 0
    while index < count &- 8 {
      if predicate(load(UInt64.self, at: index)) { return false }
      index &+= 8
    }
    return !predicate(load(UInt64.self, at: count &- 8))
  }

  /// The eight bytes from `index` on, if they are all there.
  func word(at index: Int) -> UInt64? {
    guard byte(at: index) != nil, count &- index >= 8 else { return nil }
    return unsafe bytes.unsafeLoadUnaligned(fromUncheckedByteOffset: index, as: UInt64.self)
  }
}

extension String {
  init(decoding bytes: Bytes) {
    self = unsafe bytes.withUnsafeBufferPointer { unsafe String(decoding: $0, as: UTF8.self) }
  }

  func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    var contiguous: String = self
    return try contiguous.withContiguousBytes(body)
  }

  /// Keeps the copy that a bridged string needs, so that a later call makes none.
  mutating func withContiguousBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    try withUTF8 { try body(unsafe $0.span) }
  }
}

extension StaticString {
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    withUTF8Buffer { body(unsafe $0.span) }
  }
}

extension [UInt8] {
  init(bytes: Bytes) {
    self = unsafe bytes.withUnsafeBufferPointer { unsafe Array($0) }
  }

  mutating func append(bytes: Bytes) {
    unsafe bytes.withUnsafeBufferPointer { unsafe append(contentsOf: $0) }
  }
}
