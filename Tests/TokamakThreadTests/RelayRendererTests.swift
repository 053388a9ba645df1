import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct RelayRendererTests {
  let toolkit = DispatchQueue(label: "toolkit")
  let inner = ModelRenderer()
  let commits = EventLog()

  init() {
    inner.onCommit = { [toolkit, commits] renderer in
      dispatchPrecondition(condition: .onQueue(toolkit))
      commits.add(renderer.violations.isEmpty ? renderer.outline : "\(renderer.violations)")
    }
  }

  @Test func commitsArriveWholeAndInOrderOnTheQueue() throws {
    let root = Root(renderer: RelayRenderer(inner, queue: toolkit), scheduler: ManualScheduler())
    var random = SeededGenerator(seed: 1)
    var expected: [String] = []
    for round in 0..<200 {
      let names = (0..<6).map(String.init).shuffled(using: &random).dropLast(round % 3)
      root.render(Box.node("\(round)", keyedLeaves(names)))
      try root.flush()
      expected.append("\(round)(\(names.joined(separator: ",")))")
    }
    #expect(toolkit.sync { commits.drain() } == expected)
  }

  @Test func theRootWaitsWhenThirtyTwoCommitsAreUndelivered() async {
    let scheduler = DispatchScheduler(queue: DispatchQueue(label: "root"))
    let root = Root(renderer: RelayRenderer(inner, queue: toolkit), scheduler: scheduler)
    toolkit.suspend()
    await scheduler.turn { [toolkit, commits] in
      for round in 0..<200 {
        root.render(Leaf.node("\(round)"))
        if round == 32 { toolkit.resume() }
        try? root.flush()
        commits.add("sent")
      }
    }
    let events = toolkit.sync { commits.drain() }
    var (undelivered, most) = (0, 0)
    for event in events {
      undelivered += event == "sent" ? 1 : -1
      most = max(most, undelivered)
    }
    #expect(most == 32)
    #expect(events.filter { $0 != "sent" } == (0..<200).map(String.init))
  }

  @Test func aRootOnTheSameQueueDoesNotWaitForItself() async {
    let scheduler = DispatchScheduler(queue: toolkit)
    let root = Root(renderer: RelayRenderer(inner, queue: toolkit), scheduler: scheduler)
    await scheduler.turn {
      for round in 0..<100 {
        root.render(Leaf.node("\(round)"))
        try? root.flush()
      }
    }
    #expect(toolkit.sync { commits.drain() } == (0..<100).map(String.init))
  }

  @Test func refsStayEmpty() throws {
    let root = Root(renderer: RelayRenderer(inner, queue: toolkit), scheduler: ManualScheduler())
    var ref: Ref<HostSnapshot?>?
    root.render(
      component { hooks in
        let own = hooks.ref(type: HostSnapshot.self)
        ref = own
        return Leaf.node("a", ref: own)
      })
    try root.flush()
    #expect(toolkit.sync { commits.take() } == "a")
    #expect(try #require(ref).value == nil)
  }

  @Test func typedHostsOutliveTheirMarkup() throws {
    struct Row: MarkupComponent {
      typealias Props = Int

      static func body(props round: Int, hooks: Hooks) -> some Markup {
        Box.with("row") { Box.with("cell") { Holder.with(SIMD8<Int>(repeating: round)) } }
      }
    }
    let root = Root(renderer: RelayRenderer(inner, queue: toolkit), scheduler: ManualScheduler())
    for round in 0..<200 {
      root.render(ForEach.node([round], id: { $0 / 2 }, observed: Null()) { Row.node($0) })
      try root.flush()
    }
    let expected = (0..<200).map { "row(cell(\(SIMD8<Int>(repeating: $0))))" }
    #expect(toolkit.sync { commits.drain() } == expected)
  }
}
