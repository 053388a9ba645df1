/// A short literal of the program in seven bytes, so that an attribute fits in a node with no allocation.
///
/// Sendable is sound because the bytes are constant.
@safe @usableFromInline
struct ConstantText: Equatable, BitwiseCopyable, @unchecked Sendable {
  // The address. A program's image lies below 2^48, even where the address space is larger.
  @usableFromInline let low: UInt32
  @usableFromInline let high: UInt16
  @usableFromInline let count: UInt8

  @inlinable @inline(__always)
  init(_ literal: StaticString) {
    let address: UInt64 = UInt64(UInt(bitPattern: unsafe literal.utf8Start))
    low = UInt32(truncatingIfNeeded: address)
    high = UInt16(address &>> 32)
    precondition(literal.utf8CodeUnitCount <= 32)
    count = UInt8(literal.utf8CodeUnitCount)
  }

  @inline(__always)
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    let address: UInt = UInt(truncatingIfNeeded: UInt64(high) &<< 32 | UInt64(low))
    let bytes: UnsafeBufferPointer<UInt8> = unsafe .init(
      start: UnsafePointer(bitPattern: address).unsafelyUnwrapped, count: Int(count))
    return body(unsafe bytes.span)
  }

  var string: String { withBytes { String(decoding: $0) } }

  @usableFromInline
  static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.count == rhs.count
      && lhs.withBytes { left in
        rhs.withBytes { right in left.indices.allSatisfy { left[$0] == right[$0] } }
      }
  }
}
