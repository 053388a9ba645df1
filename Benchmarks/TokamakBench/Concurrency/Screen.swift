import Foundation
import TokamakCore

/// A counter beside a table, on a real queue, driven from another thread.
///
/// Sendable is sound because the driver and the queue hand over through semaphores.
final class Screen: @unchecked Sendable {
  /// A state, and the moment at which its last change committed.
  final class Control<Value: Equatable>: Equatable {
    fileprivate var state: State<Value>?
    fileprivate var committedAt: Duration = .zero
    fileprivate let committed: DispatchSemaphore = DispatchSemaphore(value: 0)

    static func == (lhs: Control, rhs: Control) -> Bool { lhs === rhs }

    fileprivate func value(startingAt initial: Value, hooks: Hooks) -> Value {
      let current: State<Value> = hooks.state(initial)
      if state == nil { state = current }
      hooks.layoutEffect {
        self.committedAt = uptime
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

  init() {
    root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    root.render(Fragment.node([Counter.node(counter), Rows.node(rows)]))
    _ = (counter.waitForCommit(), rows.waitForCommit())
    queue.sync { root.renderer.counts = HostCounts() }
  }

  /// The time from setting `items` in `lane` to their commit.
  func timeToShow(_ items: [Item], in lane: Lane) throws -> Duration {
    let start: Duration = uptime
    rows.set(items, in: lane)
    let elapsed: Duration = rows.waitForCommit() - start
    try clear(shownRows: items.count, inputs: 0)
    return elapsed
  }

  /// The time from the arrival of an urgent input to its commit, `delay` into a transition.
  ///
  /// It arrives as a block on the root's queue, and waits there for the turn under way, the
  /// transition's commit included, as a real event would.
  func latency(ofInput input: Int, after delay: Duration, showing items: [Item]) throws -> Duration
  {
    rows.set(items, in: .transition)
    Thread.sleep(forTimeInterval: delay / .seconds(1))
    let arrival: Duration = uptime
    queue.async { self.counter.set(input, in: .immediate) }
    let latency: Duration = counter.waitForCommit() - arrival
    _ = rows.waitForCommit()
    try clear(shownRows: items.count, inputs: 1)
    return latency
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
    }
  }
}
