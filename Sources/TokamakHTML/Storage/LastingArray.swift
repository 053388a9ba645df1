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

  /// A placeholder with no elements, which must never be read.
  static var unset: LastingArray { LastingArray(address: 16) }

  func address(of index: Int) -> Int { Int(bitPattern: unsafe start + index) }

  func dropFirst() -> LastingArray { LastingArray(address: address(of: 1)) }

  /// The caller knows the bounds.
  subscript(index: Int) -> Element {
    unsafeAddress { unsafe UnsafePointer(start + index) }
  }
}
