/// The boundaries whose content a render is inside, and what has happened under them.
struct BoundaryStack: ~Copyable {
  struct Boundary: BitwiseCopyable {
    var visit: Visit
    let isMounted: Bool
    /// Where the render was before the boundary's own.
    var checkpoint: Checkpoint
    /// Whether it is a hidden `Activity`, which lets nothing out of its content.
    var catchesAll: Bool = false
    /// Whether it or one around it is an `Activity`.
    var hasActivityAbove: Bool = false

    func catches(as kind: AnyNode.Kind) -> Bool { catchesAll || visit.node.kind == kind }

    /// Whether the committed tree shows the content.
    var showsContent: Bool { isMounted && BoundaryOutput.showsContent(visit.fiber.nodes) }
  }

  /// A component that suspended. The walk has gone on, so that its siblings start their loads too.
  struct Blocker {
    let sources: [any Awaitable]
    let fiber: Fiber?
    /// The index of the boundary that will show its fallback, or nil if the lane is to wait.
    let boundary: Int?
    /// Whether an error boundary stands between the component and that boundary.
    let isGuarded: Bool
    /// How many boundaries around it have a blocker, and so are bound to show their fallbacks.
    let doomedBoundaries: Int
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

  mutating func enter(_ boundary: Boundary) {
    var boundary: Boundary = boundary
    boundary.hasActivityAbove =
      boundary.visit.node.kind == .activity || (!entered.isEmpty && entered.top.hasActivityAbove)
    entered.append(boundary)
  }

  mutating func leave() { entered.truncate(to: entered.count - 1) }
  mutating func noteCaughtError() { caughtErrors += 1 }
  mutating func noteReveal() { reveals += 1 }

  func innermost(_ kind: AnyNode.Kind) -> Int? { entered.lastIndex { $0.catches(as: kind) } }

  mutating func addBlocker(_ fiber: Fiber?, for sources: [any Awaitable], caughtBy boundary: Int?) {
    let isFirst: Bool = boundary != nil && boundary != blockers.last?.boundary
    blockers.append(
      Blocker(
        sources: sources, fiber: fiber, boundary: boundary,
        isGuarded: innermost(.errorBoundary) ?? -1 > boundary ?? -1,
        doomedBoundaries: (blockers.last?.doomedBoundaries ?? 0) + (isFirst ? 1 : 0)))
  }

  /// Nil, unless so many boundaries around a new `Suspense` are bound to show their fallbacks that
  /// its content is not worth rendering. It then throws this suspension.
  var suspensionIfDeeplyDoomed: Suspension? {
    guard let last = blockers.last, last.doomedBoundaries >= SuspensePolicy.deepestDoomedBoundary,
      last.boundary != nil, last.boundary == innermost(.suspense)
    else { return nil }
    return Suspension(sources: last.sources)
  }

  /// What the innermost boundary has to catch at the end of its content, if anything.
  var dueSuspension: Suspension? {
    guard !blockers.isEmpty, entered.top.catches(as: .suspense) else { return nil }
    let start: Checkpoint = entered.top.checkpoint
    var suspension: Suspension = Self.suspension(
      of: blockers[start.boundaries.blockers...].filter { $0.boundary != nil })
    suspension.firstDependency = start.journal.dependencies
    return suspension.sources.isEmpty ? nil : suspension
  }

  /// All that the blockers wait for, each once.
  static func suspension(of blockers: [Blocker]) -> Suspension {
    guard blockers.count > 1 else { return Suspension(sources: blockers.first?.sources ?? []) }
    var seen: Set<ObjectIdentifier> = []
    func sources(guarded: Bool) -> [any Awaitable] {
      blockers.filter { $0.isGuarded == guarded }.flatMap(\.sources).filter {
        seen.insert(ObjectIdentifier($0)).inserted
      }
    }
    let unguarded: [any Awaitable] = sources(guarded: false)
    return Suspension(sources: unguarded + sources(guarded: true), firstGuarded: unguarded.count)
  }
}
