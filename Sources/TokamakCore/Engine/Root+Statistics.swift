// For the benchmark harness and the tests.

extension Root {
  /// How often a component's `render` has run, those of boundaries included.
  package var renderCount: Int { gate.withAccess(for: "renderCount") { gate.cursor.renderCount } }

  /// How often a selector of `select` has run.
  package var selectorCount: Int {
    gate.withAccess(for: "selectorCount") { gate.cursor.storeFeeds.selectors.runs }
  }

  /// Has lists mount their cells, as they do for an interactive renderer, or for nil mount none.
  /// Call it before the first render.
  package func mountCells(_ mounting: CellMounting?) {
    gate.withAccess(for: "mountCells") { gate.cursor.cellMounting = mounting }
  }

  /// The components and hosts that are mounted.
  package var nodeCount: Int {
    var count: Int = 0
    gate.withAccess(for: "nodeCount") {
      gate.top.fiber.children[0]?.walk { fiber in
        if fiber.kind == .component { count += fiber.rowNode == nil ? 1 : 2 }
        if fiber.hasHost { count += fiber.hostList?.count ?? 1 }
        return true
      }
    }
    return count
  }

  /// From now on.
  package func monitorTasks(with monitor: TaskMonitor) { gate.monitorTasks(with: monitor) }

  /// Gives `handler` what the invariant checker finds, which otherwise stops the program. In a
  /// build without the checker it does nothing.
  package func onBrokenInvariants(_ handler: @escaping ([String]) -> Void) {
    #if CHECK_INVARIANTS
      gate.setInvariantHandler(handler)
    #endif
  }
}
