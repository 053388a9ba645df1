/// A record with a number that no other of its arena has had, or 0 once it is gone.
@usableFromInline
protocol Stamped: BitwiseCopyable {
  /// It must not be in the record's first word, which a free list overwrites.
  var serial: UInt64 { get set }
}

/// Names a stamped record without keeping it. `Arena.resolve` is the way to follow it.
///
/// Sendable is sound because it can only be followed by the thread that has its arena.
@usableFromInline
struct WeakHandle<Record: Stamped>: BitwiseCopyable, @unchecked Sendable {
  let handle: Handle<Record>
  let serial: UInt64

  init(_ handle: Handle<Record>) {
    self.handle = handle
    serial = handle.value.serial
  }

  /// One with no record, which must never be resolved.
  init(danglingWithSerial serial: UInt64) {
    (handle, self.serial) = (Handle(bits: MemoryLayout<Record>.alignment), serial)
  }
}
