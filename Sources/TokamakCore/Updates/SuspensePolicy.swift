/// The whole policy of suspending. Other files find out the facts, and act on these answers.
///
/// | Cause | Response |
/// |---|---|
/// | A component suspends | The walk passes over it, so that its siblings start their loads too. Its nearest `Suspense` then shows the fallback |
/// | … in a transition, and that would hide content or there is no `Suspense` | The lane waits, and commits nothing |
/// | … in another lane, with no `Suspense` | An error |
/// | … in a hidden `Activity` | Its nearest `Suspense` in there shows the fallback. With none, the `Activity` keeps what it had |
/// | A resource comes | Another try. After the first few, one for each eighth of the resources |
/// | A resource fails | Another try at once |
/// | Something that the last try read has changed | Another try |
/// | An update in hidden content | Another try of its boundary |
/// | A resource comes for a `Suspense` inside hidden content | The same, but after the first few only each time that their number has doubled |
/// | An update or a commit at or above a component that holds up a lane | Another try of the lane |
/// | Other updates of that lane | They count as its resources do |
///
/// A try costs as much as all that waits. Without the batches, n resources would cost n² renders.
///
/// A transition that waits, from its setter to its commit:
///
///     transition.start { tab.set(.inbox) }   `Inbox` holds the update for the next turn
///     Engine.runTurn                         has `Transitions` give it a lane, and begins a `RenderPass`
///     Mail.render calls hooks.use(mail)      which throws a `Suspension`
///     Boundaries.recover                     gets `.holdLane` here, and notes a blocker
///     RenderPass.wait                        shelves the render, after `UpdateQueue.suspend`
///                                            has made a `Wait` and given it to `WaitingLanes`
///     mail.resolve(…)                        the `Wait` posts a signal with no target to the inbox
///     UpdateQueue.receive                    wakes the lane for that signal
///     a new RenderPass                       takes all but `Mail` from `UnfinishedWork`
///     Committer.commit                       as no blocker is left
enum SuspensePolicy {
  enum Response {
    case showFallback, holdLane, fail
  }

  /// What a render has to do in content that a `Suspense` hides.
  enum HiddenWork {
    /// Only to ask dependencies, which the boundary's wait has too.
    case invalidations
    /// Only to try the content of boundaries inside it again.
    case innerRetries(hasFailure: Bool)
    case updates
  }

  /// A new `Suspense` does not render if this many boundaries around it are bound to show their
  /// fallbacks. Its content would only start loads, and in a chain of nested boundaries each try
  /// would go through the whole rest of the chain.
  static var deepestDoomedBoundary: Int { 16 }

  /// - Parameter nearestShowsContent: Whether the nearest `Suspense` has its content on screen, or
  ///   nil if there is none.
  static func response(toSuspensionIn lane: Lane, nearestShowsContent: Bool?) -> Response {
    if lane.keepsScreen, nearestShowsContent ?? true { return .holdLane }
    return nearestShowsContent == nil ? .fail : .showFallback
  }

  /// For a boundary that has no reason of its own to render. If not, the work is parked.
  static func triesHiddenContent(for work: HiddenWork, waitingIn wait: Wait) -> Bool {
    switch work {
    // A resource that has come is no reason: its own retry is on the way.
    case .invalidations: return wait.hasChangedDependency
    case .innerRetries(let hasFailure):
      if !wait.isInnerRetryDue {
        wait.isInnerRetryDue = wait.tries.countInnerRetry(hasFailure: hasFailure)
      }
      return wait.isInnerRetryDue
    case .updates: return true
    }
  }
}

extension Lane {
  /// Whether it waits for data rather than hide what is on screen.
  var keepsScreen: Bool { isOfOneTransition || self == .idle }
}

/// The tries in a row of one wait, by which ``SuspensePolicy`` spaces the later ones.
struct Tries {
  private static var unbatchedTries: Int { 4 }
  private static var unbatchedInnerRetries: Int { 16 }
  /// Content may handle each failure by itself, and must not cost a try for each of thousands. So
  /// after this many of one kind, failures count like resources that come.
  private static var promptFailures: Int { 8 }

  private var count: Int = 0
  /// The most resources that one wait has had since the content last changed.
  private var mostSources: Int = 0
  /// Tries after a failed resource. A failure is guarded if an error boundary inside the content
  /// stands above its component. Those seldom show, and must not use up the others' prompt tries.
  private var failures: (guarded: Int, unguarded: Int) = (0, 0)
  private var inner: (retries: Int, failures: Int) = (0, 0)
  /// Tries in a row whose value nobody could read, because the render itself had made the resource.
  private var lostValues: Int = 0
  /// The same for loads, which are also lost when their key changes for a good reason.
  private var lostLoads: Int = 0

  /// How many of `size` awaited events must happen before another try is worth its cost.
  func batch(of size: Int) -> Int { count < Self.unbatchedTries ? 1 : max(1, size / 8) }

  /// How many of the resources that a new wait is for must come.
  mutating func batch(ofSources size: Int) -> Int {
    mostSources = max(mostSources, size)
    return min(size, batch(of: mostSources))
  }

  func isFailurePrompt(isGuarded: Bool) -> Bool {
    (isGuarded ? failures.guarded : failures.unguarded) < Self.promptFailures
  }

  /// - Parameter isRetry: Whether nothing but the wait caused the try that has suspended again.
  mutating func count(
    isRetry: Bool, failed: (guarded: Bool, unguarded: Bool), lost: (value: Bool, load: Bool)
  ) {
    count += 1
    if !isRetry { mostSources = 0 }
    if failed.guarded { failures.guarded += 1 }
    if failed.unguarded { failures.unguarded += 1 }
    (lostValues, lostLoads) = (lost.value ? lostValues + 1 : 0, lost.load ? lostLoads + 1 : 0)
  }

  /// - Throws: If each retry loads another value that the next one drops, and would for ever.
  func requireProgress() throws {
    if lostValues >= Limits.lostResources { throw Misuse.resourceMadeInRender }
    if lostLoads >= Limits.reruns { throw Misuse.loadKeyKeepsChanging }
  }

  /// - Returns: Whether it is worth a try.
  fileprivate mutating func countInnerRetry(hasFailure: Bool) -> Bool {
    inner = (inner.retries + 1, inner.failures + (hasFailure ? 1 : 0))
    return inner.retries <= Self.unbatchedInnerRetries || inner.retries.nonzeroBitCount == 1
      || (hasFailure && inner.failures <= Self.promptFailures)
  }
}
