/// The ids of the hosts below a packed fiber, in document order. Their number comes first.
struct PackedHosts: BitwiseCopyable {
  let address: UnsafeMutableRawPointer

  private var slots: UnsafeMutablePointer<UInt32> { address.assumingMemoryBound(to: UInt32.self) }

  var count: Int { Int(slots[0]) }

  subscript(index: Int) -> HostID {
    @inline(__always) get {
      assert(index >= 0 && index < count)
      return HostID(slots[index &+ 1])
    }
    @inline(__always) nonmutating set {
      assert(index >= 0 && index < count)
      slots[index &+ 1] = newValue.rawValue
    }
  }

  /// Visits children before their parents.
  @inline(__always)
  func forEachFromLast(_ body: (HostID) -> Void) {
    var index: Int = count
    while index > 0 {
      index &-= 1
      body(self[index])
    }
  }

  @inline(__always)
  func free(in arena: Arena) { arena.free(address, size: Self.size(count: count)) }

  private static func size(count: Int) -> Int { (count &+ 1) &* MemoryLayout<UInt32>.size }
}

extension PackedHosts {
  @inline(__always)
  init(count: Int, in arena: Arena) {
    self.init(address: arena.allocate(size: Self.size(count: count)))
    address.initializeMemory(as: UInt32.self, to: UInt32(truncatingIfNeeded: count))
  }
}
