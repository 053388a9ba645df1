import TokamakCore

/// Lets a test set a component's state from outside.
package final class StateProbe<Value> {
  private let initial: Value
  private var latest: State<Value>?

  package init(_ initial: Value) {
    self.initial = initial
  }

  /// The state that the latest render saw.
  package var state: State<Value> {
    guard let latest else { preconditionFailure("The probe's component has not rendered.") }
    return latest
  }

  /// Calls `hooks.state` and returns its value.
  @discardableResult
  package func read(_ hooks: Hooks) -> Value {
    latest = hooks.state(initial)
    return state.value
  }

  /// A component that owns the state and renders `body` with its value.
  package func node(_ body: @escaping (Value) -> AnyNode) -> AnyNode {
    component { body(self.read($0)) }
  }
}
