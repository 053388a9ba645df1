/// A fixed number of 32-bit elements in an arena. Their number comes first, so this is one word.
@safe @usableFromInline
struct PackedList<Element: BitwiseCopyable>: BitwiseCopyable {
  @inlinable static var stride: Int { MemoryLayout<UInt32>.size }

  @usableFromInline let address: UnsafeMutableRawPointer

  init(address: UnsafeMutableRawPointer) { unsafe self.address = address }

  /// The caller sets each element before it reads any.
  @inline(__always)
  init(count: Int, in arena: Arena) {
    assert(MemoryLayout<Element>.stride == Self.stride)
    unsafe address = arena.allocate(size: (count &+ 1) &* Self.stride)
    unsafe address.initializeMemory(as: UInt32.self, to: UInt32(truncatingIfNeeded: count))
  }

  func free(in arena: Arena) { unsafe arena.free(address, size: (count &+ 1) &* Self.stride) }

  @inlinable var count: Int { Int(unsafe address.load(as: UInt32.self)) }

  @inlinable
  subscript(index: Int) -> Element {
    get {
      assert(index >= 0 && index < count)
      return unsafe address.load(fromByteOffset: (index &+ 1) &* Self.stride, as: Element.self)
    }
    nonmutating set {
      assert(index >= 0 && index < count)
      unsafe (address + (index &+ 1) &* Self.stride).initializeMemory(
        as: Element.self, to: newValue)
    }
  }

  /// Takes each element from the end of `stack`, which has enough.
  @inline(__always)
  func fill(fromEndOf stack: inout Buffer<Element>) {
    let (count, end): (Int, Int) = (count, stack.count)
    unsafe copyReversed(from: stack.storage + (end &- count), to: elements, count: count)
    stack.truncate(to: end &- count)
  }

  @inline(__always)
  func appendReversed(to buffer: inout Buffer<Element>) {
    unsafe copyReversed(from: elements, to: buffer.extend(by: count), count: count)
  }

  private var elements: UnsafeMutablePointer<Element> {
    unsafe (address + Self.stride).assumingMemoryBound(to: Element.self)
  }

  /// Out of line and optimised for size, as a vectorised loop takes longer to set up than a few
  /// elements take to copy.
  @inline(never) @_optimize(size)
  private func copyReversed(
    from source: UnsafeMutablePointer<Element>, to target: UnsafeMutablePointer<Element>, count: Int
  ) {
    var (from, to): (UnsafeMutablePointer<Element>, UnsafeMutablePointer<Element>) = unsafe (
      source + count, target
    )
    while unsafe from != source {
      unsafe from -= 1
      unsafe to.initialize(to: from.pointee)
      unsafe to += 1
    }
  }

  func forEachFromLast(_ body: (Element) -> Void) {
    var index: Int = count
    while index > 0 {
      index &-= 1
      body(self[index])
    }
  }
}
