import Dispatch

/// Records which components render, why and for how long. Give it to roots or to HTML renders.
///
/// Any thread may use it, and several roots may share one. Sendable is sound because all that
/// changes is under a lock.
public final class Profiler: @unchecked Sendable {
  private struct Selector: Hashable {
    let component: Any.Type
    let store: Any.Type

    static func == (lhs: Selector, rhs: Selector) -> Bool {
      lhs.component == rhs.component && lhs.store == rhs.store
    }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(component)) }
  }

  private struct State {
    var origin: Int64 = Profiler.now
    /// Those before `oldest` have been emptied.
    var recordings: [Recording?] = []
    var oldest: Int = 0
    var size: Int = 0
    var omitted: Int = 0
    var numbers: [Cause: Int32] = [:]
    /// By the number of their cause.
    var totals: [Profile.Total] = []
    var selectorRuns: [Selector: Int] = [:]
  }

  /// Past this many, a new combination of props or hooks is counted without its details.
  private static var mostDetailedCauses: Int { 10_000 }

  static var now: Int64 { Int64(DispatchTime.now().uptimeNanoseconds) }

  let limit: Int
  private let state: Locked<State> = Locked(State())

  /// Creates a profiler that keeps the latest commits, up to `limit` renders and commits in all.
  /// Its totals count everything.
  public init(limit: Int = 250_000) {
    guard limit >= 0 else { fatalError("A profiler's limit cannot be \(limit).") }
    self.limit = limit
  }

  /// What has been recorded since the last ``reset()``. A render appears when its lane commits.
  public var profile: Profile {
    let copy: State = state.withLock { $0 }
    let selectors: [Profile.SelectorTotal] = copy.selectorRuns.map { selector, runs in
      Profile.SelectorTotal(
        component: NodeView.name(ofComponent: selector.component), store: "\(selector.store)",
        runs: runs)
    }
    return Profile(
      commits: copy.recordings.compactMap { $0?.commit(causes: copy.totals, since: copy.origin) },
      omittedCommits: copy.omitted, totals: copy.totals.filter { $0.renders > 0 },
      selectors: selectors.sorted {
        ($1.runs, $0.component, $0.store) < ($0.runs, $1.component, $1.store)
      })
  }

  /// Forgets all that has been recorded.
  public func reset() {
    state.withLock { old in
      // The numbers stay, as renders under way have them.
      old = State(
        numbers: old.numbers,
        totals: old.totals.map { Profile.Total(component: $0.component, reasons: $0.reasons) })
    }
  }

  /// - Parameter describe: Runs under the lock, so it must run no user's code.
  func number(of detailed: Cause, describe: (Cause) -> Profile.Total) -> Int32 {
    state.withLock { state in
      if let known = state.numbers[detailed] { return known }
      let cause: Cause = state.totals.count < Self.mostDetailedCauses ? detailed : detailed.vague
      if let known = state.numbers[cause] { return known }
      state.numbers[cause] = Int32(state.totals.count)
      state.totals.append(describe(cause))
      return Int32(state.totals.count - 1)
    }
  }

  /// Adds to the totals alone.
  func count(_ records: some Sequence<RenderRecord>) {
    state.withLock { for record in records { record.add(to: &$0.totals[Int(record.cause)]) } }
  }

  func countSelector(in component: Any.Type, on store: Any.Type) {
    state.withLock {
      $0.selectorRuns[Selector(component: component, store: store), default: 0] += 1
    }
  }

  func add(_ whole: Recording) {
    count(whole.records)
    let recording: Recording = whole.keeping(max(limit - 1, 0))
    state.withLock { state in
      state.recordings.append(recording)
      state.size += recording.size
      while state.size > limit, let oldest = state.recordings[state.oldest].take() {
        state.size -= oldest.size
        state.oldest += 1
        state.omitted += 1
      }
      guard 2 * state.oldest > state.recordings.count else { return }
      state.recordings.removeFirst(state.oldest)
      state.oldest = 0
    }
  }
}
