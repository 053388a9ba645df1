import TokamakCore

extension HostCounts {
  var total: Int { created + inserted + moved + updated + removed + destroyed }

  /// The calls made after the same renderer's counts were `earlier`.
  func since(_ earlier: HostCounts) -> HostCounts {
    HostCounts(
      created: created - earlier.created, inserted: inserted - earlier.inserted,
      moved: moved - earlier.moved, updated: updated - earlier.updated,
      removed: removed - earlier.removed, destroyed: destroyed - earlier.destroyed)
  }
}
