import TokamakTestRenderer

/// The tree that a bench drives and counts: a root on the null renderer, or a test renderer.
protocol BenchRoot: AnyObject {
  var renderCount: Int { get }
  var selectorCount: Int { get }
  var nodeCount: Int { get }
  /// The host calls since ``resetCounts()``.
  var counts: HostCounts { get }

  func render(_ node: AnyNode)
  func flush() throws
  func resetCounts()
}

extension Root: BenchRoot where R == NullRenderer {
  var counts: HostCounts { renderer.counts }

  func resetCounts() { renderer.counts = HostCounts() }
}

extension TestRenderer: BenchRoot {}
