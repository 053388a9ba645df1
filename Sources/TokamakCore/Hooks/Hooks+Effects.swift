extension Hooks {
  /// Runs `closure` after every commit of a render of this component.
  public func effect(
    closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.effect, .plain(closure), observing: EveryRender())
  }

  /// Runs `closure` after the mount, and after each commit in which `observed` has changed.
  /// Observe `Null()` to run once.
  @inlinable
  public func effect<T: Equatable>(
    _ observed: T, closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.effect, .plain(closure), observing: observed)
  }

  /// Like ``effect(closure:file:line:)``. The returned closure cleans up before the next run and at
  /// unmount.
  public func finalizedEffect(
    closure: @escaping () -> () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.effect, .finalized(closure), observing: EveryRender())
  }

  /// Like ``effect(_:closure:file:line:)``. The returned closure cleans up before the next run and
  /// at unmount.
  @inlinable
  public func finalizedEffect<T: Equatable>(
    _ observed: T, closure: @escaping () -> () -> Void, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.effect, .finalized(closure), observing: observed)
  }

  /// Like ``effect(closure:file:line:)``, but inside the commit. Its sets commit in the same
  /// turn.
  public func layoutEffect(
    closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.layoutEffect, .plain(closure), observing: EveryRender())
  }

  /// Like ``effect(_:closure:file:line:)``, but inside the commit. Its sets commit in the same
  /// turn.
  @inlinable
  public func layoutEffect<T: Equatable>(
    _ observed: T, closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.layoutEffect, .plain(closure), observing: observed)
  }

  /// Like ``finalizedEffect(closure:file:line:)``, but inside the commit.
  public func finalizedLayoutEffect(
    closure: @escaping () -> () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.layoutEffect, .finalized(closure), observing: EveryRender())
  }

  /// Like ``finalizedEffect(_:closure:file:line:)``, but inside the commit.
  @inlinable
  public func finalizedLayoutEffect<T: Equatable>(
    _ observed: T, closure: @escaping () -> () -> Void, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    noteCall(file, line)
    schedule(.layoutEffect, .finalized(closure), observing: observed)
  }

  /// Runs `closure` in each commit of the component, also while that is hidden.
  func atEachCommit(_ closure: @escaping () -> Void) {
    schedule(.layoutEffect, .unheld(closure), observing: EveryRender())
  }

  @inlinable
  func schedule<Observed: Equatable>(
    _ kind: Cell.Kind, _ body: consuming EffectAction.Body, observing observed: Observed
  ) {
    typealias Stored = Headed<EffectAction, Observed>
    let cell: Cell? = cursor.nextCell(kind, holding: Stored.self, pass: pass)
    if let cell, cell.isScheduled, isSame(cell.value[Stored.self].tail, observed) {
      if kind == .layoutEffect || _slowPath(pass & HookCursor.activityFlag != 0) {
        keepForReveal(body, in: cell)
      }
      return
    }
    let box: ValueBox = ValueBox(
      Stored(head: EffectAction(body: body), tail: observed), in: cursor.arena)
    cursor.stage(cell == nil ? nil : box, for: cell ?? cursor.addCell(kind, value: box))
  }

  /// A reveal runs layout effects again, and that of an `Activity` the others too. It must run the
  /// latest closure.
  @usableFromInline
  func keepForReveal(_ body: EffectAction.Body, in cell: Cell) {
    let scope: RenderScope = cursor.scope
    if cell.kind == .effect ? scope.isInsideActivity : scope.isInsideBoundary {
      stage(body, for: cell)
    }
  }
}

/// What an effect with no observed value observes.
private struct EveryRender: Equatable {
  static func == (lhs: EveryRender, rhs: EveryRender) -> Bool { false }
}
