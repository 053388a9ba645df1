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
public struct _Place: Equatable, BitwiseCopyable {
  @usableFromInline let address: UnsafeMutableRawPointer

  @inlinable
  init(_ address: UnsafeMutableRawPointer) { unsafe self.address = address }

  init<Value>(_ handle: Handle<Value>) { unsafe address = UnsafeMutableRawPointer(handle.address) }

  /// A block of `arena`, which whoever holds it last must `free`.
  init(size: Int, in arena: Arena) { unsafe address = arena.allocate(size: size) }

  /// Memory that lasts as long as `arena`.
  init(reserving size: Int, in arena: Arena) { unsafe address = arena.reserve(size: size) }

  func free(size: Int, in arena: Arena) { unsafe arena.free(address, size: size) }

  @inlinable
  static func + (place: Place, bytes: Int) -> Place { unsafe Place(place.address + bytes) }

  @inlinable
  public static func == (lhs: Self, rhs: Self) -> Bool { unsafe lhs.address == rhs.address }

  @inlinable
  func handle<Value>(as _: Value.Type) -> Handle<Value> {
    unsafe Handle(address.assumingMemoryBound(to: Value.self))
  }

  @inlinable @inline(__always)
  func initialize<Value>(to value: consuming Value) {
    unsafe address.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
  }

  @inlinable @inline(__always)
  package func move<Value>(as _: Value.Type) -> Value {
    unsafe address.assumingMemoryBound(to: Value.self).move()
  }

  /// What is written owns nothing: it lasts as long as the original, and is never deinitialised.
  @inline(__always)
  func alias(_ source: Place, size: Int) {
    unsafe address.copyMemory(from: source.address, byteCount: size)
  }

  /// How many of the first `limit` bytes are the same in both.
  func equalBytes(with other: Place, limit: Int) -> Int {
    var offset: Int = 0
    // The C library is several times as fast, but does not say where a difference is.
    while offset &+ 256 <= limit, unsafe memcmp(address + offset, other.address + offset, 256) == 0
    {
      offset &+= 256
    }
    while offset &+ 8 <= limit,
      unsafe address.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        == other.address.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    {
      offset &+= 8
    }
    while offset < limit,
      unsafe address.load(fromByteOffset: offset, as: UInt8.self)
        == other.address.load(fromByteOffset: offset, as: UInt8.self)
    {
      offset &+= 1
    }
    return offset
  }

  /// The place as a payload in which an enum can keep its tag, as it can in a reference.
  @safe @usableFromInline
  struct Tagged: BitwiseCopyable {
    private let bits: Unmanaged<AnyObject>

    init(_ place: Place) { unsafe bits = .fromOpaque(place.address) }

    var place: Place { unsafe Place(bits.toOpaque()) }
  }
}

@usableFromInline typealias Place = _Place

/// Lends `body` the memory of a value, out of which it must move every field.
@inlinable @inline(__always)
func takeApart<Value>(_ value: consuming Value, _ body: (Place) -> Void) {
  var storage: Value? = value
  unsafe withUnsafeMutablePointer(to: &storage) { pointer in
    body(unsafe Place(UnsafeMutableRawPointer(pointer)))
    unsafe pointer.initialize(to: nil)
  }
}

extension StaticString {
  /// For texts that are more than one scalar.
  func isSameText(as other: StaticString) -> Bool {
    let count: Int = utf8CodeUnitCount
    let (left, right): (Place, Place) = unsafe (
      Place(.init(mutating: utf8Start)), Place(.init(mutating: other.utf8Start))
    )
    return count == other.utf8CodeUnitCount
      && (left == right || left.equalBytes(with: right, limit: count) == count)
  }
}
