@_exported import Tokamak

/// Mounts a node into a tree of ``TestView``s, for a test to inspect and operate.
///
/// Dropping it runs every cleanup. Views that the test still holds keep what they last showed.
public final class TestRenderer {
  /// The view that holds the tree. Its node is a default `View`.
  public let rootTarget: TestView = TestView(node: View.node())
  private let session: Session
  private let root: Root<ViewRenderer>

  /// Mounts `node` now, on any thread. Updates come on the main queue, also those that the
  /// mount's effects make, so read the views there.
  ///
  /// The handlers get errors that no boundary caught, and warnings. They default to standard error.
  public convenience init(
    _ node: AnyNode, onError: ((any Error) -> Void)? = nil,
    onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    self.init(Session(scheduler: DispatchScheduler.main, onError: onError, onWarning: onWarning))
    session.runFirstTurnNow { withLane(.normal) { root.render(node) } }
  }

  /// Mounts `node` and flushes. Updates wait for ``flush()`` or for the scheduler to be run.
  ///
  /// The handlers get errors that no boundary caught, and warnings. They default to standard error.
  public convenience init(
    _ node: AnyNode, scheduler: ManualScheduler, onError: ((any Error) -> Void)? = nil,
    onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    self.init(node, scheduler: scheduler, isStrict: false, onError: onError, onWarning: onWarning)
  }

  /// The same with `Root.isStrict` and `Root.profiler`, which hold from the mount on.
  public convenience init(
    _ node: AnyNode, scheduler: ManualScheduler, isStrict: Bool = false, profiler: Profiler? = nil,
    onError: ((any Error) -> Void)? = nil, onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    let session: Session = Session(scheduler: scheduler, onError: onError, onWarning: onWarning)
    (session.isStrict, session.profiler) = (isStrict, profiler)
    self.init(session)
    root.render(node)
    do { try flush() } catch { session.report(error) }
  }

  private init(_ session: Session) {
    self.session = session
    root = session.makeRoot(in: rootTarget)
  }

  deinit { session.exclusively { session.isFrozen = true } }

  /// The host calls so far, those for list cells included.
  public var counts: HostCounts { session.exclusively { session.counts } }

  /// The tree as indented text, one view a line.
  public var snapshot: String { session.exclusively { rootTarget.snapshotOfSubviews } }

  /// The components and hosts with their keys, props and hook values, as in `Root.treeDescription`.
  public var treeDescription: String { session.exclusively { root.treeDescription } }

  /// Schedules `node` to be the tree, updating what is mounted.
  public func render(_ node: AnyNode) { root.render(node) }

  /// Does all pending work now, effects and list cells included.
  ///
  /// - Throws: An error that no boundary caught.
  public func flush() throws { try session.flush(root) }

  /// Removes the tree and runs every cleanup now.
  public func unmount() { session.exclusively { root.unmount() } }
}

extension TestRenderer: ViewSearching {
  public func findAll(where isMatch: (TestView) -> Bool) -> [TestView] {
    session.exclusively { rootTarget.findAll(where: isMatch) }
  }
}
