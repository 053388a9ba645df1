/// A growable array of plain values that keeps its capacity, for logs and scratch space.
///
/// Unlike `Array` it has no uniqueness check, and its bounds are checked in debug builds only.
/// Element types must not be `private`: Swift 6.3 then crashes in debug builds.
@safe @usableFromInline
struct Buffer<Element: BitwiseCopyable>: ~Copyable {
  @usableFromInline var storage: UnsafeMutablePointer<Element> = unsafe .init(bitPattern: 16)!
  private var capacity: Int = 0
  @usableFromInline private(set) var count: Int = 0

  deinit { if capacity > 0 { unsafe storage.deallocate() } }

  var isEmpty: Bool { count == 0 }
  @inlinable var indices: Range<Int> { unsafe Range(uncheckedBounds: (0, count)) }

  @inlinable
  subscript(index: Int) -> Element {
    unsafeAddress {
      assert(index >= 0 && index < count)
      return unsafe UnsafePointer(storage + index)
    }
    unsafeMutableAddress {
      assert(index >= 0 && index < count)
      return unsafe storage + index
    }
  }

  /// The last element of a buffer that is not empty.
  var top: Element {
    unsafeAddress {
      assert(count > 0)
      return unsafe UnsafePointer(storage + (count &- 1))
    }
    unsafeMutableAddress {
      assert(count > 0)
      return unsafe storage + (count &- 1)
    }
  }

  /// The buffer is borrowed meanwhile, so `body` cannot make it grow.
  @inlinable
  func each(_ body: (Element) -> Void) {
    for index in 0..<count { body(unsafe storage[index]) }
  }

  func lastIndex(where matches: (Element) -> Bool) -> Int? {
    indices.reversed().first { matches(self[$0]) }
  }

  mutating func append(_ element: Element) {
    if _slowPath(count == capacity) { grow(toFit: count + 1) }
    unsafe (storage + count).initialize(to: element)
    count &+= 1
  }

  /// - Returns: The first of the new elements, which the caller sets.
  @inline(__always)
  mutating func extend(by added: Int) -> UnsafeMutablePointer<Element> {
    if _slowPath(count &+ added > capacity) { grow(toFit: count + added) }
    count &+= added
    return unsafe storage + (count &- added)
  }

  mutating func append(contentsOf other: borrowing Buffer) {
    if count + other.count > capacity { grow(toFit: count + other.count) }
    unsafe (storage + count).initialize(from: other.storage, count: other.count)
    count += other.count
  }

  mutating func append(_ range: Range<Int>, of other: borrowing Buffer) {
    assert(range.isEmpty || range.upperBound <= other.count)
    if count + range.count > capacity { grow(toFit: count + range.count) }
    unsafe (storage + count).initialize(from: other.storage + range.lowerBound, count: range.count)
    count += range.count
  }

  /// Moves a range of `other` to the end of this. If that does not end `other`, what `vacated`
  /// gives stays in its place.
  mutating func take(
    _ range: Range<Int>, from other: inout Buffer, leaving vacated: (Element) -> Element = { $0 }
  ) {
    guard !range.isEmpty else { return }
    guard range.upperBound == other.count else {
      append(range, of: other)
      for index in range { other[index] = vacated(other[index]) }
      return
    }
    if range.count > range.lowerBound, count == range.lowerBound {
      // The long part stays where it is, and the two short ones change places.
      for index in indices { swap(&self[index], &other[index]) }
      swap(&self, &other)
    } else {
      append(range, of: other)
      other.count = range.lowerBound
    }
  }

  mutating func popLast() -> Element? {
    guard count > 0 else { return nil }
    count &-= 1
    return unsafe storage[count]
  }

  mutating func truncate(to newCount: Int) {
    assert(newCount >= 0 && newCount <= count)
    count = newCount
  }

  /// Removes the elements from `start` on, if there are any, and passes them to `body` in order.
  mutating func removeSuffix(from start: Int, _ body: (Element) -> Void) {
    guard start < count else { return }
    for index in start..<count { body(self[index]) }
    count = start
  }

  mutating func removeAll() { count = 0 }

  /// Frees the storage of a buffer that is large and empty.
  mutating func releaseSpareMemory() {
    if isEmpty, isWorthShrinking(count: 0, capacity: capacity) { self = Buffer() }
  }

  /// Replaces the contents with `newCount` copies of `element`.
  mutating func fill(with element: Element, count newCount: Int) {
    count = 0
    if newCount > capacity { grow(toFit: newCount) }
    unsafe storage.initialize(repeating: element, count: newCount)
    count = newCount
  }

  @inline(never)
  private mutating func grow(toFit needed: Int) {
    let newCapacity: Int = max(needed, capacity + capacity / 2, 12)
    let grown: UnsafeMutablePointer<Element> = .allocate(capacity: newCapacity)
    unsafe grown.moveInitialize(from: storage, count: count)
    if capacity > 0 { unsafe storage.deallocate() }
    unsafe storage = grown
    capacity = newCapacity
  }

  /// Sorts the elements from `start` on. A heapsort, because `sort` allocates a merge buffer.
  mutating func sort(from start: Int, by key: (Element) -> Int) {
    let size: Int = count - start
    guard size > 1 else { return }
    let heap: UnsafeMutableBufferPointer<Element> = unsafe .init(
      start: storage + start, count: size)
    func sink(_ index: Int, below end: Int) {
      var parent: Int = index
      while 2 * parent + 1 < end {
        var child: Int = 2 * parent + 1
        if child + 1 < end, unsafe key(heap[child]) < key(heap[child + 1]) { child += 1 }
        guard unsafe key(heap[parent]) < key(heap[child]) else { return }
        unsafe heap.swapAt(parent, child)
        parent = child
      }
    }
    for index in (0..<size / 2).reversed() { sink(index, below: size) }
    for end in (1..<size).reversed() {
      unsafe heap.swapAt(0, end)
      sink(0, below: end)
    }
  }
}
