/// The end of a ``ByteBuffer``, for a loop that keeps it in registers. Nothing else may change that
/// buffer until the cursor has been handed back.
///
/// It does not grow the buffer. Each time that ``hasRoom`` is true, `margin` bytes may be appended,
/// besides any text of over 16 bytes, for which it looks for room itself.
@safe
struct ByteCursor: BitwiseCopyable {
  /// Room for any ``ConstantText``, two short texts, and the bytes between them.
  static var margin: Int { 128 }

  private(set) var next: UnsafeMutableRawPointer
  /// At least `margin` before the end of the memory.
  let limit: UnsafeMutableRawPointer

  init(_ next: UnsafeMutableRawPointer, limit: UnsafeMutableRawPointer) {
    unsafe (self.next, self.limit) = (next, limit)
  }

  var hasRoom: Bool { unsafe next <= limit }

  @inline(__always)
  mutating func append(_ byte: UInt8) {
    unsafe next.storeBytes(of: byte, as: UInt8.self)
    unsafe next += 1
  }

  @inline(__always)
  mutating func append(_ text: ConstantText) {
    text.withBytes { bytes in
      unsafe bytes.copyAtMost32(to: next)
      unsafe next += bytes.count
    }
  }

  /// Appends `text` if it has none of the special bytes, and is short or else has room.
  ///
  /// - Returns: False, with nothing appended, if it does not.
  @inline(__always)
  mutating func append<Special: ByteClass>(_ text: Bytes, without _: Special.Type) -> Bool {
    let count: Int = text.count
    guard count <= 16 || (count <= ByteBuffer.chunkSize && count <= (unsafe limit - next)) else {
      return false
    }
    let isPlain: Bool = unsafe text.withUnsafeBufferPointer { buffer in
      guard let source = buffer.baseAddress else { return true }
      return unsafe Self.copy(count, from: source, to: next, without: Special.self)
    }
    if _fastPath(isPlain) { unsafe next += count }
    return isPlain
  }

  @inline(__always)
  mutating func append<Special: ByteClass>(_ text: String, without _: Special.Type) -> Bool {
    let start: ByteCursor = self
    // The library calls it in two places, and would otherwise not inline it.
    @inline(__always) func end(of bytes: UnsafeBufferPointer<UInt8>) -> UnsafeMutableRawPointer? {
      var cursor: ByteCursor = start
      return cursor.append(unsafe bytes.span, without: Special.self) ? unsafe cursor.next : nil
    }
    guard let end = unsafe text.utf8.withContiguousStorageIfAvailable(end) ?? nil else {
      return false
    }
    unsafe next = end
    return true
  }

  /// Each size is covered by loads that overlap, and tested in vectors that hold no other bytes.
  ///
  /// - Returns: Whether no byte was special.
  @inline(__always)
  private static func copy<Special: ByteClass>(
    _ count: Int, from source: UnsafeRawPointer, to target: UnsafeMutableRawPointer,
    without _: Special.Type
  ) -> Bool {
    @inline(__always) func copy<Word: BitwiseCopyable>(_: Word.Type, at offset: Int) -> Word {
      let word: Word = unsafe source.loadUnaligned(fromByteOffset: offset, as: Word.self)
      unsafe target.storeBytes(of: word, toByteOffset: offset, as: Word.self)
      return word
    }
    @inline(__always) func isPlain(_ vector: some SIMD) -> Bool {
      Special.members(of: unsafe unsafeBitCast(vector, to: ByteVector.self)).isEmpty
    }
    guard count >= 4 else {
      guard count > 0 else { return true }
      let (first, middle, last): (UInt8, UInt8, UInt8) = (
        copy(UInt8.self, at: 0), copy(UInt8.self, at: count &>> 1), copy(UInt8.self, at: count &- 1)
      )
      return !Special.contains(first) && !Special.contains(middle) && !Special.contains(last)
    }
    guard count >= 8 else {
      let (first, last): (UInt32, UInt32) = (
        copy(UInt32.self, at: 0), copy(UInt32.self, at: count &- 4)
      )
      return isPlain(SIMD4(first, last, first, last))
    }
    guard count > 16 else {
      return isPlain(SIMD2(copy(UInt64.self, at: 0), copy(UInt64.self, at: count &- 8)))
    }
    var offset: Int = 0
    repeat {
      guard isPlain(copy(ByteVector.self, at: offset)) else { return false }
      offset &+= 16
    } while offset < count &- 16
    return isPlain(copy(ByteVector.self, at: count &- 16))
  }
}
