/// A value that something else keeps alive. Reaching it does no retain or release.
@safe @usableFromInline
struct Handle<Value>: Hashable, BitwiseCopyable {
  @usableFromInline let address: UnsafeMutablePointer<Value>

  @inlinable @inline(__always)
  init(_ address: UnsafeMutablePointer<Value>) { unsafe self.address = address }

  /// A value in `arena`, which whoever holds the handle last must `destroy`.
  @inline(__always)
  init(_ value: consuming Value, in arena: Arena) {
    let block: RawAddress = RawAddress(size: MemoryLayout<Value>.size, in: arena)
    block.initialize(to: value)
    self = block.handle(as: Value.self)
  }

  /// A value that is never freed.
  init(lasting value: consuming Value) {
    unsafe address = .allocate(capacity: 1)
    unsafe address.initialize(to: value)
  }

  /// - Parameter bits: Those of another handle.
  @inlinable
  init(bits: Int) { unsafe address = UnsafeMutablePointer(bitPattern: bits).unsafelyUnwrapped }

  var bits: Int { unsafe Int(bitPattern: address) }

  /// The start of an array, if it has one, and its length. An array of structs never moves its
  /// elements while it is not mutated, so they last as long as any copy of it.
  @inlinable @inline(__always)
  static func elements(of array: [Value]) -> (first: Handle?, count: Int) {
    unsafe array.withUnsafeBufferPointer { elements in
      (unsafe elements.baseAddress.map { unsafe Handle(.init(mutating: $0)) }, elements.count)
    }
  }

  @inline(__always)
  func destroy(in arena: Arena) {
    unsafe address.deinitialize(count: 1)
    unsafe arena.free(address, size: MemoryLayout<Value>.size)
  }

  @inlinable
  var value: Value {
    unsafeAddress { unsafe UnsafePointer(address) }
    nonmutating unsafeMutableAddress { unsafe address }
  }

  /// A later element of the same array.
  @inlinable
  func advanced(by offset: Int) -> Handle { unsafe Handle(address + offset) }

  @inlinable
  static func == (lhs: Handle, rhs: Handle) -> Bool { unsafe lhs.address == rhs.address }

  @usableFromInline
  func hash(into hasher: inout Hasher) { hasher.combine(UInt(bitPattern: unsafe address)) }
}

/// Calls `body` with a handle that is valid until it returns, and only for reading.
@inlinable
func withHandle<Value, Result>(
  to value: borrowing Value, _ body: (Handle<Value>) throws -> Result
) rethrows -> Result {
  try unsafe withUnsafePointer(to: value) { try body(unsafe Handle(.init(mutating: $0))) }
}

#if DEBUG && !UNPOOLED
  /// Threads may lend one value at once, such as an item of a shared array. ThreadSanitizer takes
  /// each `inout` access for a write, so a debug build reads, at the price of a copy. The build for
  /// AddressSanitizer does not, as the copy would hide a value that is freed while it is lent.
  @safe @inlinable
  package func lend<Value, Result>(
    _ value: UnsafePointer<Value>, to body: (Value) throws -> Result
  ) rethrows -> Result {
    try body(unsafe value.pointee)
  }
#else
  /// Nothing is written. The compiler copies a value that it reads through a handle before it
  /// passes it on, but trusts an `inout` one to stay as it is.
  @inlinable
  package func lend<Value, Result>(
    _ value: inout Value, to body: (Value) throws -> Result
  ) rethrows -> Result {
    try body(value)
  }
#endif
