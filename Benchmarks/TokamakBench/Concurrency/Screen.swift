import Foundation
import TokamakCore

/// A counter beside a table, on a real queue, driven from another thread.
///
/// Sendable is sound because the driver and the queue hand over through semaphores.
final class Screen: @unchecked Sendable {
  /// A state, and the moments at which its changes committed.
  final class Control<Value: Equatable>: Equatable {
    fileprivate var state: State<Value>?
    fileprivate var committedAt: Duration = .zero
    fileprivate var commits: [(value: Value, time: Duration)] = []
    fileprivate let committed: DispatchSemaphore = DispatchSemaphore(value: 0)

    static func == (lhs: Control, rhs: Control) -> Bool { lhs === rhs }

    fileprivate func value(startingAt initial: Value, hooks: Hooks) -> Value {
      let current: State<Value> = hooks.state(initial)
      if state == nil { state = current }
      hooks.layoutEffect {
        self.committedAt = uptime
        self.commits.append((current.value, self.committedAt))
        self.committed.signal()
      }
      return current.value
    }

    func set(_ value: Value, in lane: Lane) { withLane(lane) { state?.set(value) } }

    func waitForCommit() -> Duration {
      committed.wait()
      return committedAt
    }
  }

  private struct Counter: LeafComponent {
    typealias Props = Control<Int>

    static func render(props: Props, hooks: Hooks) -> AnyNode {
      Text.node(.init(text: String(props.value(startingAt: 0, hooks: hooks))))
    }
  }

  /// Reads a store, and shows nothing.
  private struct Reader: LeafComponent {
    typealias Props = Store<Int>

    static func render(props: Props, hooks: Hooks) -> AnyNode {
      _ = hooks.select(props) { $0 }
      return Null.node()
    }
  }

  private struct Rows: LeafComponent {
    typealias Props = Control<[Item]>

    static func render(props: Props, hooks: Hooks) -> AnyNode {
      FixedTable.node(props.value(startingAt: [], hooks: hooks))
    }
  }

  let queue: DispatchQueue = DispatchQueue(label: "screen")
  let counter: Control<Int> = Control()
  let rows: Control<[Item]> = Control()
  private let root: Root<NullRenderer>
  private var lastInput: Int = 0

  /// - Parameter store: One for a component beside the table to read.
  init(reading store: Store<Int>? = nil) {
    root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    root.render(
      Fragment.node([
        Counter.node(counter), Rows.node(rows), store.map { Reader.node($0) } ?? Null.node(),
      ]))
    _ = (counter.waitForCommit(), rows.waitForCommit())
    queue.sync { (root.renderer.counts, counter.commits) = (HostCounts(), []) }
  }

  /// The time from setting `items` in `lane` to their commit.
  func timeToShow(_ items: [Item], in lane: Lane) throws -> Duration {
    let start: Duration = uptime
    rows.set(items, in: lane)
    let elapsed: Duration = rows.waitForCommit() - start
    try clear(shownRows: items.count, inputs: 0)
    return elapsed
  }

  /// Starts a transition, and sends an urgent input at each of `delays` after that. Gives the time
  /// from arrival to commit for those that arrived before the transition had committed.
  ///
  /// An input arrives as a block on the root's queue, and waits there for the turn under way, the
  /// transition's commit included, as a real event would. It does not wait for the input before,
  /// which would keep inputs out of the slowest turns.
  func latencies(ofInputsAfter delays: [Duration], showing items: [Item]) throws -> [Duration] {
    let start: Duration = uptime
    rows.set(items, in: .transition)
    let inputs: [(value: Int, arrival: Duration)] = delays.sorted().map { delay in
      Thread.sleep(forTimeInterval: max(0, (start + delay - uptime) / .seconds(1)))
      lastInput += 1
      let arrival: Duration = uptime
      queue.async { [lastInput] in self.counter.set(lastInput, in: .immediate) }
      return (lastInput, arrival)
    }
    let end: Duration = rows.waitForCommit()
    // Once for the inputs' blocks, and once for the turn that they ask for.
    queue.sync {}
    let commits: [(value: Int, time: Duration)] = queue.sync { counter.commits }
    try clear(shownRows: items.count, inputs: commits.count)
    return try inputs.filter { $0.arrival < end }.map { input in
      guard let commit = commits.first(where: { $0.value >= input.value }) else {
        throw WrongResult(description: "an input never committed")
      }
      return commit.time - input.arrival
    }
  }

  /// Empties the table, frees it, and checks every host call since it was last empty.
  private func clear(shownRows: Int, inputs: Int) throws {
    rows.set([], in: .normal)
    _ = rows.waitForCommit()
    var expected: HostCounts = .rows(added: shownRows, dropped: shownRows)
    expected.updated = inputs
    try queue.sync {
      try root.flush()
      try root.renderer.verify(expected)
      (counter.commits, rows.commits) = ([], [])
    }
  }
}
