/// Mutable state that the copies of this value share, with no reference count.
///
/// Its accesses must not overlap, so no access may run code that reaches it again. Debug builds
/// leave that check to Swift, as for a class's property. Release builds drop it: on the work
/// loop's state it costs more than the work.
@safe @usableFromInline
struct Shared<Value: ~Copyable>: BitwiseCopyable {
  #if DEBUG
    final class Box {
      var value: Value

      init(_ value: consuming Value) { self.value = value }
    }

    private let box: Unmanaged<Box>

    fileprivate init(_ value: consuming Value, at _: UnsafeMutableRawPointer) {
      unsafe box = .passRetained(Box(value))
    }

    func destroy() { unsafe box.release() }

    @usableFromInline
    var value: Value {
      _read {
        let box: Box = unsafe box.takeUnretainedValue()
        yield box.value
      }
      nonmutating _modify {
        let box: Box = unsafe box.takeUnretainedValue()
        yield &box.value
      }
    }
  #else
    @usableFromInline let address: UnsafeMutablePointer<Value>

    fileprivate init(_ value: consuming Value, at memory: UnsafeMutableRawPointer) {
      unsafe address = memory.initializeMemory(as: Value.self, to: value)
    }

    func destroy() { unsafe address.deinitialize(count: 1) }

    @inlinable
    var value: Value {
      unsafeAddress { unsafe UnsafePointer(address) }
      nonmutating unsafeMutableAddress { unsafe address }
    }
  #endif

  /// State for a part of a root, whose maker calls `destroy()` once, before the arena's.
  init(_ value: consuming Value, in arena: Arena) {
    unsafe self.init(value, at: arena.reserve(size: MemoryLayout<Value>.size))
  }
}

/// ``Shared`` state that lives as long as this does.
@safe @usableFromInline
struct Owned<Value: ~Copyable>: ~Copyable {
  private let memory: UnsafeMutableRawPointer
  @usableFromInline let shared: Shared<Value>

  init(_ value: consuming Value) {
    unsafe memory = UnsafeMutableRawPointer(UnsafeMutablePointer<Value>.allocate(capacity: 1))
    shared = unsafe Shared(value, at: memory)
  }

  deinit {
    shared.destroy()
    unsafe memory.deallocate()
  }
}
