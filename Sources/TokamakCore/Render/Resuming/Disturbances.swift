/// What has happened to the committed tree since a render was set aside.
///
/// Fibers serve only as names here. One that was deleted stays so, whatever now has its address.
struct Disturbances {
  /// Components that a commit has changed, or whose cells have had updates.
  private var changed: Set<Fiber> = []
  private var deleted: Set<Fiber> = []
  /// Fibers with any such thing, or a new reason to render, at or below them.
  private var touched: Set<Fiber> = []

  func isDeleted(_ fiber: Fiber) -> Bool { deleted.contains(fiber) }
  func isChanged(_ fiber: Fiber) -> Bool { changed.contains(fiber) }
  func isTouched(_ fiber: Fiber) -> Bool { touched.contains(fiber) }

  mutating func noteChange(at fiber: Fiber) {
    changed.insert(fiber)
    touch(fiber)
  }

  /// The render of the component above it has been noted.
  mutating func noteDeletion(of top: Fiber) {
    top.walk { fiber in
      if fiber.kind.renders { deleted.insert(fiber) }
      return true
    }
  }

  mutating func touch(_ fiber: Fiber) {
    var next: Fiber? = fiber
    while let current = next, touched.insert(current).inserted { next = current.parent }
  }
}
