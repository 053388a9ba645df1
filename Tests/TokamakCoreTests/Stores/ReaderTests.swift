import Observation
import Testing
import TokamakCore
import TokamakTestSupport

/// What every way of reading state outside the tree promises.
@Suite(.unmounting) struct ReaderTests {
  enum Kind: CaseIterable { case store, closures, model }

  /// A list of numbers, kept in all three ways.
  final class Numbers {
    @Observable final class Model { var items: [Double] = [] }

    private let kind: Kind
    private let store = Store([Double]())
    private let model = Model()
    private var subscribers: [Int: () -> Void] = [:]
    private var lastTicket = 0

    init(_ kind: Kind, _ items: [Double]) {
      self.kind = kind
      set(items)
    }

    func set(_ items: [Double]) {
      store.update { $0 = items }
      model.items = items
      for notify in subscribers.values { notify() }
    }

    func read<Value: Equatable>(_ hooks: Hooks, _ pick: @escaping ([Double]) -> Value) -> Value {
      switch kind {
      // tokamak-ignore: hook-order
      case .store: hooks.select(store, pick)
      // tokamak-ignore: hook-order
      case .model: hooks.observe { pick(model.items) }
      case .closures:
        // tokamak-ignore: hook-order
        hooks.store(Null()) { notify in
          self.lastTicket += 1
          self.subscribers[self.lastTicket] = notify
          return { [ticket = self.lastTicket] in self.subscribers[ticket] = nil }
        } snapshot: {
          pick(self.store.value)
        }
      }
    }
  }

  private struct Row: LeafComponent {
    struct Props: Equatable {
      let numbers: Unique<Numbers>
      let index: Int
      let clock: Unique<ManualScheduler>
    }

    static func render(props: Props, hooks: Hooks) -> AnyNode {
      props.clock.value.advance(by: .milliseconds(1))
      return Leaf.node("\(Int(props.numbers.value.read(hooks) { $0[props.index] }))")
    }
  }

  let fixture = Fixture()
  let log = EventLog()

  private func list(of numbers: Numbers) -> AnyNode {
    let (shared, clock) = (Unique(numbers), Unique(fixture.scheduler))
    return component { hooks in
      Fragment.node(
        (0..<numbers.read(hooks, \.count)).map {
          Row.node(.init(numbers: shared, index: $0, clock: clock))
        })
    }
  }

  @Test(arguments: Kind.allCases)
  func aRowThatAChangeRemovesIsNotAsked(kind: Kind) throws {
    let numbers = Numbers(kind, [1, 2, 3])
    try fixture.render(list(of: numbers))
    numbers.set([4, 2])
    try fixture.runTurns()
    #expect(fixture.outline == "4,2")
  }

  @Test(arguments: Kind.allCases, 1...3)
  func norIsOneInARenderThatIsPaused(kind: Kind, turns: Int) throws {
    let numbers = Numbers(kind, [1, 2, 3, 4])
    withLane(.transition) { fixture.root.render(list(of: numbers)) }
    fixture.renderer.onCommit = { [log] in log.add($0.outline) }
    for _ in 0..<turns { try fixture.runTurn() }
    numbers.set([5])
    try fixture.runTurns()
    // A Store's render goes on with the version that it began with.
    #expect(log.take() == (kind == .store ? "1,2,3,4 5" : "5"))
  }

  @Test(arguments: Kind.allCases)
  func norIsOneThatAnEffectOfItsOwnMountRemoves(kind: Kind) throws {
    let numbers = Numbers(kind, [1, 2])
    let remover = hooksOnly { $0.layoutEffect(Null()) { numbers.set([1]) } }
    try fixture.render(Fragment.node([remover, list(of: numbers)]))
    #expect(fixture.outline == "1")
  }

  enum Start: CaseIterable { case neverMounted, mounted, inTransition }

  @Test(arguments: Kind.allCases, Start.allCases)
  func aReaderThatSuspendedTriesAgainWhenTheStoreChanges(kind: Kind, start: Start) throws {
    for last in [0.0, 2] {
      let (fixture, never, show) = (Fixture(), Resource<Int>(), StateProbe(start != .inTransition))
      let numbers = Numbers(kind, [start == .mounted ? 0 : 1])
      let reader = component { hooks in
        let value = numbers.read(hooks) { Int($0[0]) }
        return component { Leaf.node("\(value == 1 ? try $0.use(never) : value)") }
      }
      try fixture.render(
        Suspense.node(show.node { $0 ? reader : Leaf.node("wait") }, fallback: Leaf.node("wait")))
      if start == .mounted { numbers.set([1]) }
      if start == .inTransition { withLane(.transition) { show.state.set(true) } }
      try fixture.runTurns()
      #expect(fixture.outline == "wait")
      numbers.set([last])
      try fixture.runTurns()
      #expect(fixture.outline == "\(Int(last))")
    }
  }

  @Test(arguments: Kind.allCases)
  func aValueThatIsUnequalToItselfShowsAndNeverLoops(kind: Kind) throws {
    struct Mean: Equatable { let value: Double }
    let numbers = Numbers(kind, [2])
    func mean(_ items: [Double]) -> Double { items.reduce(0, +) / Double(items.count) }
    try fixture.render(
      Fragment.node([
        component { Leaf.node("\(abs(numbers.read($0, mean)))") },
        component { Leaf.node("\(abs(numbers.read($0) { Mean(value: mean($0)) }.value))") },
      ]))
    for (items, text) in [([], "nan,nan"), ([], "nan,nan"), ([3.0], "3.0,3.0")] {
      numbers.set(items)
      try fixture.flush()
      #expect(fixture.outline == text)
      #expect((0..<5).contains { _ in !fixture.scheduler.runNext() })
    }
  }

  @Test(arguments: Kind.allCases)
  func manyWritesCostOneTurnAndOneRender(kind: Kind) throws {
    let numbers = Numbers(kind, [0])
    try fixture.render(hooksOnly { log.add("\(numbers.read($0) { Int($0[0]) })") })
    try fixture.runTurns()
    for value in 1...1_000 { numbers.set([Double(value)]) }
    try fixture.runTurn()
    #expect(log.take() == "0 1000" && !fixture.scheduler.runNext())
  }

  @Test(arguments: Kind.allCases)
  func aChangeDuringEveryRenderIsNoLoop(kind: Kind) throws {
    let numbers = Numbers(kind, [0])
    var written = 0
    try fixture.render(
      component { hooks in
        let value = numbers.read(hooks) { Int($0[0]) }
        if written < 2_500 {
          written += 1
          numbers.set([Double(written)])
        }
        return Leaf.node("\(value)")
      })
    try fixture.runTurns()
    #expect(fixture.outline == "2500")
    #expect(fixture.errors.drain().isEmpty && fixture.warnings.drain().isEmpty)
  }

  @Test func revealsDoNotAskTheOtherReaders() throws {
    func snapshots(rows: Int) throws -> Int {
      let (fixture, numbers) = (Fixture(), Numbers(.closures, []))
      let resources = (0..<rows).map { _ in Resource<Int>() }
      var count = 0
      try fixture.render(
        Fragment.node(
          resources.map { resource in
            let row = hooksOnly { hooks in
              _ = numbers.read(hooks) { _ in
                count += 1
                return 0
              }
              _ = try hooks.use(resource)
            }
            return Suspense.node(row, fallback: Null.node())
          }))
      for resource in resources {
        resource.resolve(0)
        try fixture.runTurns()
      }
      return count
    }
    #expect(try snapshots(rows: 200) == 10 * snapshots(rows: 20))
  }
}
