import TokamakCore

/// A root on a manual scheduler and the model renderer.
///
/// The methods that do work throw the renderer's first violation, so no test can overlook one.
package final class Fixture {
  /// Gets each new fixture, where a test has asked for that.
  @TaskLocal package static var made: Recorder<Kept<Fixture>>?

  package let scheduler: ManualScheduler = ManualScheduler()
  package let renderer: ModelRenderer = ModelRenderer()
  /// What reached `onError`.
  package let errors: Recorder<any Error> = Recorder()
  /// The descriptions of what reached `onWarning`.
  package let warnings: Recorder<String> = Recorder()
  package let root: Root<ModelRenderer>

  package init() {
    root = Root(
      renderer: renderer, scheduler: scheduler,
      onError: { [errors] in errors.add($0) },
      onWarning: { [warnings] in warnings.add($0.description) })
    Self.made?.add(Kept(object: self))
  }

  /// Mounts `node`.
  package convenience init(_ node: AnyNode) throws {
    self.init()
    try render(node)
  }

  package var outline: String { renderer.outline }

  /// Renders `node` and flushes. Returns the host calls that took.
  @discardableResult
  package func render(_ node: AnyNode) throws -> HostCounts {
    root.render(node)
    return try flush()
  }

  /// Does all pending work through `Root.flush`. Returns the host calls that took.
  @discardableResult
  package func flush() throws -> HostCounts {
    try checked { try root.flush() }
  }

  /// Does all pending work through the scheduler's turns. Returns the host calls that took.
  @discardableResult
  package func runTurns() throws -> HostCounts {
    try checked { scheduler.runAll() }
  }

  /// Runs one turn of the scheduler. Returns the host calls that took.
  @discardableResult
  package func runTurn() throws -> HostCounts {
    try checked { scheduler.runNext() }
  }

  /// Unmounts the tree. Returns the host calls that took.
  @discardableResult
  package func unmount() throws -> HostCounts {
    try checked { root.unmount() }
  }

  private func checked(_ work: () throws -> Void) throws -> HostCounts {
    renderer.counts = HostCounts()
    try work()
    if let violation: Violation = renderer.violations.first { throw violation }
    return renderer.counts
  }
}
