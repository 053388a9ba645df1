/// The memory of one hook call. A handle to a record in the root's arena.
@usableFromInline
struct Cell: Equatable, BitwiseCopyable {
  @usableFromInline
  enum Kind: UInt8, BitwiseCopyable {
    case state, reducer, ref, memo, context, effect, layoutEffect
    /// A value that a built-in hook changes through commits.
    case builtIn
  }

  @usableFromInline
  struct Record: BitwiseCopyable {
    var next: Cell?
    let fiber: Fiber
    @usableFromInline var value: ValueBox
    var serial: UInt64
    @usableFromInline var updates: UpdateList = UpdateList()
    let kind: Kind
    var isScheduled: Bool = false
  }

  @usableFromInline let record: UnsafeMutablePointer<Record>

  @inline(__always)
  init(kind: Kind, value: ValueBox, fiber: Fiber, serial: UInt64, in arena: Arena) {
    record = arena.allocate(
      Record(fiber: fiber, value: value, serial: serial, kind: kind), in: .cells)
  }

  init?(bits: UInt) {
    guard let record = UnsafeMutablePointer<Record>(bitPattern: bits) else { return nil }
    self.record = record
  }

  /// Frees the record alone. The caller has taken its value and its updates.
  func free(in arena: Arena) {
    invalidate()
    arena.free(record, in: .cells)
  }

  /// Makes every later set on this cell a no-op.
  func invalidate() { record.pointee.serial = 0 }

  var bits: UInt { UInt(bitPattern: record) }
  var kind: Kind { record.pointee.kind }
  var fiber: Fiber { record.pointee.fiber }

  /// Unique within the root, and 0 once the cell is gone, so a stale handle never matches.
  var serial: UInt64 { record.pointee.serial }

  /// The component's next hook.
  var next: Cell? {
    get { record.pointee.next }
    nonmutating set { record.pointee.next = newValue }
  }

  /// The committed value. Only the cells of a component that is being mounted hold any other.
  @inlinable
  var value: ValueBox {
    get { record.pointee.value }
    nonmutating set { record.pointee.value = newValue }
  }

  /// Updates that are not yet part of `value`, or that a rebase must replay, oldest first.
  @inlinable
  var updates: UpdateList {
    get { record.pointee.updates }
    nonmutating set { record.pointee.updates = newValue }
  }

  /// Whether a commit has scheduled this effect at least once.
  @usableFromInline
  var isScheduled: Bool {
    get { record.pointee.isScheduled }
    nonmutating set { record.pointee.isScheduled = newValue }
  }
}
