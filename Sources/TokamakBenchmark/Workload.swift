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

  /// Declares a workload whose step renders the node `to` over the tree of `from`. With no `from`,
  /// that is a mount.
  ///
  /// The two nodes are built once, and not in the step. To measure that too, call `measure`.
  public init(_ name: String, from before: AnyNode = Null.node(), to after: AnyNode) {
    // No autoclosures: in `static let a = f(1), b = f(2)`, Swift 6.3 gives both calls the first.
    self.init(name) { bench in
      try bench.measure(prepare: { try bench.render(before) }, step: { try bench.render(after) })
    }
  }
}
