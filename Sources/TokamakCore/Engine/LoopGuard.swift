/// Counts the renders of one loop of the engine, and refuses one each time they pass a limit.
struct LoopGuard {
  private let limit: Int
  private let misuse: Misuse
  private var renders: Int = 0
  private var refusals: Int = 0

  init(limit: Int, misuse: Misuse) {
    self.limit = limit
    self.misuse = misuse
  }

  /// Call it before each render.
  mutating func count() -> Refusal? {
    renders += 1
    guard renders > limit else { return nil }
    renders = 0
    refusals += 1
    return Refusal(misuse: misuse, count: refusals)
  }
}
