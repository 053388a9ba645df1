/// A tree of components, kept up to date in one renderer by one scheduler.
///
/// Dropping the root unmounts its tree: at once on the scheduler, and otherwise in a later turn.
///
/// Sendable is sound because `render` only posts to a locked inbox, and everything else is checked
/// to be on the scheduler and runs under the engine's lock.
public final class Root<R: HostRenderer>: @unchecked Sendable {
  @usableFromInline let gate: EngineGate
  @usableFromInline let ownRenderer: R

  /// Creates an empty root.
  ///
  /// - Parameters:
  ///   - renderer: Gets the host changes. It must serve no other root.
  ///   - scheduler: Runs the root's work. The default is the main queue.
  ///   - timeSlice: How long a turn works on a transition, on idle work or on freeing memory
  ///     before it yields. On Dispatch it takes half, and leaves the rest for an event that waits.
  ///   - onError: Gets errors that no boundary caught, unless ``flush()`` throws them, and those of
  ///     actions whose components are gone. The default writes to standard error.
  ///   - onWarning: Gets each distinct warning once. The default writes to standard error.
  @inlinable
  public init(
    renderer: R,
    scheduler: (any Scheduler)? = nil,
    timeSlice: Duration = .milliseconds(1),
    onError: ((any Error) -> Void)? = nil,
    onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    ownRenderer = renderer
    gate = EngineGate(
      renderer: AnyRenderer(renderer),
      scheduler: scheduler ?? DispatchScheduler.main, timeSlice: timeSlice,
      onError: onError, onWarning: onWarning)
  }

  deinit { gate.rootWasDropped() }

  /// The renderer. Use it on the scheduler only.
  ///
  /// On a concurrent queue this waits for the turn under way, unless a component or an effect
  /// asks. It does not hold back later turns.
  public var renderer: R { gate.withAccess(for: "renderer") { ownRenderer } }

  /// Schedules `node` to be the tree, updating what an earlier call mounted.
  ///
  /// Any thread may call this. The node is handed over: do not touch what it refers to afterwards.
  public func render(_ node: AnyNode) {
    gate.top.render(node)
  }

  /// The same for markup.
  @_disfavoredOverload
  public func render(_ markup: some Markup) { render(AnyNode(markup)) }

  /// Does all pending work now, in every lane, effects included. Call it on the scheduler.
  ///
  /// During this root's own render, commit or effects, it returns at once and the work is done
  /// at the end of that turn.
  ///
  /// - Throws: An error that no boundary caught. The root is then empty and can render again.
  public func flush() throws {
    try gate.flush(.flush)
  }

  /// Like ``flush()``, but only for the lanes `.immediate`, `.input` and `.normal`. Transitions and
  /// idle work go on in later turns.
  ///
  /// A toolkit calls this after it has delivered an event, so that the next one meets its effect.
  public func flushUrgent() throws {
    try gate.flush(.flushUrgent)
  }

  /// Calls `done`, on any thread, once no ``AsyncAction`` runs or waits to.
  /// They outlive the tree and the root, so a server that stops waits for this. Any thread may call
  /// it.
  public func whenActionsEnd(_ done: @escaping @Sendable () -> Void) { gate.actions.whenIdle(done) }

  /// Removes the tree and runs every cleanup now. The root can render again. Call it on the
  /// scheduler; during this root's own work it waits for the end of that turn.
  public func unmount() {
    gate.unmount()
  }
}
