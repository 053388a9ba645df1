/// A growable array of plain values that keeps its capacity, for logs and scratch space.
///
/// Unlike `Array` it has no uniqueness check, and its bounds are checked in debug builds only.
/// Element types must not be `private`: Swift 6.3 then crashes in debug builds.
struct Buffer<Element: BitwiseCopyable>: ~Copyable {
  private var storage: UnsafeMutablePointer<Element> = UnsafeMutablePointer(bitPattern: 16)!
  private var capacity: Int = 0
  private(set) var count: Int = 0

  deinit { if capacity > 0 { storage.deallocate() } }

  var isEmpty: Bool { count == 0 }
  var indices: Range<Int> { Range(uncheckedBounds: (0, count)) }

  /// The elements in place. Invalid once the buffer grows.
  var elements: UnsafeMutableBufferPointer<Element> {
    UnsafeMutableBufferPointer(start: storage, count: count)
  }

  subscript(index: Int) -> Element {
    @inline(__always) unsafeAddress {
      assert(index >= 0 && index < count)
      return UnsafePointer(storage + index)
    }
    @inline(__always) nonmutating unsafeMutableAddress {
      assert(index >= 0 && index < count)
      return storage + index
    }
  }

  /// The last element of a buffer that is not empty.
  var top: Element {
    @inline(__always) unsafeAddress {
      assert(count > 0)
      return UnsafePointer(storage + (count &- 1))
    }
    @inline(__always) nonmutating unsafeMutableAddress {
      assert(count > 0)
      return storage + (count &- 1)
    }
  }

  @inline(__always)
  mutating func append(_ element: Element) {
    if _slowPath(count == capacity) { grow(toFit: count + 1) }
    (storage + count).initialize(to: element)
    count &+= 1
  }

  mutating func append(contentsOf others: UnsafeMutableBufferPointer<Element>) {
    guard let source = others.baseAddress, !others.isEmpty else { return }
    if count + others.count > capacity { grow(toFit: count + others.count) }
    (storage + count).initialize(from: source, count: others.count)
    count += others.count
  }

  @inline(__always)
  mutating func popLast() -> Element? {
    guard count > 0 else { return nil }
    count &-= 1
    return storage[count]
  }

  @inline(__always)
  mutating func truncate(to newCount: Int) {
    assert(newCount <= count)
    count = newCount
  }

  mutating func removeAll() { count = 0 }

  /// Replaces the contents with `newCount` copies of `element`.
  mutating func fill(with element: Element, count newCount: Int) {
    count = 0
    if newCount > capacity { grow(toFit: newCount) }
    storage.initialize(repeating: element, count: newCount)
    count = newCount
  }

  @inline(never)
  private mutating func grow(toFit needed: Int) {
    let newCapacity: Int = max(needed, capacity + capacity / 2, 8)
    let grown: UnsafeMutablePointer<Element> = .allocate(capacity: newCapacity)
    grown.moveInitialize(from: storage, count: count)
    if capacity > 0 { storage.deallocate() }
    storage = grown
    capacity = newCapacity
  }

  /// Sorts the elements from `start` on. A heapsort, because `sort` allocates a merge buffer.
  func sort(from start: Int, by key: (Element) -> Int) {
    let heap: UnsafeMutablePointer<Element> = storage + start
    func sink(_ index: Int, below end: Int) {
      var parent: Int = index
      while 2 * parent + 1 < end {
        var child: Int = 2 * parent + 1
        if child + 1 < end, key(heap[child]) < key(heap[child + 1]) { child += 1 }
        guard key(heap[parent]) < key(heap[child]) else { return }
        (heap[parent], heap[child]) = (heap[child], heap[parent])
        parent = child
      }
    }
    let size: Int = count - start
    guard size > 1 else { return }
    for index in (0..<size / 2).reversed() { sink(index, below: size) }
    for end in (1..<size).reversed() {
      (heap[0], heap[end]) = (heap[end], heap[0])
      sink(0, below: end)
    }
  }
}
