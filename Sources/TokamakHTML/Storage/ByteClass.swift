typealias ByteVector = SIMD16<UInt8>

/// A set of bytes that can be looked for sixteen at a time.
protocol ByteClass {
  /// For a few bytes, which are not worth a vector. Either test may also find harmless bytes, where
  /// that makes it cheaper.
  static func contains(_ byte: UInt8) -> Bool
  static func members(of bytes: ByteVector) -> ByteMask
}

/// Some of the lanes of a ``ByteVector``.
///
/// Swift compiles a comparison to one instruction only if it is of two vectors of a concrete type,
/// and its `any` to a loop. So masks are made and read here alone.
struct ByteMask: BitwiseCopyable {
  private let words: SIMD2<UInt64>

  @inline(__always)
  private init(words: SIMD2<UInt64>) { self.words = words }

  /// The lanes of `bytes` that are within `range` once the given bits have been set in them.
  @inline(__always)
  init(_ bytes: ByteVector, setting bits: UInt8 = 0, in range: ClosedRange<UInt8>) {
    let words: SIMD2<UInt64> = unsafe unsafeBitCast(bytes, to: SIMD2<UInt64>.self)
    let set: UInt64 = UInt64(bits) &* 0x0101_0101_0101_0101
    let changed: ByteVector = unsafe unsafeBitCast(
      words | SIMD2(set, set), to: ByteVector.self)
    let mask: SIMDMask<ByteVector.MaskStorage> =
      (changed &- Self.splat(range.lowerBound))
      .<= Self.splat(range.upperBound &- range.lowerBound)
    self.words = unsafe unsafeBitCast(mask, to: SIMD2<UInt64>.self)
  }

  @inline(__always)
  var isEmpty: Bool { words[0] | words[1] == 0 }

  @inline(__always)
  static func | (lhs: ByteMask, rhs: ByteMask) -> ByteMask {
    ByteMask(words: lhs.words | rhs.words)
  }

  @inline(__always)
  private static func splat(_ byte: UInt8) -> ByteVector {
    let word: UInt64 = UInt64(byte) &* 0x0101_0101_0101_0101
    return unsafe unsafeBitCast(SIMD2(word, word), to: ByteVector.self)
  }
}
