import TokamakCore
import TokamakTestSupport

struct Broken: Error, Equatable, CustomStringConvertible {
  var description = "broken"
}

func failing(_ name: String = "broken") -> AnyNode {
  component { _ in throw Broken(description: name) }
}

/// A boundary whose fallback is the error's description.
func caught(_ child: AnyNode) -> AnyNode {
  ErrorBoundary.node(child) { error, _ in Leaf.node("\(error)") }
}

func traced(_ name: String, to log: EventLog, _ child: AnyNode? = nil) -> AnyNode {
  component { hooks in
    hooks.traceEffects(name, observing: Null(), to: log)
    return child ?? Leaf.node(name)
  }
}
