/// Names a cell that may be gone. Follow it with `Cell.init(_:in:)`.
@usableFromInline typealias WeakCell = WeakHandle<Cell.Record>

/// The memory of one hook call. A handle to a record in the root's arena.
@usableFromInline
struct Cell: Equatable, BitwiseCopyable {
  @usableFromInline
  enum Kind: UInt8, BitwiseCopyable {
    case state, reducer, ref, memo, context, effect, layoutEffect
    /// A value that a built-in hook changes through commits.
    case builtIn
    /// What the component has read from outside the tree, as a `Dependency?`.
    case dependency
  }

  @usableFromInline
  struct Record: Stamped {
    var next: Cell?
    let fiber: Fiber
    @usableFromInline var value: ValueBox
    @usableFromInline var serial: UInt64
    @usableFromInline var updates: UpdateList = UpdateList()
    let kind: Kind
    @usableFromInline var isScheduled: Bool = false
    @usableFromInline var hasOwnUpdates: Bool = false
    var isDraft: Bool = false
    var site: UInt32 = 0
  }

  @usableFromInline let record: Handle<Record>

  init(_ record: Handle<Record>) { self.record = record }

  init(kind: Kind, value: ValueBox, fiber: Fiber, in arena: Arena) {
    record = arena.makeStamped { Record(fiber: fiber, value: value, serial: $0, kind: kind) }
  }

  /// Nil if the cell has been freed or invalidated.
  init?(_ weak: WeakCell?, in arena: Arena) {
    guard let weak, let record = arena.resolve(weak) else { return nil }
    self.record = record
  }

  @usableFromInline var weak: WeakCell { WeakCell(record) }

  /// Makes every later set on this cell a no-op.
  func invalidate() { record.value.serial = 0 }

  var kind: Kind { record.value.kind }
  var fiber: Fiber { record.value.fiber }

  /// The component's next hook.
  var next: Cell? {
    get { record.value.next }
    nonmutating set { record.value.next = newValue }
  }

  /// The committed value. Only the cells of a component that is being mounted hold any other.
  @inlinable
  var value: ValueBox { record.value.value }

  /// - Returns: The value until now, which the caller owns.
  func replaceValue(with new: ValueBox) -> ValueBox {
    defer { record.value.value = new }
    return value
  }

  /// Updates that are not yet part of `value`, or that a rebase must replay, oldest first.
  @inlinable
  var updates: UpdateList {
    get { record.value.updates }
    nonmutating set { record.value.updates = newValue }
  }

  /// Whether a commit has scheduled this effect at least once.
  @inlinable
  var isScheduled: Bool {
    get { record.value.isScheduled }
    nonmutating set { record.value.isScheduled = newValue }
  }

  /// Whether the component that is rendering has set it in this render.
  @inlinable
  var hasOwnUpdates: Bool {
    get { record.value.hasOwnUpdates }
    nonmutating set { record.value.hasOwnUpdates = newValue }
  }

  /// Whether it was made by a render that may be set aside, and has not been committed.
  var isDraft: Bool {
    get { record.value.isDraft }
    nonmutating set { record.value.isDraft = newValue }
  }

  /// Where its hook is called, as a number in `HookSites`.
  var site: UInt32 {
    get { record.value.site }
    nonmutating set { record.value.site = newValue }
  }

  /// Visits this cell and the component's later ones. `body` may free the one it gets.
  func forEachFromHere(_ body: (Cell) -> Void) {
    var upcoming: Cell? = self
    while let cell = upcoming {
      upcoming = cell.next
      body(cell)
    }
  }

  #if CHECK_INVARIANTS
    var block: BlockID { record.block }
  #endif
}
