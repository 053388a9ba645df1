/// Renders each component twice, and warns of mistakes that otherwise show only as lost state or
/// lost time.
final class StrictMode {
  private enum Mistake: Hashable {
    case impure, missingKey
    case unstable(field: Int?)
  }

  private struct Topic: Hashable {
    let component: ObjectIdentifier
    let mistake: Mistake
  }

  private struct History {
    /// How often it has rendered.
    var renders: Int = 0
    /// Renders in a row that one prop alone has caused, by its identity.
    var streak: Int = 0
    var field: Int?
    /// At the last of them: the renders of the component above, and the committed node.
    var ownerRenders: Int = 0
    var old: NodeView?
  }

  private static var longestStreak: Int { 3 }
  private static var mostHistories: Int { 100_000 }

  private let cursor: HookCursor
  private var props: PropTables = PropTables()
  private var shifts: ShiftFinder = ShiftFinder()
  /// A fiber only serves as a name, and a mount starts its history anew.
  private var histories: [Fiber: History] = [:]
  /// The first of each, so that a root reports it once.
  private var warnings: [Topic: RenderWarning] = [:]

  init(cursor: HookCursor) { self.cursor = cursor }

  /// Call it when a render begins.
  func forgetRender() { shifts = ShiftFinder() }

  /// Looks at what a component is about to render for.
  func check(_ node: NodeView, in fiber: Fiber, isNew: Bool, state: inout RenderState) {
    if histories.count == Self.mostHistories { histories = [:] }
    if isNew { histories[fiber] = nil }
    histories[fiber, default: History()].renders += 1
    guard !isNew, node.kind == .component, !node.isRow, fiber.node != node,
      !state.walk.comparer.skipTest({ node.type._propsAreEqual(fiber.node, node) })
    else { return }
    checkKey(of: node, in: fiber, state: &state)
    checkIdentities(of: node, in: fiber, state: &state)
  }

  /// - Returns: The output to use in place of `first`, which it frees.
  func renderAgain(
    _ visit: Visit, after first: NodeView, changesFrom firstChange: Int,
    state: inout RenderState
  ) throws -> NodeView {
    defer { cursor.tree.garbage.add(output: first) }
    let node: NodeView = visit.node
    let second: NodeView =
      try node.isRow
      ? cursor.render(visit, in: state)
      : cursor.repeatRender(node, in: visit.fiber, changesFrom: firstChange)
    guard let (one, other) = first.firstVisibleDifference(from: second) else { return second }
    warn(
      of: .impure, at: node, state: &state,
      problem:
        "Two renders with the same props and state gave different outputs: \(one), and then \(other).",
      advice:
        "Keep render pure. Move what it changes, and clocks and random values, to state or effects."
    )
    return second
  }

  private func checkKey(of node: NodeView, in fiber: Fiber, state: inout RenderState) {
    let fields: PropFields = props.fields(of: node)
    let hasMoved: Bool = state.walk.comparer.skipTest {
      shifts.hasMoved(node, replacing: fiber.node, fields: fields, in: state.walk)
    }
    guard hasMoved, Self.hasState(fiber) else { return }
    warn(
      of: .missingKey, at: node, state: &state,
      problem:
        "Rows that have state and no keys seem to have been reordered, and their state stays behind.",
      advice: "Give each row a key, or use ForEach.")
  }

  private func checkIdentities(of node: NodeView, in fiber: Fiber, state: inout RenderState) {
    let (old, fields): (NodeView, PropFields) = (fiber.node, props.fields(of: node))
    // Another try of the same change is not another render.
    guard var history = histories[fiber], history.old?.handle != old.handle else { return }
    var budget: Int = Limits.skipTestNodes
    let (mask, hasSameChildren): (UInt64, Bool) = state.walk.comparer.skipTest {
      (fields.changes(from: old, to: node), old.hasSameChildren(as: node, budget: &budget))
    }
    let field: Int? = mask == 0 ? nil : mask.trailingZeroBitCount
    let texts: [ValueText] = [old, node].map { side in
      field.map { ValueText(fields.value(at: $0, of: side), budget: ValueText.comparedValues) }
        ?? Self.text(ofPropsOf: side)
    }
    let isNeedless: Bool =
      mask.nonzeroBitCount <= 1 && hasSameChildren && state.marks.reasons(of: fiber).isEmpty
      && texts[0].text == texts[1].text && texts[1].isWhole && texts[1].hasIdentity
    let owner: Fiber? = sequence(first: fiber, next: \.parent).dropFirst().first { $0.kind.renders }
    let ownerRenders: Int = owner.flatMap { histories[$0]?.renders } ?? history.ownerRenders + 1
    let goesOn: Bool = history.field == field && ownerRenders == history.ownerRenders + 1
    history.streak = !isNeedless ? 0 : goesOn ? history.streak + 1 : 1
    (history.field, history.ownerRenders, history.old) = (field, ownerRenders, old)
    histories[fiber] = history
    guard history.streak >= Self.longestStreak else { return }
    let subject: String = fields.names(of: mask).first.map { "The prop \($0)" } ?? "The props value"
    warn(
      of: .unstable(field: field), at: node, state: &state,
      problem:
        "\(subject) is a new Handler or Unique on every render, and alone keeps the component from being skipped.",
      advice:
        "Make it with hooks.handler or hooks.memo, and use bound(to:) for one that differs by item."
    )
  }

  private func warn(
    of mistake: Mistake, at node: NodeView, state: inout RenderState,
    problem: @autoclosure () -> String, advice: String
  ) {
    let topic: Topic = Topic(component: node.typeID, mistake: mistake)
    let warning: RenderWarning =
      warnings[topic]
      ?? RenderWarning(problem: problem(), path: state.walk.path(to: node), advice: advice)
    warnings[topic] = warning
    state.log.add(warning)
  }

  private static func text(ofPropsOf node: NodeView) -> ValueText {
    ValueText(node.withNode { $0.props }, budget: ValueText.comparedValues)
  }

  /// Looks at the component and at the first few fibers below it.
  private static func hasState(_ top: Fiber) -> Bool {
    var (queue, next): ([Fiber], Int) = ([top], 0)
    while next < min(queue.count, 64) {
      let fiber: Fiber = queue[next]
      var hasState: Bool = false
      if fiber.kind == .component {
        fiber.forEachCell { if $0.kind == .state || $0.kind == .reducer { hasState = true } }
      }
      if hasState { return true }
      queue += (0..<min(fiber.childCount, 16)).compactMap { fiber.children[$0] }
      next += 1
    }
    return false
  }
}
