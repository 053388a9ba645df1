/// Stands between the component renderer and the hook cursor, in a root that is profiled or strict.
final class Watcher {
  private let cursor: HookCursor
  private var probe: RenderProbe?
  private var strict: StrictMode?

  init(cursor: HookCursor) {
    self.cursor = cursor
    cursor.askForSites()
  }

  /// Call it between renders.
  func adopt(_ settings: Instruments.Settings) {
    if probe?.profiler !== settings.profiler {
      probe = settings.profiler.map { RenderProbe(profiler: $0, cursor: cursor) }
    }
    strict = settings.isStrict ? strict ?? StrictMode(cursor: cursor) : nil
  }

  func begin(_ lane: Lane) {
    probe?.begin(lane)
    strict?.forgetRender()
  }

  /// For a lane that has been merged into another.
  func forget(_ lane: Lane) { probe?.forget(lane) }

  /// Renders as the cursor does.
  @inline(never)
  func render(_ visit: Visit, in state: inout RenderState) throws -> NodeView {
    guard visit.fiber.parent != nil else { return try cursor.render(visit, in: state) }
    let firstChange: Int = state.scope.journal.changeCount
    if !visit.node.isComponentRow {
      strict?.check(visit.node, in: visit.fiber, isNew: visit.isNew, state: &state)
    }
    var (output, note): (NodeView, RenderNote?) =
      try probe?.render(visit, in: state) ?? (cursor.render(visit, in: state), nil)
    if let strict, visit.node.kind == .component {
      output = try strict.renderAgain(visit, after: output, changesFrom: firstChange, state: &state)
    }
    if let note { state.scope.journal.add(note) }
    return output
  }

  /// - Parameter apply: Commits the render.
  func commit(_ journal: HookJournal, isEmpty: Bool, apply: () -> Void) {
    guard let probe else { return apply() }
    probe.commit(keeping: journal.dependencies, isEmpty: isEmpty, apply: apply)
  }
}
