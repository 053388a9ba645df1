/// How many calls of each kind a renderer got.
package struct HostCalls: Equatable, Sendable {
  package var created: Int
  package var inserted: Int
  package var moved: Int
  package var updated: Int
  package var removed: Int
  package var destroyed: Int

  package init(
    created: Int = 0, inserted: Int = 0, moved: Int = 0,
    updated: Int = 0, removed: Int = 0, destroyed: Int = 0
  ) {
    self.created = created
    self.inserted = inserted
    self.moved = moved
    self.updated = updated
    self.removed = removed
    self.destroyed = destroyed
  }
}
