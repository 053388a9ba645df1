/// Counts the renders of one loop of the engine.
///
/// If too many in a row have only the root's own updates, it refuses one. Renders that also have
/// input are no loop, however many they are, but they must not keep the scheduler for ever.
struct LoopGuard {
  private let loop: Refusal.Loop
  private var ownRenders: Int = 0
  private var inputRenders: Int = 0
  private var refusals: Int = 0

  init(_ loop: Refusal.Loop) { self.loop = loop }

  private var limit: Int { loop == .flush ? Limits.cascadingCommits : Limits.nestedCommits }

  /// Whether the rest is to be left to a later turn.
  var mustYield: Bool { inputRenders >= limit }

  /// Call it before each render.
  mutating func count(hasInput: Bool) -> Refusal? {
    if hasInput {
      (ownRenders, inputRenders) = (1, inputRenders + 1)
      return nil
    }
    ownRenders += 1
    guard ownRenders > limit else { return nil }
    ownRenders = 0
    refusals += 1
    return Refusal(loop: loop, count: refusals)
  }
}
