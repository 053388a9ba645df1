// Values that stand for others with no retain. Each lasts as long as its original, and is never
// destroyed. A copy of one is an ordinary value.

/// The bytes of an `Any` that hold a value, or the box of one that does not fit.
@inlinable var inlineBufferSize: Int { 3 * MemoryLayout<Int>.size }

/// Whether an `Any` holds such a value in place, by the layout of existentials in Swift's ABI.
@inlinable @inline(__always)
func fitsInlineBuffer<Value>(_: Value.Type) -> Bool {
  MemoryLayout<Value>.size <= inlineBufferSize
    && MemoryLayout<Value>.alignment <= MemoryLayout<Int>.size && _isBitwiseTakable(Value.self)
}

extension Handle {
  /// Makes the `Any` that is the value's first stored property an alias of a value that fits it.
  /// A whole buffer's bytes are read from `source`.
  @inline(__always)
  func aliasLeadingAny(to source: RawAddress, type: Any.Type) {
    RawAddress(self).alias(source, size: inlineBufferSize)
    (RawAddress(self) + inlineBufferSize).initialize(to: ObjectIdentifier(type))
  }

  func aliasLeadingAny(to box: NestingBox) {
    unsafe RawAddress(self).initialize(to: Unmanaged.passUnretained(box))
    (RawAddress(self) + inlineBufferSize).initialize(to: ObjectIdentifier(NestingBox.self))
  }
}

/// Makes a part of an alias, which is not destroyed, an alias of `source`.
@inline(__always)
func alias<Value>(_ part: inout Value, to source: RawAddress) {
  unsafe withUnsafeMutablePointer(to: &part) {
    RawAddress(unsafe Handle($0)).alias(source, size: MemoryLayout<Value>.size)
  }
}

extension NestingBox {
  /// A box that holds nothing, and has room for an alias.
  static func makeEmpty(size: Int) -> NestingBox {
    let units: Int = size / MemoryLayout<Unit>.size + 1
    return downcast(create(minimumCapacity: units) { _ in Header(for: Void.self) }, to: Self.self)
  }

  var address: RawAddress { unsafe RawAddress(pointer) }

  /// Makes the alias in an empty box a value that the box owns. Other threads may be reading it.
  func ownAlias<Value>(as _: Value.Type) {
    // A copy that is never destroyed does the retains, and writes nothing to the box.
    unsafe withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { scratch in
      unsafe scratch.initializeElement(at: 0, to: address.handle(as: Value.self).value)
    }
    unsafe withUnsafeMutablePointerToHeader { unsafe $0.pointee = Header(for: Value.self) }
  }
}
