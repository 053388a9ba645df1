import Synchronization

/// What a suspended render waits for: its resources, or a change in what it read on the way to
/// them. It gives up its places when it is released.
///
/// A try costs as much as all that waits. So after the first few, n resources get a try for each
/// n/8 that settle, which keeps the whole wait linear.
final class Wait: Dependency {
  /// What the waits in a row before this one were like.
  struct History {
    var tries: Int = 0
    /// Since the content last changed.
    var mostSources: Int = 0
    /// Tries in a row that ended in a value that nobody could read.
    var lostValues: Int = 0
    /// The same for loads, which are also lost when their key changes for a good reason.
    var lostLoads: Int = 0
    var hasWokenForFailure: Bool = false

    /// How many of `count` things must happen to be worth another try.
    func batch(of count: Int) -> Int { tries < 4 ? 1 : max(1, count / 8) }
  }

  private final class Countdown: Sendable {
    let remaining: Atomic<Int>
    let sawFailure: Atomic<Bool> = Atomic(false)

    init(from count: Int) { remaining = Atomic(count) }
  }

  private var history: History
  private var sources: [any Awaitable]
  /// The tickets of the first source and of the rest. Most waits have one, and need no array.
  private var tickets: (first: Int, rest: [Int]) = (0, [])
  private var countdown: Countdown?
  private var dependencies: [Dependency] = []
  private var listener: Listener?
  private var subscriptions: [() -> Void] = []
  private var isConcluded: Bool = false

  init(
    for sources: [any Awaitable], after history: History,
    wake: @escaping @Sendable (_ hasFailed: Bool) -> Void
  ) {
    (self.history, self.sources) = (history, sources)
    super.init(reader: nil)
    self.history.mostSources = max(history.mostSources, sources.count)
    guard sources.count > 1 else {
      tickets.first = sources[0].addWaiter(wake)
      return
    }
    let batch: Int = min(sources.count, history.batch(of: self.history.mostSources))
    let countdown: Countdown = Countdown(from: batch)
    let step: @Sendable (Bool) -> Void = { [history] hasFailed in
      // The first error must not wait for the others, which may never come.
      let isFirstFailure: Bool =
        hasFailed && !countdown.sawFailure.exchange(true, ordering: .relaxed)
        && !history.hasWokenForFailure
      if countdown.remaining.subtract(1, ordering: .relaxed).newValue == 0 || isFirstFailure {
        wake(hasFailed)
      }
    }
    self.countdown = countdown
    tickets = (sources[0].addWaiter(step), sources.dropFirst().map { $0.addWaiter(step) })
  }

  deinit { letGo() }

  /// Subscribes `listener` to what the suspended render read.
  func watch(_ dependencies: [Dependency], through listener: Listener) {
    (self.dependencies, self.listener) = (dependencies, listener)
    subscriptions = dependencies.map { $0.subscribe(listener) }
  }

  var isWatching: Bool { listener != nil }

  /// The components whose dependencies it watches.
  var readers: Set<Fiber> { Set(dependencies.compactMap(\.reader)) }

  /// Has the dependencies asked, in case one changed before it was subscribed to.
  func checkAgain() { listener?.notify() }

  override var outlivesRollBack: Bool { false }

  /// Leaves out whether a resource has come. A wait that has let go cannot tell, and says yes.
  var hasChangedDependency: Bool { sources.isEmpty || dependencies.contains { $0.hasChanged() } }

  override func hasChanged() -> Bool {
    sources.contains(where: \.isSettled) || hasChangedDependency
  }

  /// Call it when the render has suspended again.
  ///
  /// - Parameter isRetry: Whether nothing but this wait caused that render.
  /// - Throws: If the waits keep being for resources that a render made and only they hold. Each
  ///   retry would load another, for ever.
  func conclude(isRetry: Bool) throws -> History {
    if !isConcluded {
      isConcluded = true
      history.tries += 1
      if !isRetry { history.mostSources = 0 }
      if countdown?.sawFailure.load(ordering: .relaxed) == true {
        history.hasWokenForFailure = true
      }
      let lost: (value: Bool, load: Bool) = isRetry ? releaseLostSources() : (false, false)
      history.lostValues = lost.value ? history.lostValues + 1 : 0
      history.lostLoads = lost.load ? history.lostLoads + 1 : 0
    }
    if isRetry, history.lostValues >= Limits.lostResources { throw Misuse.resourceMadeInRender }
    if isRetry, history.lostLoads >= Limits.reruns { throw Misuse.loadKeyKeepsChanging }
    return history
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
