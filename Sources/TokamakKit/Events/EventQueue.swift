/// Hands events to their handlers one at a time, and has each one's updates committed before the
/// next. It does so in a loop, so any number may wait.
///
/// Sendable is sound because the queue is used only on the scheduler of its renderer's calls, and
/// the root calls `done` there too.
public final class EventQueue: @unchecked Sendable {
  private struct Event {
    let lane: Lane
    let source: ObjectIdentifier?
    let deliver: () -> Void
  }

  /// Commits the urgent updates, and then calls its argument. ``KitRenderer`` sets it to its root's
  /// `commitUrgentUpdates`. While it is nil, each event follows the last at once.
  public var commit: ((_ done: @escaping @Sendable () -> Void) -> Void)?
  /// Whether the renderer is in the middle of a commit. No event is delivered then.
  var isCommitting: Bool = false { didSet { if !isEmpty { schedule() } } }
  private let later: ((_ drain: @escaping @Sendable () -> Void) -> Void)?
  private var events: Line<Event> = Line()
  private var followUps: Line<() -> Void> = Line()
  /// What is left of the event that is being committed.
  private var rest: (() -> Void)?
  private var (isScheduled, isDraining, awaitsCommit): (Bool, Bool, Bool) = (false, false, false)

  /// Creates an empty queue.
  ///
  /// - Parameter later: For a toolkit in whose callbacks no widget may change: it calls its argument
  ///   once the toolkit has dealt with the input. With none, an event is delivered as it is posted.
  public init(later: ((_ drain: @escaping @Sendable () -> Void) -> Void)? = nil) {
    self.later = later
  }

  private var isEmpty: Bool { rest == nil && events.isEmpty && followUps.isEmpty }

  /// Queues an event, whose sets are in `lane`.
  ///
  /// `source` is what sends it, such as a slider that is being dragged. If the last event in the
  /// queue has the same source, the new one replaces it.
  public func post(
    in lane: Lane = .immediate, from source: AnyObject? = nil, _ deliver: @escaping () -> Void
  ) {
    let event: Event = Event(
      lane: lane, source: source.map(ObjectIdentifier.init), deliver: deliver)
    if event.source != nil, events.last?.source == event.source { events.removeLast() }
    events.append(event)
    schedule()
  }

  /// Runs `body` when all events so far have been committed.
  public func afterwards(_ body: @escaping () -> Void) {
    followUps.append(body)
    schedule()
  }

  /// Delivers what waits, as far as the root answers at once. Call it before the toolkit acts on input
  /// that may depend on earlier events.
  public func drain() {
    guard !isDraining, !isCommitting else { return }
    isDraining = true
    defer { isDraining = false }
    while !awaitsCommit, !isEmpty {
      let event: Event? =
        rest.take().map { Event(lane: .immediate, source: nil, deliver: $0) } ?? events.popFirst()
      guard let event else {
        followUps.popFirst()?()
        continue
      }
      withLane(event.lane, event.deliver)
      guard let commit else { continue }
      awaitsCommit = true
      commit { [weak self] in
        self?.awaitsCommit = false
        self?.drain()
      }
    }
  }

  /// For an event that is being delivered: `body` follows its commit, ahead of any other event.
  func goOn(with body: @escaping () -> Void) { rest = body }

  private func schedule() {
    guard let later else { return drain() }
    guard !isScheduled, !isDraining else { return }
    isScheduled = true
    later { [weak self] in
      self?.isScheduled = false
      self?.drain()
    }
  }
}

/// First in, first out, in amortised constant time.
private struct Line<Element> {
  /// Reversed, so that the oldest is last.
  private var front: [Element] = []
  private var back: [Element] = []

  var isEmpty: Bool { front.isEmpty && back.isEmpty }
  var last: Element? { back.last ?? front.first }

  mutating func append(_ element: Element) { back.append(element) }

  mutating func removeLast() { if back.popLast() == nil { front.removeFirst() } }

  mutating func popFirst() -> Element? {
    if front.isEmpty { (front, back) = (back.reversed(), []) }
    return front.popLast()
  }
}
