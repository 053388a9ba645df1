/// Keeps one root's tree: takes updates, renders them into a log, and commits the log.
///
/// Its work is spread over this folder in the order that an update meets it:
/// `Turns`, `Updates`, `Render`, `Mount`, `Revisit`, `Components`, `Children`,
/// `Unwind`, `Commit`, `Placement`, `Garbage`.
///
/// Exclusivity is unchecked because the checks cost more than the work. It holds because no
/// mutating method of a stored property calls users' code.
@usableFromInline
final class Engine {
  let runtime: HookRuntime
  let arena: Arena
  let scheduler: any Scheduler
  let clock: SchedulerClock
  /// In nanoseconds.
  let timeSlice: Int64
  let renderer: any Renderer
  let replay: (HostChanges) -> Void
  let onError: (any Error) -> Void
  let onWarning: (RenderWarning) -> Void

  let rootNode: NodeView
  let rootFiber: Fiber
  let rootContent: CellAddress

  /// Held for all work. A concurrent queue does not keep `flush` and a turn apart by itself.
  let lock: Lock = Lock(isRecursive: true)
  @exclusivity(unchecked) var requests: Requests = Requests()
  @exclusivity(unchecked) var pending: PendingWork = PendingWork()
  /// The render that is under way or paused.
  @exclusivity(unchecked) var attempt: Attempt?
  @exclusivity(unchecked) var marks: Marks = Marks()
  @exclusivity(unchecked) var frames: Buffer<Frame> = Buffer()
  @exclusivity(unchecked) var boundaries: Buffer<Boundary> = Buffer()
  @exclusivity(unchecked) var log: ChangeLog = ChangeLog()
  @exclusivity(unchecked) var matcher: KeyMatcher = KeyMatcher()
  @exclusivity(unchecked) var moves: MoveFinder = MoveFinder()
  @exclusivity(unchecked) var effects: EffectQueues = EffectQueues()
  @exclusivity(unchecked) var hosts: HostIDs = HostIDs()
  /// The subtree that a commit is deleting, in document order.
  @exclusivity(unchecked) var deleted: Buffer<Fiber> = Buffer()
  /// Renders of the root component, which is not the user's.
  @exclusivity(unchecked) var rootRenders: Int = 1
  @exclusivity(unchecked) var reportedWarnings: Set<String> = []

  @usableFromInline
  init(
    renderer: any Renderer, replay: @escaping (HostChanges) -> Void, scheduler: any Scheduler,
    timeSlice: Duration, onError: ((any Error) -> Void)?, onWarning: ((RenderWarning) -> Void)?
  ) {
    guard timeSlice >= .zero else { fatalError("A root's timeSlice cannot be \(timeSlice).") }
    self.renderer = renderer
    self.replay = replay
    self.scheduler = scheduler
    self.timeSlice = timeSlice.clampedNanoseconds
    self.onError = onError ?? { printToStandardError("error: \($0)") }
    self.onWarning = onWarning ?? { printToStandardError("warning: \($0)") }
    clock = SchedulerClock(scheduler)
    runtime = HookRuntime(scheduler: scheduler)
    arena = runtime.arena

    // The root component is mounted empty now, so that `render` has a cell to set.
    rootNode = NodeView(in: arena) { RootComponent.node() }
    rootFiber = Fiber(for: rootNode, parent: nil, index: 0, in: arena)
    guard let output = try? runtime.render(rootNode, in: rootFiber, isNew: true),
      let cell = rootFiber.firstCell
    else { preconditionFailure("The root component has one hook and cannot fail.") }
    rootFiber.makeSlots(for: NodeList(base: output, count: 1), in: arena)
    rootContent = runtime.address(of: cell)
    runtime.newStateCells.removeAll()
    runtime.inbox.open(for: self)
  }

  func render(_ node: AnyNode, lane: Lane? = nil) {
    rootContent.send(PayloadUpdate(.value, RootComponent.Content(node)), lane: lane)
  }

  func requireScheduler(for member: StaticString) {
    guard scheduler.isCurrent == false else { return }
    fatalError(
      """
      Root.\(member) was used off the root's scheduler. Call it from a block on the root's queue. \
      Only setters and Root.render may be called from any thread.
      """)
  }
}

/// Hands out host ids.
struct HostIDs: ~Copyable {
  /// Ids that the commit under way destroys, children first. They are free once it has ended.
  var destroyed: Buffer<HostID> = Buffer()
  private var free: Buffer<HostID> = Buffer()
  private var highest: UInt32 = 0

  @inline(__always)
  mutating func take() -> HostID {
    if let id = free.popLast() { return id }
    highest += 1
    return HostID(highest)
  }

  mutating func giveBack(_ id: HostID) { free.append(id) }

  mutating func giveBackDestroyed() {
    free.append(contentsOf: destroyed.elements)
    destroyed.removeAll()
  }
}
