/// Starts transitions, and tells whether one has yet to commit.
public struct Transition: Equatable, Sendable {
  /// The value of a state that is set only to have its component render in a lane.
  struct Signal: Equatable {}

  /// Whether a transition that this started had not committed, as of the render that returned this.
  public let isPending: Bool
  let signal: CellAddress

  /// Runs `body` with its sets in a transition. ``isPending`` turns true urgently, and false again
  /// when every transition that this hook has started has committed. Any thread may call this.
  public func start(_ body: () throws -> Void) rethrows {
    try withLane(ThreadState.current.urgentLane) {
      sendSignal()
      try withLane(.transition) {
        sendSignal()
        try body()
      }
    }
  }

  private func sendSignal() {
    let update: Update = PayloadUpdate(.value, Signal())
    update.isOrderFree = true
    signal.send(update)
  }
}

extension Hooks {
  /// The means to start a transition, and to show that one is under way.
  public func transition(file: StaticString = #fileID, line: UInt = #line) -> Transition {
    let signal: CellAddress = state(Transition.Signal(), file: file, line: line).address
    return Transition(isPending: shown(isPending: awaitsTransition(signal)), signal: signal)
  }

  /// A copy of `value` that lags behind: an urgent render gets the one shown before, and is
  /// followed by a transition that gets the latest.
  ///
  /// A value that is not Equatable counts as changed in every render.
  public func deferred<Value>(_ value: Value, file: StaticString = #fileID, line: UInt = #line)
    -> Value
  {
    noteCall(file, line)
    let catchUp: CellAddress = state(Null()).address
    let (shown, given): (Cell, Cell) = (cell(.builtIn) { value }, cell(.builtIn) { value })
    let isBehind: Bool = !areKnownEqual(shown.value[Value.self], value)
    let isNewValue: Bool = !areKnownEqual(given.value[Value.self], value)
    let isCatchingUp: Bool = isBehind && awaitsTransition(catchUp)
    // Another transition leaves the value to the one that is catching up, which may wait for data.
    let lags: Bool =
      isBehind && !cursor.isNew
      && (!cursor.scope.lane.keepsScreen || (isCatchingUp && !isNewValue))
    effect {
      guard lags, isNewValue || !isCatchingUp else { return }
      let update: Update = PayloadUpdate(.value, Null())
      // One that may be waiting must not hold up the others of this commit.
      update.transition = isCatchingUp ? .next() : .catchingUp
      catchUp.send(update, lane: .transition)
    }
    if isNewValue { stage(value, for: given) }
    if lags { return shown.value[Value.self] }
    if isBehind {
      stage(value, for: shown)
      cursor.noteChange()
    }
    return value
  }

  /// Whether a transition other than the one that is rendering has set this component's state.
  func awaitsTransition(_ state: CellAddress) -> Bool {
    guard state.inbox != nil, let cell = Cell(state.cell, in: cursor.arena), !cell.updates.isEmpty
    else { return false }
    let lanes: Lanes = CellQueue(cell: cell, garbage: cursor.tree.garbage).lanes
    return !lanes.subtracting(Lanes(cursor.scope.lane)).isDisjoint(with: .transitions)
  }

  /// Takes a cell for a flag that is no state's value, and keeps the output if it has changed.
  func shown(isPending: Bool) -> Bool {
    let cell: Cell = cell(.builtIn) { isPending }
    guard cell.value[Bool.self] != isPending else { return isPending }
    stage(isPending, for: cell)
    cursor.noteChange()
    return isPending
  }
}
