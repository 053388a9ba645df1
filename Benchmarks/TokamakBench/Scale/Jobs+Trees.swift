import Dispatch
import TokamakCore

// Jobs on wide trees, deep trees and many renderers.

extension Jobs {
  static func keyedList(count: Int) throws -> Times {
    let root: Root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
    func show(_ keys: [Int], expecting calls: HostCounts) throws -> Duration {
      let elapsed: Duration = try time {
        root.render(Fragment.node(keys.map { Text.node(.init(text: "")).key($0) }))
        try root.flush()
      }
      try root.renderer.verify(calls)
      return elapsed
    }
    let keys: [Int] = Array(0..<count)
    return [
      "mount": try show(keys, expecting: HostCounts(created: count, inserted: count)),
      "reverse": try show(keys.reversed(), expecting: HostCounts(moved: count - 1)),
      "clear": try show([], expecting: HostCounts(removed: count, destroyed: count)),
    ]
  }

  /// Siblings that each render nothing reveal a host: in one commit, and in one commit each. They
  /// go left to right, so that every later sibling is empty and has to be passed over.
  static func reveal(count: Int) throws -> Times {
    func run(flushingEach: Bool) throws -> Duration {
      let root: Root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
      let switches: Shy.Props = Probe([])
      root.render(Fragment.node(Array(repeating: Shy.node(switches), count: count)))
      try root.flush()
      let elapsed: Duration = try time {
        for state in switches.value {
          state.set(true)
          if flushingEach { try root.flush() }
        }
        try root.flush()
      }
      try root.renderer.verify(HostCounts(created: count, inserted: count))
      return elapsed
    }
    return ["together": try run(flushingEach: false), "one by one": try run(flushingEach: true)]
  }

  /// As `reveal`, one by one, in groups of ten inside groups of ten. `count` is a power of ten.
  static func nestedReveal(count: Int) throws -> Times {
    let switches: Shy.Props = Probe([])
    func group(of count: Int) -> AnyNode {
      count == 1 ? Shy.node(switches) : Fragment.node((0..<10).map { _ in group(of: count / 10) })
    }
    let root: ManualRoot = ManualRoot(group(of: count))
    let elapsed: Duration = root.time(each: switches.value) { $0.set(true) }
    try root.verify(HostCounts(created: count, inserted: count))
    return ["one by one": elapsed]
  }

  /// Cards each hold the next in their props, and the text in the innermost changes.
  static func nodesInProps(depth: Int) throws -> Times {
    func cards(around text: String) -> AnyNode {
      (0..<depth).reduce(Text.node(.init(text: text))) { body, _ in Card.node(.init(body: body)) }
    }
    let root: ManualRoot = ManualRoot(cards(around: "old"))
    let elapsed: Duration = time { root.render(cards(around: "new")) }
    try root.verify(HostCounts(updated: 1))
    return ["update": elapsed]
  }

  /// Relays to one queue are made and dropped. The first must still deliver meanwhile.
  static func relays(count: Int) throws -> Times {
    let queue: DispatchQueue = DispatchQueue(label: "toolkit")
    let first: NullRenderer = NullRenderer()
    var relays: [RelayRenderer<NullRenderer>] = []
    let making: Duration = time {
      relays = (0..<count).map { RelayRenderer($0 == 0 ? first : NullRenderer(), queue: queue) }
    }
    // Both steps suspend the queue, or the count of allocations would depend on how the two threads
    // take turns.
    do {
      queue.suspend()
      defer { queue.resume() }
      let root: Root = Root(renderer: relays[0], scheduler: ManualScheduler())
      root.render(Text.node(.init(text: "")))
      try root.flush()
    }
    try queue.sync {
      try first.verify(HostCounts(created: 1, inserted: 1, removed: 1, destroyed: 1))
    }
    let dropping: Duration = time {
      queue.suspend()
      relays = []
      queue.resume()
      queue.sync {}
    }
    return ["make": making, "drop": dropping]
  }
}

private struct Card: PureLeafComponent {
  struct Props: Equatable {
    let body: AnyNode
  }

  static func render(props: Props) -> AnyNode { props.body }
}
