/// Holds a value that may lead to more such boxes, and frees it without recursing into them.
///
/// The class is not generic and the value follows it in memory, because a generic deinitialiser is
/// never specialised: it took 870 instructions more.
@usableFromInline
final class NestingBox: ManagedBuffer<NestingBox.Header, NestingBox.Unit> {
  /// It has the largest alignment that Swift gives a type.
  @usableFromInline typealias Unit = SIMD4<UInt32>

  @safe @usableFromInline
  struct Header {
    @usableFromInline let type: Any.Type
    @usableFromInline let destroy: (UnsafeMutableRawPointer) -> Void

    @inlinable @inline(__always)
    init<Value>(for _: Value.Type) {
      type = Value.self
      unsafe destroy = { unsafe $0.assumingMemoryBound(to: Value.self).deinitialize(count: 1) }
    }
  }

  @inlinable @inline(__always)
  static func make<Value>(_ value: consuming Value) -> NestingBox {
    let units: Int = (MemoryLayout<Value>.size - 1) / MemoryLayout<Unit>.size + 1
    let box: NestingBox = downcast(
      create(minimumCapacity: units) { _ in Header(for: Value.self) }, to: NestingBox.self)
    unsafe box.pointer.bindMemory(to: Value.self, capacity: 1).initialize(to: value)
    // If the caller has no use for it, the box could otherwise be freed before it is written.
    extendLifetime(box)
    return box
  }

  @inlinable @inline(__always)
  var pointer: UnsafeMutableRawPointer {
    unsafe withUnsafeMutablePointerToElements { UnsafeMutableRawPointer($0) }
  }

  @inlinable
  func value<Value>(as _: Value.Type) -> Value {
    assert(header.type == Value.self)
    defer { extendLifetime(self) }
    return unsafe pointer.load(as: Value.self)
  }

  deinit {
    let state: Shared<Freeing> = Freeing.current
    if _slowPath(state.value.isUnderWay) {
      unsafe Freeing.postpone(pointer, of: header.type, in: state)
      return
    }
    state.value.isUnderWay = true
    unsafe withUnsafeMutablePointers { unsafe $0.pointee.destroy($1) }
    if _slowPath(!state.value.postponed.isEmpty) { Freeing.freePostponed(in: state) }
    state.value.isUnderWay = false
  }
}

extension RawAddress {
  /// The content of the ``NestingBox`` in the `Any` at this address.
  @inlinable @inline(__always)
  func contentOfBox<Content>(as _: Content.Type) -> Handle<Content> {
    let box: Unmanaged<NestingBox> = unsafe pointer.load(as: Unmanaged<NestingBox>.self)
    return unsafe box._withUnsafeGuaranteedRef {
      unsafe Handle<Content>($0.pointer.assumingMemoryBound(to: Content.self))
    }
  }
}

/// What the outermost box that a thread is freeing has still to free.
private struct Freeing {
  private static let states: ThreadLocal<Freeing> = ThreadLocal()

  static var current: Shared<Freeing> { states.state { Freeing() } }

  var isUnderWay: Bool = false
  var postponed: [Any] = []

  @inline(never)
  static func postpone(
    _ pointer: UnsafeMutableRawPointer, of type: Any.Type, in state: Shared<Freeing>
  ) {
    func move<Value>(_: Value.Type) -> Any {
      unsafe pointer.assumingMemoryBound(to: Value.self).move()
    }
    state.value.postponed.append(_openExistential(type, do: move))
  }

  @inline(never)
  static func freePostponed(in state: Shared<Freeing>) {
    // Each value must outlive the access to the list, to which freeing it may add.
    while let value = state.value.postponed.popLast() { extendLifetime(value) }
  }
}
