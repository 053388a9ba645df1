/// Records the renders of one page for a profiler.
final class PageProbe: SelectorObserver {
  private let profiler: Profiler
  private let start: Int64 = Profiler.now
  private var numbers: CauseNumbers = CauseNumbers()
  private var records: [RenderRecord] = []
  /// Those past the profiler's limit, which only its totals get.
  private var omitted: Int = 0
  private var ancestry: Ancestry<NodeView> = Ancestry()
  private var origin: PostponedNode?

  init(profiler: Profiler) { self.profiler = profiler }

  func selectorRan(in component: Any.Type, on store: Any.Type) {
    profiler.countSelector(in: component, on: store)
  }

  /// Call it when a walk starts or goes on.
  func enter(walkFrom origin: PostponedNode) {
    if self.origin !== origin { ancestry.removeAll() }
    self.origin = origin
  }

  /// - Parameter steps: Those of the walk, the top one of which is at `node`.
  func watch(
    _ node: NodeView, in steps: Shared<Buffer<Step>>, cursor: HookCursor,
    render: () throws -> NodeView
  ) rethrows -> NodeView {
    guard node.type != PageTop.self else { return try render() }
    let isRetry: Bool = steps.value.count == 1 || cursor.caught != nil
    let (count, begin): (Int, Int64) = (cursor.renderCount, Profiler.now)
    var finished: NodeView?
    defer {
      let time: Int64 = Profiler.now - begin
      let depth: UInt32 = ancestry.enter(node, at: steps.value.count, record: records.count) {
        steps.value[$1].node == $0
      }
      add(
        RenderRecord(
          key: KeyLabel(of: node, row: steps.value.top.current), start: begin, time: time,
          cause: numbers.number(of: Cause(node, isNew: !isRetry), at: node, in: profiler),
          depth: depth, runs: UInt8(max(cursor.renderCount - count, 1)),
          fate: finished == nil ? .dropped : .committed, hosts: finished?.ownHostCount ?? 0))
    }
    let output: NodeView = try render()
    finished = output
    return output
  }

  /// For a boundary that catches: its content is thrown away.
  func dropRecords(fromStep level: Int) {
    guard let first = ancestry.recordIndex(at: level) else { return }
    for index in first..<records.count { records[index].fate = .dropped }
  }

  /// - Parameter bytes: Nil if the page failed.
  func finish(bytes: Int?) {
    if bytes == nil { for index in records.indices { records[index].fate = .dropped } }
    profiler.add(
      Recording(
        lane: nil, start: start, end: Profiler.now, bytes: bytes, isComplete: bytes != nil,
        records: records, omitted: omitted))
  }

  private func add(_ record: RenderRecord) {
    guard records.count >= profiler.limit else { return records.append(record) }
    profiler.count(CollectionOfOne(record))
    omitted += 1
  }
}
