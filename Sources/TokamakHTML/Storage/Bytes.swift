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

  /// The same for equal bytes, and seldom for other names.
  @inline(__always)
  var digest: UInt64 {
    guard let first, let last = byte(at: count &- 1), let middle = byte(at: count &>> 1) else {
      return 0
    }
    let ends: UInt64 = UInt64(first) | UInt64(middle) &<< 8 | UInt64(last) &<< 16
    return (ends | UInt64(truncatingIfNeeded: count) &<< 24) &* 0x9E37_79B9_7F4A_7C15
  }

  /// The index of the first byte from `start` on that is in the class and that `isSpecial` confirms,
  /// or else the end.
  @inline(__always)
  func firstIndex<Special: ByteClass>(
    of _: Special.Type, from start: Int, where isSpecial: (UInt8) -> Bool
  ) -> Int {
    var index: Int = start
    while index < count {
      let end: Int = Swift.min(index &+ 16, count)
      if end &- index == 16 {
        let vector: ByteVector = unsafe bytes.unsafeLoadUnaligned(
          fromUncheckedByteOffset: index, as: ByteVector.self)
        if Special.members(of: vector).isEmpty { index = end }
      }
      while index < end {
        if isSpecial(unsafe self[unchecked: index]) { return index }
        index &+= 1
      }
    }
    return count
  }

  /// Most pieces are a few bytes, for which calling `memcpy` costs more than the copy.
  @inline(__always)
  func copy(to target: UnsafeMutableRawPointer) {
    guard count > 32 else { return unsafe copyAtMost32(to: target) }
    unsafe withUnsafeBytes { unsafe target.copyMemory(from: $0.baseAddress!, byteCount: count) }
  }

  @inline(__always)
  func copyAtMost32(to target: UnsafeMutableRawPointer) {
    @inline(__always) func copyBothEnds<Word: BitwiseCopyable>(as _: Word.Type) {
      let last: Int = count &- MemoryLayout<Word>.size
      unsafe target.storeBytes(
        of: bytes.unsafeLoadUnaligned(fromUncheckedByteOffset: 0, as: Word.self), as: Word.self)
      unsafe target.storeBytes(
        of: bytes.unsafeLoadUnaligned(fromUncheckedByteOffset: last, as: Word.self),
        toByteOffset: last, as: Word.self)
    }
    if count >= 4 {
      if count <= 8 {
        copyBothEnds(as: UInt32.self)
      } else if count <= 16 {
        copyBothEnds(as: UInt64.self)
      } else {
        copyBothEnds(as: ByteVector.self)
      }
    } else if count >= 2 {
      copyBothEnds(as: UInt16.self)
    } else if count == 1 {
      copyBothEnds(as: UInt8.self)
    }
  }
}

extension String {
  init(decoding bytes: Bytes) {
    self = unsafe bytes.withUnsafeBufferPointer { unsafe String(decoding: $0, as: UTF8.self) }
  }

  /// For whole strings that were joined with ASCII. Validating them again would cost ten
  /// instructions a byte, as soon as one is not ASCII.
  init(joined bytes: Bytes) {
    guard #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) else {
      self.init(decoding: bytes)
      return
    }
    var text: UTF8Span = unsafe UTF8Span(unchecked: bytes)
    _ = text.checkForASCII()
    self.init(copying: text)
  }

  @inline(__always)
  func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    if let result = try withBytesInPlace(body) { return result }
    return try withCopiedBytes(body)
  }

  /// Nil for a string that is bridged from Objective-C, and has no UTF-8 to lend.
  @inline(__always)
  func withBytesInPlace<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result? {
    try unsafe utf8.withContiguousStorageIfAvailable { try body(unsafe $0.span) }
  }

  @inline(never)
  private func withCopiedBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    var contiguous: String = self
    return try contiguous.withContiguousBytes(body)
  }

  /// Keeps the copy that a bridged string needs, so that a later call makes none.
  mutating func withContiguousBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    try withUTF8 { try body(unsafe $0.span) }
  }
}

extension StaticString {
  /// For a literal, which is never stored as one scalar.
  @inline(__always)
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    let bytes: UnsafeBufferPointer<UInt8> = unsafe .init(start: utf8Start, count: utf8CodeUnitCount)
    return body(unsafe bytes.span)
  }
}

extension [UInt8] {
  init(bytes: Bytes) {
    self = unsafe bytes.withUnsafeBufferPointer { unsafe Array($0) }
  }

  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    unsafe withUnsafeBufferPointer { body(unsafe $0.span) }
  }

  mutating func append(bytes: Bytes) {
    unsafe bytes.withUnsafeBufferPointer { unsafe append(contentsOf: $0) }
  }
}
