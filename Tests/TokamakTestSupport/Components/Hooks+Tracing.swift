import TokamakCore

extension Hooks {
  /// Adds a layout and a passive effect that log `L+name`, `L-name`, `P+name` and `P-name`
  /// for every render.
  package func traceEffects(_ name: String, to log: EventLog) {
    traceEffects(name, observing: Unique(()), to: log)
  }

  /// The same effects, run only when `observed` changes.
  package func traceEffects(_ name: String, observing observed: some Equatable, to log: EventLog) {
    // tokamak-ignore: stale-capture
    finalizedLayoutEffect(observed) { log.begin("L", name) }
    // tokamak-ignore: stale-capture
    finalizedEffect(observed) { log.begin("P", name) }
  }
}

/// A component with effects that run once, around `child` or a leaf with its name.
package func traced(_ name: String, to log: EventLog, _ child: AnyNode? = nil) -> AnyNode {
  component { hooks in
    hooks.traceEffects(name, observing: Null(), to: log)
    return child ?? Leaf.node(name)
  }
}
