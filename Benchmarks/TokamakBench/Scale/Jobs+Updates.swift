import TokamakCore

// Jobs in which updates come that cannot commit yet.

extension Jobs {
  /// A counter is set in a turn each, while its sibling keeps their content hidden.
  static func hiddenUpdates(count: Int) throws -> Times {
    func run(_ increment: (State<Int>, _ next: Int) -> Void) throws -> Duration {
      let (counter, loaders): (Tally.Props, Loader.Props) = (Probe((nil, 0)), Probe([]))
      let root: ManualRoot = ManualRoot(
        .suspending([Tally.node(counter), Loader.node(loaders)]))
      let resource: Resource<Int> = Resource()
      loaders.value[0].set(resource)
      root.scheduler.runAll()
      try root.verify(HostCounts(created: 1, inserted: 1, removed: 2))

      guard let state = counter.value.state else { throw WrongResult(description: "no counter") }
      let elapsed: Duration =
        root.time(each: 1...count) { increment(state, $0) }
        + root.time(each: [resource]) { $0.resolve(1) }
      try root.verify(HostCounts(inserted: 2, updated: 2, removed: 1, destroyed: 1))
      try require(counter.value.shown == count, "\(counter.value.shown) shows, not \(count)")
      return elapsed
    }
    return [
      "sets": try run { $0.set($1) }, "updaters": try run { state, _ in state.set { $0 + 1 } },
    ]
  }

  /// An idle update waits on a counter, as each turn goes to an urgent one that came after it.
  static func starvedUpdates(count: Int) throws -> Times {
    func run(endingAt last: Int, _ increment: (State<Int>, _ next: Int) -> Void) throws -> Duration
    {
      let counter: Tally.Props = Probe((nil, 0))
      let root: ManualRoot = ManualRoot(Tally.node(counter))
      guard let state = counter.value.state else { throw WrongResult(description: "no counter") }
      let elapsed: Duration = try time {
        withLane(.idle) { state.set { $0 + count } }
        for next in 1...count {
          increment(state, next)
          root.scheduler.runNext()
        }
        try require(counter.value.shown == count, "the idle update was not starved")
        root.scheduler.runAll()
      }
      try root.verify(HostCounts(updated: last == count ? count : count + 1))
      try require(counter.value.shown == last, "\(counter.value.shown) shows, not \(last)")
      return elapsed
    }
    return [
      "sets": try run(endingAt: count) { $0.set($1) },
      "updaters": try run(endingAt: 2 * count) { state, _ in state.set { $0 + 1 } },
    ]
  }

  /// Transitions start one by one and each wait for a resource. Those then come in the same order.
  static func waitingTransitions(count: Int) throws -> Times {
    func run(components: Int) throws -> Duration {
      let loaders: Loader.Props = Probe([])
      let root: ManualRoot = ManualRoot(
        .suspending(Array(repeating: Loader.node(loaders), count: components)))
      let resources: [Resource<Int>] = (0..<count).map { _ in Resource() }
      let starting: Duration = root.time(each: 0..<count) { index in
        withLane(.transition) { loaders.value[index % components].set(resources[index]) }
      }
      try root.verify(HostCounts())
      let ending: Duration = root.time(each: resources) { $0.resolve(1) }
      try root.verify(HostCounts(updated: components))
      return starting + ending
    }
    return ["a component each": try run(components: count), "one state": try run(components: 1)]
  }

  /// One transition waits for ever, and the same hook starts others that each commit.
  static func passingTransitions(count: Int) throws -> Times {
    let (counter, loaders, starter): (Tally.Props, Loader.Props, Starter.Props) = (
      Probe((nil, 0)), Probe([]), Probe(nil)
    )
    let root: ManualRoot = ManualRoot(
      .suspending([Starter.node(starter), Tally.node(counter), Loader.node(loaders)]))
    starter.value?.start { loaders.value[0].set(Resource()) }
    let elapsed: Duration = root.time(each: 1...count) { next in
      starter.value?.start { counter.value.state?.set(next) }
    }
    try root.verify(HostCounts(updated: count))
    try require(starter.value?.isPending == true, "the waiting transition is not pending")
    return ["one hook": elapsed]
  }
}

/// Shows a number, and tells which it last committed.
private struct Tally: LeafComponent {
  typealias Props = Probe<(state: State<Int>?, shown: Int)>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let count: State<Int> = hooks.state(0)
    hooks.layoutEffect { props.value = (count, count.value) }
    return Text.node(.init(text: String(count.value)))
  }
}

private struct Starter: LeafComponent {
  typealias Props = Probe<Transition?>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let transition: Transition = hooks.transition()
    hooks.layoutEffect { props.value = transition }
    return Null.node()
  }
}

/// Shows 0 until it is given a resource, and then waits for that.
private struct Loader: LeafComponent {
  typealias Props = Probe<[State<Resource<Int>?>]>

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let resource: State<Resource<Int>?> = hooks.state(nil)
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(Null()) { if resource.value == nil { props.value.append(resource) } }
    return Text.node(.init(text: String(try resource.value.map(hooks.use) ?? 0)))
  }
}
