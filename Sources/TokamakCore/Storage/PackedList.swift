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
    let source: UnsafeMutablePointer<Element> = unsafe stack.storage
    var index: Int = 0
    repeat {
      self[index] = unsafe source[end &- 1 &- index]
      index &+= 1
    } while index < count
    stack.truncate(to: end &- count)
  }

  @inline(__always)
  func appendReversed(to buffer: inout Buffer<Element>) {
    let count: Int = count
    buffer.append(count: count) { self[count &- 1 &- $0] }
  }

  func forEachFromLast(_ body: (Element) -> Void) {
    var index: Int = count
    while index > 0 {
      index &-= 1
      body(self[index])
    }
  }
}
