/// A component that a render has come to.
struct Visit {
  let fiber: Fiber
  let node: NodeView
  let surroundings: Surroundings
  let isNew: Bool
  /// Whether its props or children differ from the committed ones. True if it is new.
  let isChanged: Bool

  /// A hash of what a draft is found by.
  static func name(of fiber: Fiber, node: NodeView, isNew: Bool) -> Int {
    isNew ? node.typeID.hashValue ^ node.keyBits : fiber.hashValue
  }
}

/// The renders of one root that have been set aside.
///
/// A lane has several if a render was interrupted before it had caught up with the one before.
struct Shelves {
  /// Of one lane, besides the newest.
  private static var mostOlderShelves: Int { 2 }

  /// Oldest first.
  private var all: [Shelf] = []
  private var lastID: UInt32 = 0

  var isEmpty: Bool { all.isEmpty }

  func has(_ lane: Lane) -> Bool { all.contains { $0.lane == lane } }

  mutating func add(_ make: (_ id: UInt32) -> Shelf) {
    lastID &+= 1
    all.append(make(lastID))
  }

  mutating func discard(_ lanes: Lanes) {
    guard _slowPath(!all.isEmpty) else { return }
    for shelf in all where lanes.has(shelf.lane) { shelf.discard() }
    all.removeAll { lanes.has($0.lane) }
  }

  /// Before a render of `lane`: discards the older shelves that have least to give.
  mutating func prune(_ lane: Lane) {
    let own: [Shelf] = all.filter { $0.lane == lane }
    guard let newest = own.last else { return }
    let ranked: [Shelf] = own.dropLast().sorted { $0.remaining > $1.remaining }
    for (rank, shelf) in ranked.enumerated()
    where rank >= Self.mostOlderShelves || shelf.remaining == 0 || !newest[0].isOpen {
      for other in all where other.lane == lane && other !== shelf {
        other.updateOrigins { $0?.shelf == shelf.id ? shelf[Int($0!.index)].origin : $0 }
      }
      shelf.discard()
      all.removeAll { $0 === shelf }
    }
  }

  /// Changes what is known of the tree on every shelf, but for those of one lane.
  func disturb(besides lane: Lane? = nil, _ change: (inout Disturbances) -> Void) {
    for shelf in all where shelf.lane != lane { change(&shelf.disturbances) }
  }

  func noteProvider(_ provider: Fiber, giving node: AnyNode, in lane: Lane) {
    for shelf in all where shelf.lane == lane { shelf.noteProvider(provider, giving: node) }
  }

  func matchRoot(in lane: Lane) -> (shelf: Shelf, index: Int)? {
    all.last { $0.lane == lane }.map { ($0, $0.matchRoot()) }
  }

  /// Looks among the children of the parent's earlier selves, from the latest back.
  func match(_ visit: Visit, under parent: Draft.Origin?) -> (shelf: Shelf, index: Int)? {
    var next: Draft.Origin? = parent
    while let origin = next, let shelf = all.first(where: { $0.id == origin.shelf }) {
      if let index = shelf.matchChild(of: Int(origin.index), for: visit) { return (shelf, index) }
      next = shelf[Int(origin.index)].origin
    }
    return nil
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      for shelf in all { shelf.audit(&census) }
    }
  #endif
}
