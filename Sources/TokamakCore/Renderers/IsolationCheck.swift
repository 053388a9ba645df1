/// Stops the program before a renderer that is bound to a global actor is called elsewhere.
///
/// The compiler lets such a conformance into a root, and cannot see on which scheduler that runs.
struct IsolationCheck {
  private static let threadCount: Locked<Int> = Locked(0)
  private static let threads: ThreadLocal<Int> = ThreadLocal()

  /// The number of the last thread that passed the check. A cast costs too much for every commit.
  private var thread: Int = 0

  @inline(__always)
  mutating func require(canCall renderer: any HostRenderer) {
    let current: Int = Self.threads.state(default: Self.numberThread).value
    guard _slowPath(current != thread) else { return }
    Self.check(renderer)
    thread = current
  }

  private static func numberThread() -> Int {
    threadCount.withLock { count in
      count += 1
      return count
    }
  }

  /// A cast to an isolated conformance fails off its actor. On Linux it also does in a plain block of
  /// the main queue, when that is not served by the main thread.
  @inline(never) @_optimize(none)
  private static func check(_ renderer: Any) {
    guard (renderer as? any HostRenderer) == nil, DispatchScheduler.main.isCurrent != true else {
      return
    }
    fatalError(
      """
      \(type(of: renderer)) is bound to an actor, and was about to be called off it. Give the root a \
      scheduler on that actor, or put the renderer in a RelayRenderer with the actor's queue.
      """)
  }
}
