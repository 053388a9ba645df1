/// The boundaries whose content a render is inside, and what has happened under them.
struct BoundaryStack: ~Copyable {
  struct Boundary: BitwiseCopyable {
    enum Stage: BitwiseCopyable {
      case mounting
      /// New in this render, which has already rendered it once.
      case remounting
      case mounted
    }

    let fiber: Fiber
    let node: NodeView
    let stage: Stage
    var surroundings: Surroundings
    /// Where the render was before the boundary's own.
    var checkpoint: Checkpoint

    /// Whether the committed tree shows the content.
    var showsContent: Bool { stage == .mounted && BoundaryOutput.showsContent(fiber.childNodes) }
  }

  /// A component that suspended. The walk has gone on, so that its siblings start their loads too.
  struct Blocker {
    let sources: [any Awaitable]
    let fiber: Fiber?
    /// The one that will show its fallback, or nil if the lane is to wait.
    let boundary: Int?
  }

  struct Position: Equatable, BitwiseCopyable {
    var depth: Int = 0
    var blockers: Int = 0
    var caughtErrors: Int = 0
    var reveals: Int = 0
  }

  private(set) var entered: Buffer<Boundary> = Buffer()
  private(set) var blockers: [Blocker] = []
  private(set) var caughtErrors: Int = 0
  private var reveals: Int = 0

  var position: Position {
    Position(
      depth: entered.count, blockers: blockers.count, caughtErrors: caughtErrors, reveals: reveals)
  }

  mutating func rollBack(to position: Position) {
    entered.truncate(to: position.depth)
    if blockers.count > position.blockers { blockers.removeSubrange(position.blockers...) }
    (caughtErrors, reveals) = (position.caughtErrors, position.reveals)
  }

  mutating func enter(_ boundary: Boundary) { entered.append(boundary) }
  mutating func leave() { entered.truncate(to: entered.count - 1) }
  mutating func add(_ blocker: Blocker) { blockers.append(blocker) }
  mutating func noteCaughtError() { caughtErrors += 1 }
  mutating func noteReveal() { reveals += 1 }

  func innermost(_ kind: AnyNode.Kind) -> Int? { entered.lastIndex { $0.node.kind == kind } }

  /// What the innermost boundary has to catch at the end of its content, if anything.
  var dueSuspension: Suspension? {
    guard !blockers.isEmpty else { return nil }
    let start: Checkpoint = entered.top.checkpoint
    guard blockers.count > start.boundaries.blockers, entered.top.node.kind == .suspense else {
      return nil
    }
    let sources: [any Awaitable] = sources(from: start.boundaries.blockers) { $0.boundary != nil }
    return sources.isEmpty
      ? nil : Suspension(sources: sources, firstDependency: start.journal.dependencies)
  }

  /// What some of the blockers wait for, each once.
  func sources(from start: Int = 0, where matches: (Blocker) -> Bool = { _ in true })
    -> [any Awaitable]
  {
    if blockers.count == start + 1 {
      return matches(blockers[start]) ? blockers[start].sources : []
    }
    var seen: Set<ObjectIdentifier> = []
    return blockers[start...].filter(matches).flatMap(\.sources).filter {
      seen.insert(ObjectIdentifier($0)).inserted
    }
  }
}
