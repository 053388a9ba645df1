/// An array that lives until the program ends. Threads read it with no reference count to share.
///
/// Sendable is sound because it never changes.
@safe
struct LastingArray<Element: BitwiseCopyable>: BitwiseCopyable, @unchecked Sendable {
  private let start: UnsafeMutablePointer<Element>

  init(_ elements: [Element]) {
    unsafe start = .allocate(capacity: elements.count)
    unsafe start.initialize(from: elements, count: elements.count)
  }

  /// The elements from one on, by what `address(of:)` gave for it.
  init(address: Int) { unsafe start = UnsafeMutablePointer(bitPattern: address).unsafelyUnwrapped }

  func address(of index: Int) -> Int { Int(bitPattern: unsafe start + index) }

  /// The caller knows the bounds.
  subscript(index: Int) -> Element {
    unsafeAddress { unsafe UnsafePointer(start + index) }
  }
}

/// A literal of the program, in half the room of a `StaticString`.
///
/// Sendable is sound because the bytes are constant.
@safe @usableFromInline
struct ConstantText: Equatable, BitwiseCopyable, @unchecked Sendable {
  @usableFromInline let start: UnsafePointer<UInt8>
  @usableFromInline let count: UInt8

  @inlinable @inline(__always)
  init(_ literal: StaticString) {
    unsafe start = literal.utf8Start
    count = UInt8(literal.utf8CodeUnitCount)
  }

  @inline(__always)
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    let bytes: UnsafeBufferPointer<UInt8> = unsafe .init(start: start, count: Int(count))
    return body(unsafe bytes.span)
  }

  var string: String { withBytes { String(decoding: $0) } }

  @usableFromInline
  static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.count == rhs.count
      && (0..<Int(lhs.count)).allSatisfy { unsafe lhs.start[$0] == rhs.start[$0] }
  }
}
