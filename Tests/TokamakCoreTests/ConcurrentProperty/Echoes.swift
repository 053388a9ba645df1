import TokamakCore
import TokamakTestSupport

/// The batches of a branch's state, as other hooks of the same render give them back.
struct Echoes: Hashable {
  /// From a reducer that is sent each batch together with the state.
  let reduced: [Int]
  let memoised: [Int]
  /// What the closure of a handler has captured.
  let handled: [Int]
  let deferred: [Int]
  /// The runs of its action that have saved, and the same with those that are expected to.
  let saved: Int
  let expected: Int
  /// Of the action, or of the transition that it may save in.
  let isPending: Bool

  func check(against batches: [Int]) throws {
    let detail = { "\(self) for \(batches)" }
    if reduced != batches { throw Fault("a reducer differs from its state", detail: detail()) }
    if memoised != batches { throw Fault("a stale memo", detail: detail()) }
    if handled != batches { throw Fault("a stale handler", detail: detail()) }
    if expected < saved || (expected > saved && !isPending) {
      throw Fault("an optimistic value outlasts its action", detail: detail())
    }
    if !Set(deferred).isSubset(of: batches) {
      throw Fault("a deferred value is ahead", detail: detail())
    }
  }
}

extension Hooks {
  /// Also starts a task for each value of `batches`. The task never suspends, so it is one turn of
  /// the world's scheduler, and no other thread has a part in it.
  func echoes(of batches: [Int], for instance: Int, in world: World) -> Echoes {
    let reduced = reducer([Int]()) { (all, batch: Int) in all.append(batch) }
    let (saved, saving, clock) = (state(0), transition(), clock())
    let expected = optimistic(saved.value)
    let save = action { (name: LaneName) in
      expected.set { $0 + 1 }
      try await clock.sleep(for: .zero)
      switch name {
      case .transition, .idle: saving.start { saved.set { $0 + 1 } }
      default: withLane(name.lane) { saved.set { $0 + 1 } }
      }
    }
    // tokamak-ignore: stale-capture
    effect(Null()) { (world.reducers[instance], world.actions[instance]) = (reduced, save) }
    // tokamak-ignore: stale-capture
    task(batches) { if !Task.isCancelled { world.taskResults[instance] = batches } }
    let reply = ref([Int]())
    handler(batches) { (reply: Ref<[Int]>) in reply.value = batches }.value(reply)
    return Echoes(
      reduced: reduced.value, memoised: memo(batches) { batches }, handled: reply.value,
      deferred: deferred(batches), saved: saved.value, expected: expected.value,
      isPending: save.isPending || saving.isPending)
  }
}
