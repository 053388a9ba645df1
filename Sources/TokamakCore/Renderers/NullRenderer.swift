/// How many calls of each kind a renderer has had.
public struct HostCounts: Hashable, Sendable {
  /// Calls of `create`.
  public var created: Int = 0
  /// Calls of `insert`.
  public var inserted: Int = 0
  /// Calls of `move`.
  public var moved: Int = 0
  /// Calls of `update`.
  public var updated: Int = 0
  /// Calls of `remove`.
  public var removed: Int = 0
  /// Calls of `destroy`.
  public var destroyed: Int = 0

  /// Creates counts, which are zero unless given.
  public init(
    created: Int = 0, inserted: Int = 0, moved: Int = 0, updated: Int = 0, removed: Int = 0,
    destroyed: Int = 0
  ) {
    self.created = created
    self.inserted = inserted
    self.moved = moved
    self.updated = updated
    self.removed = removed
    self.destroyed = destroyed
  }
}

/// A renderer that only counts its calls, for benchmarks and for running components headlessly.
///
/// A root gives it views. It takes nodes too, from a renderer that passes its own calls on.
public final class NullRenderer: Renderer {
  /// Not a stored property, whose exclusivity check would cost more than the call that it counts.
  @usableFromInline let tally: Owned<HostCounts> = Owned(HostCounts())

  /// The calls so far. Assign to it to start again from zero.
  @inlinable public var counts: HostCounts {
    get { tally.shared.value }
    set { tally.shared.value = newValue }
  }

  /// Creates a renderer that has had no calls.
  public init() {}

  /// Counts the call.
  @inlinable public func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
    tally.shared.value.created += 1
  }

  /// Counts the call.
  @inlinable
  public func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    tally.shared.value.updated += 1
  }

  /// Counts the call.
  @inlinable public func create(_ host: HostID, node: borrowing AnyNode) {
    tally.shared.value.created += 1
  }

  /// Counts the call.
  @inlinable public func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    tally.shared.value.inserted += 1
  }

  /// Counts the call.
  @inlinable public func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    tally.shared.value.moved += 1
  }

  /// Counts the call.
  @inlinable
  public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    tally.shared.value.updated += 1
  }

  /// Counts the call.
  @inlinable public func remove(_ host: HostID, from parent: HostID) {
    tally.shared.value.removed += 1
  }

  /// Counts the call.
  @inlinable public func destroy(_ host: HostID) { tally.shared.value.destroyed += 1 }
}
