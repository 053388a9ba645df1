/// Starts transitions, and tells whether one has yet to commit.
public struct Transition: Equatable, Sendable {
  let pending: State<Bool>

  /// Whether a transition that this started had not committed, as of the render that returned this.
  public var isPending: Bool { pending.value }

  /// Runs `body` with its sets in the transition lane. ``isPending`` turns true urgently, and false
  /// again in the commit of those sets. Any thread may call this.
  public func start(_ body: () throws -> Void) rethrows {
    let current: Lane = ThreadState.current.lane
    try withLane(current.isSliced ? .normal : current) {
      pending.set(true)
      try withLane(.transition) {
        pending.set(false)
        try body()
      }
    }
  }
}

extension Hooks {
  /// The means to start a transition, and to show that one is under way.
  public func transition(file: StaticString = #fileID, line: UInt = #line) -> Transition {
    Transition(pending: state(false, file: file, line: line))
  }

  /// A copy of `value` that lags behind: an urgent render gets the one shown before, and is
  /// followed by a transition that gets the latest.
  ///
  /// A value that is not Equatable counts as changed in every urgent render.
  public func deferred<Value>(_ value: Value, file: StaticString = #fileID, line: UInt = #line)
    -> Value
  {
    noteCall(file, line)
    let catchUp: CellAddress = state(Null()).address
    let shown: Cell = cell(.builtIn) { value }
    let isBehind: Bool = !areKnownEqual(shown.value[Value.self], value)
    let lags: Bool =
      isBehind && !cursor.isNew && cursor.scope.lane != .transition && cursor.scope.lane != .idle
    effect { if lags { catchUp.send(Update(form: .signal), lane: .transition) } }
    if lags { return shown.value[Value.self] }
    if isBehind {
      stage(value, for: shown)
      cursor.noteChange()
    }
    return value
  }
}
