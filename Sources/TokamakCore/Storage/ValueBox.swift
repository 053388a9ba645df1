/// A value of any type in an arena. Whoever holds the box last must `destroy` it.
///
/// Debug builds check that it is read as the type that it holds.
@safe @usableFromInline
struct ValueBox: BitwiseCopyable {
  @usableFromInline let address: UnsafeMutableRawPointer
  @usableFromInline let type: Any.Type

  @inlinable
  init<Value>(_ value: consuming Value, in arena: Arena) {
    unsafe address = arena.allocate(size: MemoryLayout<Value>.size)
    type = Value.self
    unsafe address.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
  }

  @inlinable
  subscript<Value>(_: Value.Type) -> Value {
    unsafeAddress {
      assert(type == Value.self)
      return unsafe UnsafePointer(address.assumingMemoryBound(to: Value.self))
    }
    nonmutating unsafeMutableAddress {
      assert(type == Value.self)
      return unsafe address.assumingMemoryBound(to: Value.self)
    }
  }

  /// The head of the ``Headed`` value in the box, whatever its tail is.
  func head<Head>(as _: Head.Type) -> Handle<Head> {
    assert((type as? any AnyHeaded.Type)?.headType == Head.self)
    return unsafe Handle(address.assumingMemoryBound(to: Head.self))
  }

  /// A copy of the value, whatever its type.
  var any: Any {
    func read<Value>(_: Value.Type) -> Any { self[Value.self] }
    return _openExistential(type, do: read)
  }

  func destroy(in arena: Arena) {
    func destroy<Value>(_: Value.Type) {
      unsafe Handle(address.assumingMemoryBound(to: Value.self)).destroy(in: arena)
    }
    _openExistential(type, do: destroy)
  }
}

/// A pair whose first part can be read from a ``ValueBox`` without knowing the second's type.
@usableFromInline
struct Headed<Head, Tail>: AnyHeaded {
  static var headType: Any.Type { Head.self }

  @usableFromInline var head: Head
  @usableFromInline let tail: Tail

  @inlinable
  init(head: consuming Head, tail: consuming Tail) {
    self.head = head
    self.tail = tail
  }
}

private protocol AnyHeaded {
  static var headType: Any.Type { get }
}
