import TokamakCore

// Jobs in which resources come one by one, in the order of the rows that wait for them.

extension Jobs {
  /// All rows are under one boundary. Their first render is part of the time.
  static func resources(count: Int) throws -> Times {
    let resources: [Resource<Int>] = (0..<count).map { _ in Resource() }
    let root: ManualRoot = ManualRoot(Null.node())
    let mounting: Duration = time { root.render(.suspending(resources.map { Waiter.node($0) })) }
    try root.verify(HostCounts(created: 1, inserted: 1))
    let resolving: Duration = root.time(each: resources) { $0.resolve(1) }
    try root.verify(HostCounts(created: count, inserted: count, removed: 1, destroyed: 1))
    return ["one by one": mounting + resolving]
  }

  /// Each row has a boundary of its own, and reads a store that never changes.
  static func storeReveal(count: Int) throws -> Times {
    let resources: [Resource<Int>] = (0..<count).map { _ in Resource() }
    let root: ManualRoot = ManualRoot(
      Fragment.node(resources.map { .suspending([ReadingWaiter.node($0)]) }))
    let elapsed: Duration = root.time(each: resources) { $0.resolve(1) }
    try root.verify(HostCounts(created: count, inserted: count, removed: count, destroyed: count))
    return ["one by one": elapsed]
  }
}

extension AnyNode {
  /// A boundary around `content`, whose fallback is one host.
  static func suspending(_ content: [AnyNode]) -> AnyNode {
    Suspense.node(Fragment.node(content), fallback: Text.node(.init(text: "wait")))
  }
}

private struct Waiter: LeafComponent {
  typealias Props = Resource<Int>

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    Text.node(.init(text: String(try hooks.use(props))))
  }
}

private struct ReadingWaiter: LeafComponent {
  typealias Props = Resource<Int>

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let size: Int = hooks.store(Null(), subscribe: { _ in {} }, snapshot: { 12 })
    return Text.node(.init(text: String(try hooks.use(props) + size)))
  }
}
