/// An array whose element type only its maker knew, for comparing with another of that type.
///
/// Its maker keeps the array alive. Otherwise each comparison would retain it.
@safe @usableFromInline
struct Column {
  @usableFromInline let type: Any.Type
  @usableFromInline let start: RawAddress
  @usableFromInline let size: Int
  @usableFromInline let stride: Int
  @usableFromInline let areEqual: (RawAddress, RawAddress) -> Bool

  @inlinable @inline(__always)
  init<Element>(
    _ values: ContiguousArray<Element>, areEqual: @escaping (RawAddress, RawAddress) -> Bool
  ) {
    type = Element.self
    start = unsafe values.withUnsafeBufferPointer {
      unsafe RawAddress(UnsafeMutableRawPointer(mutating: $0.baseAddress) ?? .init(bitPattern: 16)!)
    }
    (size, stride) = (MemoryLayout<Element>.size, MemoryLayout<Element>.stride)
    self.areEqual = areEqual
  }

  subscript(index: Int) -> RawAddress { start + index &* stride }

  /// Equal bytes count as equal values. Both arrays are alive, so a reference that is the same
  /// names the same object.
  @inline(__always)
  func hasElement(at index: Int, of other: borrowing Column, at otherIndex: Int) -> Bool {
    self[index].hasSameBytes(as: other[otherIndex], count: size)
      || areEqual(self[index], other[otherIndex])
  }

  /// How many elements from `index` on, up to `limit`, equal those of `other` from `otherIndex` on.
  func equalRun(from index: Int, as other: borrowing Column, from otherIndex: Int, limit: Int)
    -> Int
  {
    guard self[index] != other[otherIndex], size > 0 else { return limit }
    var run: Int = 0
    while run < limit, hasElement(at: index &+ run, of: other, at: otherIndex &+ run) {
      run &+= 1
      // Padding holds anything, so elements that end in some are read one by one.
      guard size == stride else { continue }
      let span: Int = (limit &- run) &* stride
      let bytes: Int = self[index &+ run].equalBytes(with: other[otherIndex &+ run], limit: span)
      run = bytes == span ? limit : run &+ bytes / stride
    }
    return run
  }
}

extension ContiguousArray {
  /// Lends an element with no copy. Its index is checked in debug builds only.
  @inlinable @inline(__always)
  func withElement<Result>(at index: Int, _ body: (Element) throws -> Result) rethrows -> Result {
    assert(indices.contains(index))
    return try unsafe withUnsafeBufferPointer {
      try unsafe lend(&UnsafeMutablePointer(mutating: $0.baseAddress!)[index], to: body)
    }
  }

  /// Like `map`, with no check of capacity or uniqueness for each element.
  @inlinable @inline(__always)
  func mapAtOnce<Result>(_ transform: (Element) -> Result) -> ContiguousArray<Result> {
    unsafe withUnsafeBufferPointer { elements in
      unsafe ContiguousArray<Result>(unsafeUninitializedCapacity: elements.count) {
        results, count in
        for index in 0..<elements.count {
          unsafe results.initializeElement(at: index, to: transform(elements[index]))
        }
        count = elements.count
      }
    }
  }
}
