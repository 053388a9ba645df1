/// Counts the renders of one loop of the engine, and refuses one each time they pass a limit.
struct LoopGuard {
  private let loop: Refusal.Loop
  private var renders: Int = 0
  private var refusals: Int = 0

  init(_ loop: Refusal.Loop) { self.loop = loop }

  private var limit: Int { loop == .flush ? Limits.cascadingCommits : Limits.nestedCommits }

  /// Call it before each render.
  mutating func count() -> Refusal? {
    renders += 1
    guard renders > limit else { return nil }
    renders = 0
    refusals += 1
    return Refusal(loop: loop, count: refusals)
  }
}
