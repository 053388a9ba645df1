import Synchronization

/// What a suspended render waits for: its resources, or a change in what it read on the way to
/// them. It unsubscribes from both when it is released. ``Tries`` says when it wakes.
final class Wait {
  private final class Countdown: Sendable {
    let remaining: Atomic<Int>

    init(from count: Int) { remaining = Atomic(count) }
  }

  var tries: Tries
  /// Once it is true it stays so, or a try that is interrupted would be counted again and dropped.
  var isInnerRetryDue: Bool = false
  private var sources: [any Awaitable]
  private let firstGuarded: Int
  /// The tickets of the first source and of the rest. Most waits have one, and need no array.
  private var tickets: (first: Int, rest: [Int]) = (0, [])
  private var dependencies: [Dependency] = []
  private var listener: Listener?
  private var subscriptions: [() -> Void] = []
  private var isConcluded: Bool = false

  init(for suspension: Suspension, after earlier: Tries, wake: @escaping @Sendable () -> Void) {
    (tries, sources) = (earlier, suspension.sources)
    firstGuarded = min(suspension.firstGuarded, sources.count)
    let batch: Int = tries.batch(ofSources: sources.count)
    let countdown: Countdown? = sources.count > 1 ? Countdown(from: batch) : nil
    func waiter(isGuarded: Bool) -> @Sendable (Bool) -> Void {
      { hasFailed in
        let isLast: Bool = countdown?.remaining.subtract(1, ordering: .relaxed).newValue ?? 0 == 0
        if isLast || (hasFailed && earlier.isFailurePrompt(isGuarded: isGuarded)) { wake() }
      }
    }
    func subscribe(_ index: Int) -> Int {
      sources[index].addWaiter(waiter(isGuarded: index >= firstGuarded))
    }
    tickets = (subscribe(0), sources.indices.dropFirst().map(subscribe))
  }

  deinit { letGo() }

  /// Subscribes `listener` to what the suspended render read.
  func watch(_ dependencies: [Dependency], through listener: Listener) {
    // A reused reduction always counts as changed, but only so that no draft keeps it.
    self.dependencies = dependencies.filter { !($0 is ReusedReduction) }
    self.listener = listener
    subscriptions = dependencies.map { $0.subscribe(listener) }
  }

  var isWatching: Bool { listener != nil }

  /// The components whose dependencies it watches.
  var readers: Set<Fiber> { Set(dependencies.compactMap(\.reader)) }

  /// Has the dependencies asked, in case one changed before it was subscribed to.
  func checkAgain() { listener?.notify() }

  /// A wait that has let go cannot tell, and says yes.
  var hasChangedDependency: Bool { sources.isEmpty || dependencies.contains { $0.hasChanged() } }
  var hasSettledSource: Bool { sources.contains(where: \.isSettled) }
  var hasFailedSource: Bool { sources.contains(where: \.hasFailed) }

  /// Call it when the render has suspended again.
  ///
  /// - Parameter isRetry: Whether nothing but this wait caused that render.
  /// - Returns: What the next wait is to go on from.
  /// - Throws: If the waits keep being for resources that a render made and only they hold.
  func conclude(isRetry: Bool) throws -> Tries {
    if !isConcluded {
      isConcluded = true
      let failed: (guarded: Bool, unguarded: Bool) = (
        sources[firstGuarded...].contains(where: \.hasFailed),
        sources[..<firstGuarded].contains(where: \.hasFailed)
      )
      let lost: (value: Bool, load: Bool) = isRetry ? releaseLostSources() : (false, false)
      tries.count(isRetry: isRetry, failed: failed, lost: lost)
    }
    if isRetry { try tries.requireProgress() }
    return tries
  }

  /// Lets go of the settled resources that a render made, and tells whether that was the end of
  /// one.
  private func releaseLostSources() -> (value: Bool, load: Bool) {
    var suspects: [(weak: WeakAwaitable, isLoad: Bool)] = []
    for source in sources where (source.wasMadeInRender || source.isLoad) && source.isSettled {
      suspects.append((WeakAwaitable(source: source), source.isLoad))
    }
    guard !suspects.isEmpty else { return (false, false) }
    // The wake that caused the retry stays queued until a render commits, so none is lost.
    letGo()
    suspects.removeAll { $0.weak.source != nil }
    return (suspects.contains { !$0.isLoad }, suspects.contains { $0.isLoad })
  }

  /// The dependencies go too, as a selector may have captured a resource.
  private func letGo() {
    sources.first?.removeWaiter(tickets.first)
    for (source, ticket) in zip(sources.dropFirst(), tickets.rest) { source.removeWaiter(ticket) }
    for end in subscriptions { end() }
    (sources, dependencies, subscriptions) = ([], [], [])
  }
}
