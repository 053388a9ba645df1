/// A value of any type in an arena. Whoever holds the box last must `destroy` it.
@usableFromInline
struct ValueBox: BitwiseCopyable {
  @usableFromInline let address: UnsafeMutableRawPointer
  @usableFromInline let type: Any.Type

  @inlinable @inline(__always)
  init<Value>(_ value: consuming Value, in arena: Arena) {
    address = arena.allocate(size: MemoryLayout<Value>.size)
    type = Value.self
    address.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
  }

  @inlinable
  subscript<Value>(_: Value.Type) -> Value {
    @inline(__always) unsafeAddress {
      assert(type == Value.self)
      return UnsafePointer(address.assumingMemoryBound(to: Value.self))
    }
    @inline(__always) nonmutating unsafeMutableAddress {
      assert(type == Value.self)
      return address.assumingMemoryBound(to: Value.self)
    }
  }

  /// The first stored property of the `Effect` in the box, whatever that observes.
  var effectAction: EffectAction {
    unsafeAddress { UnsafePointer(address.assumingMemoryBound(to: EffectAction.self)) }
    nonmutating unsafeMutableAddress { address.assumingMemoryBound(to: EffectAction.self) }
  }

  func destroy(in arena: Arena) {
    func destroy<Value>(_: Value.Type) {
      address.assumingMemoryBound(to: Value.self).deinitialize(count: 1)
      arena.free(address, size: MemoryLayout<Value>.size)
    }
    _openExistential(type, do: destroy)
  }
}

/// Gives a value under another name for its own type, where the compiler cannot see the equality.
@inlinable @inline(__always)
func reinterpret<Value, Same>(_ value: Value, as _: Same.Type) -> Same {
  _identityCast(value, to: Same.self)
}

/// The value of a type that stores nothing, as components usually do.
func onlyValue<Empty>(of _: Empty.Type) -> Empty {
  unsafeBitCast((), to: Empty.self)
}

extension UniqueBox {
  /// The box as the class that it is known to be.
  @inlinable @inline(__always)
  func downcast<Box: UniqueBox>(to _: Box.Type) -> Box { unsafeDowncast(self, to: Box.self) }
}
