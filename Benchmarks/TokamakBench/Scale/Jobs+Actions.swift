import TokamakCore

extension Jobs {
  /// All runs are asked for at once, with their optimistic values, and end one in each millisecond.
  static func actions(count: Int) throws -> Times {
    func run(components: Int) throws -> Duration {
      let savers: Saver.Props = Probe([])
      let root: ManualRoot = ManualRoot(
        Fragment.node(Array(repeating: Saver.node(savers), count: components)))
      let starting: Duration = root.time(each: 0..<count) { index in
        let saver: Saver.Controls = savers.value[index % components]
        saver.shown.set(index + 1)
        saver.save.run((index + 1, wait: components == 1 ? 1 : index + 1))
      }
      try root.verify(HostCounts(updated: count))
      let ending: Duration = root.time(each: 0..<count) { _ in
        root.scheduler.advance(by: .milliseconds(1))
      }
      // The last real value of each takes the place of the same optimistic one, and ends its wait.
      try root.verify(HostCounts(updated: components))
      return starting + ending
    }
    return ["an action each": try run(components: count), "one action": try run(components: 1)]
  }
}

/// Shows a number, with a mark while it is being saved.
private struct Saver: LeafComponent {
  typealias Controls = (shown: Optimistic<Int>, save: AsyncAction<(Int, wait: Int)>)
  typealias Props = Probe<[Controls]>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let (saved, clock): (State<Int>, RootClock) = (hooks.state(0), hooks.clock())
    let shown: Optimistic<Int> = hooks.optimistic(saved.value)
    let save: AsyncAction<(Int, wait: Int)> = hooks.action { input in
      try await clock.sleep(for: .milliseconds(input.wait))
      saved.set(input.0)
    }
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(Null()) { props.value.append((shown, save)) }
    return Text.node(.init(text: "\(shown.value)\(save.isPending ? "?" : "")"))
  }
}
