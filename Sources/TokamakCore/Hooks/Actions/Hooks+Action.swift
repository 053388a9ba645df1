/// Async work that an event starts, such as a save, and whether some is under way.
public struct AsyncAction<Input>: Equatable, Sendable {
  /// Whether a run had not ended, or its sets had not committed, as of the render that returned this.
  public let isPending: Bool
  fileprivate let queue: ActionQueue<Input>

  /// Queues a run behind the earlier ones. Any thread may call this, and hands over what it passes.
  ///
  /// Nothing cancels the run, also not the end of its component or its root.
  public func run(_ input: Input) { queue.add(input) }

  /// Actions are equal when they are the same hook in the same state.
  public static func == (lhs: AsyncAction, rhs: AsyncAction) -> Bool {
    lhs.queue === rhs.queue && lhs.isPending == rhs.isPending
  }
}

extension AsyncAction where Input == Void {
  /// The same for an action with no input.
  public func run() { run(()) }
}

extension Hooks {
  /// An action that runs `operation` on the root's scheduler, one run after another.
  ///
  /// Each run takes the closure of the latest commit. An error goes to the nearest
  /// ``ErrorBoundary``, or to the root's `onError` once the component is gone.
  public func action<Input>(
    _ operation: nonisolated(nonsending) @escaping (Input) async throws -> Void,
    file: StaticString = #fileID, line: UInt = #line
  ) -> AsyncAction<Input> {
    noteCall(file, line)
    let (begun, ended): (State<RunCount<Input>>, State<RunCount<Input>>) = (
      state(RunCount()), state(RunCount())
    )
    let failure: State<ActionFailure?> = state(nil)
    if let error = failure.value { cursor.fail(with: error) }
    let queue: ActionQueue<Input> = cell(.builtIn) {
      ActionQueue(
        operation, in: cursor.actions, begun: begun.address, ended: ended.address,
        failure: failure.address)
    }.value[ActionQueue<Input>.self]
    atEachCommit { queue.operation = operation }
    finalizedLayoutEffect(Null()) {
      queue.isShown = true
      return { queue.isShown = false }
    }
    let isPending: Bool = begun.value.runs > ended.value.runs || awaitsTransition(ended.address)
    return AsyncAction(isPending: shown(isPending: isPending), queue: queue)
  }

  /// The same for an operation with no input.
  public func action(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    file: StaticString = #fileID, line: UInt = #line
  ) -> AsyncAction<Void> {
    action({ (_: Void) in try await operation() }, file: file, line: line)
  }
}

/// How many runs of an action have begun, or have ended.
struct RunCount<Input>: Equatable {
  var runs: Int = 0

  /// Always true: a new count alone changes nothing on screen. The render's output is used only if
  /// `isPending` has changed.
  static func == (lhs: RunCount, rhs: RunCount) -> Bool { true }
}
