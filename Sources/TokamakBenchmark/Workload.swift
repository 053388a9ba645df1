import TokamakCore

/// A named measurement, which runs in a process of its own.
public struct Workload {
  let name: String
  let body: (Bench) throws -> Void

  /// Declares a workload. `body` sets the scene and then calls `measure` on its argument. An error
  /// that it throws fails the workload.
  public init(_ name: String, _ body: @escaping (Bench) throws -> Void) {
    self.name = name
    self.body = body
  }

  /// Declares a workload whose step builds the node `to` and renders it over the tree of `from`.
  /// With no `from`, that is a mount.
  public init(
    _ name: String, from before: @autoclosure @escaping () -> AnyNode = Null.node(),
    to after: @autoclosure @escaping () -> AnyNode
  ) {
    self.init(name) { bench in
      try bench.measure(
        prepare: { try bench.render(before()) }, step: { try bench.render(after()) })
    }
  }
}
