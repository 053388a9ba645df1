#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// Memory that something else keeps alive, and whose layout a table describes and no type does.
///
/// It is public only because `Component` has requirements that take it.
@safe @_documentation(visibility: internal)
public struct _RawAddress: Equatable, BitwiseCopyable {
  @usableFromInline let pointer: UnsafeMutableRawPointer

  @inlinable
  init(_ pointer: UnsafeMutableRawPointer) { unsafe self.pointer = pointer }

  @inlinable
  init<Value>(_ handle: Handle<Value>) { unsafe pointer = UnsafeMutableRawPointer(handle.address) }

  /// A block of `arena`, which whoever holds it last must `free`.
  @inlinable @inline(__always)
  init(size: Int, in arena: Arena) { unsafe pointer = arena.allocate(size: size) }

  /// The same with a value, which is made in its place after `offset` bytes that the caller fills.
  @inlinable @inline(__always)
  init<Value>(at offset: Int, in arena: Arena, make: () throws -> Value) rethrows {
    self.init(size: offset + MemoryLayout<Value>.size, in: arena)
    do {
      unsafe (pointer + offset).bindMemory(to: Value.self, capacity: 1).initialize(to: try make())
    } catch {
      free(size: offset + MemoryLayout<Value>.size, in: arena)
      throw error
    }
  }

  @inlinable @inline(__always)
  func free(size: Int, in arena: Arena) { unsafe arena.free(pointer, size: size) }

  @inlinable
  package static func + (address: Self, bytes: Int) -> Self {
    unsafe RawAddress(address.pointer + bytes)
  }

  @inlinable
  public static func == (lhs: Self, rhs: Self) -> Bool { unsafe lhs.pointer == rhs.pointer }

  @inlinable
  func handle<Value>(as _: Value.Type) -> Handle<Value> {
    unsafe Handle(pointer.assumingMemoryBound(to: Value.self))
  }

  /// Lends the value at this address, with no copy.
  @inlinable @inline(__always)
  package func withValue<Value, Result>(as _: Value.Type, _ body: (Value) throws -> Result) rethrows
    -> Result
  {
    try lend(&handle(as: Value.self).value, to: body)
  }

  /// In bytes.
  package func distance(from other: Self) -> Int { unsafe pointer - other.pointer }

  @inlinable @inline(__always)
  func initialize<Value>(to value: consuming Value) {
    unsafe pointer.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
  }

  @inlinable @inline(__always)
  package func move<Value>(as _: Value.Type) -> Value {
    unsafe pointer.assumingMemoryBound(to: Value.self).move()
  }

  /// Not inlined: the compiler would then copy a value on the stack whole, to read a part of it.
  @usableFromInline @inline(never)
  func copy(_ source: RawAddress, size: Int) {
    unsafe pointer.copyMemory(from: source.pointer, byteCount: size)
  }

  /// The content of the `Any` at this address.
  ///
  /// This follows the layout of existentials in Swift's ABI: in place if the content fits three
  /// words and can be moved bitwise, and otherwise after the header of a heap box.
  @inlinable @inline(__always)
  func contentOfAny<Content>(as _: Content.Type) -> Handle<Content> {
    if fitsInlineBuffer(Content.self) { return handle(as: Content.self) }
    let box: UnsafeMutableRawPointer = unsafe pointer.load(as: UnsafeMutableRawPointer.self)
    return unsafe RawAddress((box + 2 * MemoryLayout<Int>.size).alignedUp(for: Content.self))
      .handle(as: Content.self)
  }

  /// Lends the object to which there is a reference at this address, with no retain.
  @inline(__always)
  func withObject<Object: AnyObject, Result>(as _: Object.Type, _ body: (Object) throws -> Result)
    rethrows -> Result
  {
    try unsafe pointer.load(as: Unmanaged<Object>.self)._withUnsafeGuaranteedRef(body)
  }

  /// For a few bytes, which need no call.
  @inline(__always)
  func hasSameBytes(as other: RawAddress, count: Int) -> Bool {
    func isSame<Word: Equatable & BitwiseCopyable>(_: Word.Type, at offset: Int) -> Bool {
      unsafe pointer.loadUnaligned(fromByteOffset: offset, as: Word.self)
        == other.pointer.loadUnaligned(fromByteOffset: offset, as: Word.self)
    }
    var offset: Int = 0
    guard count >= 8 else {
      while offset < count, isSame(UInt8.self, at: offset) { offset &+= 1 }
      return offset == count
    }
    while offset &+ 8 < count {
      guard isSame(UInt64.self, at: offset) else { return false }
      offset &+= 8
    }
    return isSame(UInt64.self, at: count &- 8)
  }

  /// How many of the first `limit` bytes are the same in both.
  func equalBytes(with other: RawAddress, limit: Int) -> Int {
    var offset: Int = 0
    // The C library is several times as fast, but does not say where a difference is.
    while offset &+ 256 <= limit, unsafe memcmp(pointer + offset, other.pointer + offset, 256) == 0
    {
      offset &+= 256
    }
    while offset &+ 8 <= limit,
      unsafe pointer.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        == other.pointer.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    {
      offset &+= 8
    }
    while offset < limit,
      unsafe pointer.load(fromByteOffset: offset, as: UInt8.self)
        == other.pointer.load(fromByteOffset: offset, as: UInt8.self)
    {
      offset &+= 1
    }
    return offset
  }
}

@usableFromInline typealias RawAddress = _RawAddress

/// Whether an `Any` holds such a value in place.
@inlinable @inline(__always)
func fitsInlineBuffer<Value>(_: Value.Type) -> Bool {
  MemoryLayout<Value>.size <= 3 * MemoryLayout<Int>.size
    && MemoryLayout<Value>.alignment <= MemoryLayout<Int>.size && _isBitwiseTakable(Value.self)
}

/// Lends `body` the memory of a value, to change in place.
@inlinable @inline(__always)
func withAddress<Value, Result>(of value: inout Value, _ body: (RawAddress) -> Result) -> Result {
  unsafe withUnsafeMutablePointer(to: &value) { body(unsafe RawAddress(.init($0))) }
}

/// Lends `body` the memory of a value, out of which it must move every field.
@inlinable @inline(__always)
func takeApart<Value>(_ value: consuming Value, _ body: (RawAddress) -> Void) {
  var storage: Value? = value
  withAddress(of: &storage) { address in
    body(address)
    address.initialize(to: Value?.none)
  }
}

/// The same for a value that is made in that memory.
@inlinable @inline(__always)
func takeApart<Value, Result>(making make: () throws -> Value, _ body: (RawAddress) -> Result)
  rethrows -> Result
{
  try unsafe withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { memory in
    let pointer: UnsafeMutablePointer<Value> = unsafe memory.baseAddress.unsafelyUnwrapped
    unsafe pointer.initialize(to: try make())
    return body(unsafe RawAddress(.init(pointer)))
  }
}

extension StaticString {
  /// For texts that are more than one scalar.
  func isSameText(as other: StaticString) -> Bool {
    let count: Int = utf8CodeUnitCount
    let (left, right): (RawAddress, RawAddress) = unsafe (
      RawAddress(.init(mutating: utf8Start)), RawAddress(.init(mutating: other.utf8Start))
    )
    return count == other.utf8CodeUnitCount
      && (left == right || left.equalBytes(with: right, limit: count) == count)
  }
}
