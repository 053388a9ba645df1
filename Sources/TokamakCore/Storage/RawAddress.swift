#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// Memory that something else keeps alive, and whose layout a table describes and no type does.
///
/// It is public only because `HostComponent` has requirements that take it.
@safe @_documentation(visibility: internal)
public struct _RawAddress: Equatable, BitwiseCopyable {
  @usableFromInline let pointer: UnsafeMutableRawPointer

  @inlinable
  init(_ pointer: UnsafeMutableRawPointer) { unsafe self.pointer = pointer }

  init<Value>(_ handle: Handle<Value>) { unsafe pointer = UnsafeMutableRawPointer(handle.address) }

  /// A block of `arena`, which whoever holds it last must `free`.
  init(size: Int, in arena: Arena) { unsafe pointer = arena.allocate(size: size) }

  /// Memory that lasts as long as `arena`.
  init(reserving size: Int, in arena: Arena) { unsafe pointer = arena.reserve(size: size) }

  func free(size: Int, in arena: Arena) { unsafe arena.free(pointer, size: size) }

  @inlinable
  static func + (address: RawAddress, bytes: Int) -> RawAddress {
    unsafe RawAddress(address.pointer + bytes)
  }

  @inlinable
  public static func == (lhs: Self, rhs: Self) -> Bool { unsafe lhs.pointer == rhs.pointer }

  @inlinable
  func handle<Value>(as _: Value.Type) -> Handle<Value> {
    unsafe Handle(pointer.assumingMemoryBound(to: Value.self))
  }

  @inlinable @inline(__always)
  func initialize<Value>(to value: consuming Value) {
    unsafe pointer.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
  }

  @inlinable @inline(__always)
  package func move<Value>(as _: Value.Type) -> Value {
    unsafe pointer.assumingMemoryBound(to: Value.self).move()
  }

  /// What is written owns nothing: it lasts as long as the original, and is never deinitialised.
  @inline(__always)
  func alias(_ source: RawAddress, size: Int) {
    unsafe pointer.copyMemory(from: source.pointer, byteCount: size)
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

  /// The address as a payload in which an enum can keep its tag, as it can in a reference.
  @safe @usableFromInline
  struct Tagged: BitwiseCopyable {
    private let bits: Unmanaged<AnyObject>

    init(_ address: RawAddress) { unsafe bits = .fromOpaque(address.pointer) }

    var address: RawAddress { unsafe RawAddress(bits.toOpaque()) }
  }
}

@usableFromInline typealias RawAddress = _RawAddress

/// Lends `body` the memory of a value, out of which it must move every field.
@inlinable @inline(__always)
func takeApart<Value>(_ value: consuming Value, _ body: (RawAddress) -> Void) {
  var storage: Value? = value
  unsafe withUnsafeMutablePointer(to: &storage) { pointer in
    body(unsafe RawAddress(UnsafeMutableRawPointer(pointer)))
    unsafe pointer.initialize(to: nil)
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
