@_exported import Tokamak
import TokamakKit
@_spi(Testing) import TokamakLive

/// Mounts a node into a tree of ``TestView``s, for a test to inspect and operate.
///
/// Dropping it runs every cleanup. Views that the test still holds keep what they last showed.
public final class TestRenderer {
  /// The view that holds the tree. Its node is a default `View`.
  public let rootTarget: TestView
  private let session: Session
  private let renderer: ViewRenderer = ViewRenderer()
  private let root: Root<ViewRenderer>
  private let waiter: Waiter

  /// Mounts `node` now, on any thread. Updates come on the main queue, also those that the
  /// mount's effects make, so read the views there.
  ///
  /// The handlers get errors that no boundary caught, and warnings. They default to standard error.
  public convenience init(
    _ node: AnyNode, onError: ((any Error) -> Void)? = nil,
    onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    self.init(scheduler: DispatchScheduler.main, onError: onError, onWarning: onWarning)
    session.runFirstTurnNow { withLane(.normal) { root.render(node) } }
  }

  /// Mounts `node` and flushes. Updates wait for ``flush()`` or for the scheduler to be run.
  ///
  /// The handlers get errors that no boundary caught, and warnings. They default to standard error.
  /// `isStrict` and `profiler` are those of `Root`, and hold from the mount on.
  public convenience init(
    _ node: AnyNode, scheduler: ManualScheduler, isStrict: Bool = false, profiler: Profiler? = nil,
    onError: ((any Error) -> Void)? = nil, onWarning: ((RenderWarning) -> Void)? = nil
  ) {
    self.init(scheduler: scheduler, onError: onError, onWarning: onWarning)
    if isStrict { root.isStrict = true }
    if let profiler { root.profiler = profiler }
    root.render(node)
    do { try flush() } catch { waiter.report(error) }
  }

  private init(
    scheduler: any Scheduler, onError: ((any Error) -> Void)?, onWarning: ((RenderWarning) -> Void)?
  ) {
    rootTarget = renderer.surface.root.view
    session = Session(scheduler: scheduler)
    waiter = Waiter(session: session, onError: onError)
    root = Root(
      renderer: renderer, scheduler: session, onError: waiter.report, onWarning: onWarning)
    root.monitorTasks(with: waiter.tasks)
  }

  deinit { session.exclusively { renderer.isFrozen = true } }

  /// The host calls so far.
  public var counts: HostCounts { session.exclusively { renderer.counts } }

  /// The view that has the keyboard's focus.
  public var focused: TestView? { session.exclusively { renderer.surface.focused?.view } }

  /// The tree as indented text, one view a line.
  public var snapshot: String { session.exclusively { rootTarget.snapshotOfSubviews } }

  /// The components and hosts with their keys, props and hook values, as in `Root.treeDescription`.
  public var treeDescription: String { session.exclusively { root.treeDescription } }

  /// Schedules `node` to be the tree, updating what is mounted.
  public func render(_ node: AnyNode) { root.render(node) }

  /// Does all pending work now, effects included. It does not wait for tasks or actions: see
  /// ``settle(timeout:)``.
  ///
  /// - Throws: An error that no boundary caught.
  public func flush() throws { try session.exclusively { try root.flush() } }

  /// Presses a key, for listeners, shortcuts and the focused view, and commits the urgent updates.
  ///
  /// - Throws: If nothing takes it, or an error that no boundary caught.
  public func press(_ key: KeyPress.Key, _ modifiers: KeyPress.Modifiers = []) throws {
    try press(KeyPress(key, modifiers), typing: nil)
  }

  /// Presses the key of each character. A text control that has the focus gets them at its end.
  public func type(_ text: String) throws {
    for character in text { try press(KeyPress(typing: character), typing: String(character)) }
  }

  /// Runs the root until its tasks and actions, and the loads that it waits for, have ended and show.
  ///
  /// It does not move the time of a `ManualScheduler`, nor wait for a task or an action that itself
  /// calls `sleep` on that clock. A sleep in a child task, on an actor or in generic code counts as
  /// running.
  ///
  /// - Throws: An error that no boundary caught, or after `timeout` one that shows the tree.
  public nonisolated(nonsending) func settle(timeout: Duration = .seconds(5)) async throws {
    try await waiter.wait(for: "tasks and loads to end", timeout: timeout, in: self) {
      $0 ? () : nil
    }
  }

  /// Runs the root until a view matches, and gives the first. Tasks may still be running.
  ///
  /// - Throws: An error that no boundary caught, or after `timeout` one that shows the tree.
  @discardableResult
  public nonisolated(nonsending) func waitForView(
    timeout: Duration = .seconds(5), where isMatch: (TestView) -> Bool
  ) async throws -> TestView {
    try await waiter.wait(for: "a view that matches", timeout: timeout, in: self) { _ in
      findAll(where: isMatch).first
    }
  }

  /// The same for a view whose ``TestView/text`` is exactly `text`.
  @discardableResult
  public nonisolated(nonsending) func waitForView(text: String, timeout: Duration = .seconds(5))
    async throws -> TestView
  {
    try await waiter.wait(
      for: "a view with the text \(String(reflecting: text))", timeout: timeout, in: self
    ) { _ in findAll(text: text).first }
  }

  /// Removes the tree and runs every cleanup now.
  public func unmount() { session.exclusively { root.unmount() } }

  /// With the focus nowhere, a tag that has `autofocus` takes it.
  private func focusedTag() throws -> TestView? {
    if renderer.surface.focused == nil,
      let wanted = rootTarget.findAll(where: { $0["autofocus"] != nil }).first
    {
      try wanted.focus()
      try root.flushUrgent()
    }
    return focused.flatMap { $0.isHTML ? $0 : nil }
  }

  private func press(_ keyPress: KeyPress, typing text: String?) throws {
    try session.exclusively {
      try root.flushUrgent()
      if let tag = try focusedTag() {
        let typed: String =
          text
          ?? (keyPress.modifiers == .shift ? keyPress.key.name.uppercased() : keyPress.key.name)
        try tag.actOnPage("press \(String(reflecting: keyPress.key.name)) in") {
          $0.press(keyPress, typing: typed, in: $1)
        }
        return try root.flushUrgent()
      }
      var (outcome, uncaught): (KeyOutcome, (any Error)?) = (.taken, nil)
      // Only a key commits by itself.
      renderer.surface.events.commit = { [root] done in
        do { try root.flushUrgent() } catch { uncaught = uncaught ?? error }
        done()
      }
      renderer.surface.press(keyPress, typing: text) { outcome = $0 }
      renderer.surface.events.commit = nil
      if let uncaught { throw uncaught }
      let (key, focus): (String, String) = (
        String(reflecting: keyPress.key.name),
        outcome == .taken ? "" : focused?.description ?? "no view"
      )
      switch outcome {
      case .taken: break
      case .refused(let reason):
        throw TestFailure(problem: "Cannot press \(key) in \(focus): \(reason).", tree: nil)
      case .ignored:
        throw TestFailure(
          problem: "Nothing takes the key \(key). The focus is on \(focus).", tree: snapshot)
      }
    }
  }
}

// For the benchmark harness.
extension TestRenderer {
  package var renderCount: Int { session.exclusively { root.renderCount } }
  package var selectorCount: Int { session.exclusively { root.selectorCount } }
  package var nodeCount: Int { session.exclusively { root.nodeCount } }

  package func resetCounts() { session.exclusively { renderer.counts = HostCounts() } }
}

extension TestRenderer: ViewSearching {
  public func findAll(where isMatch: (TestView) -> Bool) -> [TestView] {
    session.exclusively { rootTarget.findAll(where: isMatch) }
  }
}
