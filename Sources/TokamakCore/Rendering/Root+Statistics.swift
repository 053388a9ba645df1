// For the benchmark harness. Read them on the scheduler.

extension Root {
  /// How often a component's `render` has run, those of boundaries included.
  package var renderCount: Int { Int(engine.runtime.pass) - engine.rootRenders }

  /// The components and hosts that are mounted.
  package var nodeCount: Int {
    var count: Int = 0
    engine.rootFiber.walk { fiber in
      if fiber != engine.rootFiber, fiber.kind == .host || fiber.kind == .component { count += 1 }
      count += fiber.packedHosts?.count ?? 0
      return true
    }
    return count
  }
}
