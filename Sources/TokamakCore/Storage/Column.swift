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

  /// How many elements from `index` on, up to `limit`, equal those of `other` from `otherIndex` on.
  ///
  /// Equal bytes count as equal values. Both arrays are alive, so a reference that is the same
  /// names the same object.
  func equalRun(from index: Int, as other: borrowing Column, from otherIndex: Int, limit: Int)
    -> Int
  {
    let (left, right): (RawAddress, RawAddress) = (self[index], other[otherIndex])
    guard left != right, size > 0 else { return limit }
    // Padding holds anything, so elements that end in some are read one by one.
    let isDense: Bool = size == stride
    var run: Int = 0
    while run < limit {
      let span: Int = isDense ? (limit &- run) &* stride : size
      let bytes: Int = (left + run &* stride).equalBytes(with: right + run &* stride, limit: span)
      if bytes < span {
        if bytes >= stride { run &+= bytes / stride }
        guard areEqual(left + run &* stride, right + run &* stride) else { break }
      } else if isDense {
        return limit
      }
      run &+= 1
    }
    return run
  }
}

extension ContiguousArray {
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
