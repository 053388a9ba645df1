import Testing
import TokamakCore
import TokamakTestSupport

/// Props with a node in them.
private protocol Wrapping: Equatable {
  init(_ body: AnyNode)
  var body: AnyNode { get }
}

private struct Plain: Wrapping {
  let body: AnyNode

  init(_ body: AnyNode) { self.body = body }
}

private struct Maybe: Wrapping {
  let node: AnyNode?
  var body: AnyNode { node ?? Null.node() }

  init(_ body: AnyNode) { node = body }
}

private struct Listed: Wrapping {
  let nodes: [AnyNode]
  var body: AnyNode { nodes[0] }

  init(_ body: AnyNode) { nodes = [body] }
}

private struct Identified: Wrapping {
  let node: Unique<AnyNode>
  var body: AnyNode { node.value }

  init(_ body: AnyNode) { node = Unique(body) }
}

extension [AnyNode]: Wrapping {
  fileprivate init(_ body: AnyNode) { self = [body] }
  fileprivate var body: AnyNode { self[0] }
}

/// Equal if either node is, so one unequal pair does not settle a comparison.
private struct Either: Equatable {
  let first: AnyNode
  let second: AnyNode

  static func == (lhs: Either, rhs: Either) -> Bool {
    lhs.first == rhs.first || lhs.second == rhs.second
  }
}

/// Counts its comparisons.
private struct Counted: Equatable {
  let comparisons: Recorder<Int>
  let body: AnyNode

  static func == (lhs: Counted, rhs: Counted) -> Bool {
    lhs.comparisons.add(1)
    return lhs.body == rhs.body
  }
}

private struct Card<Props: Wrapping>: PureLeafComponent {
  static func render(props: Props) -> AnyNode { props.body }
}

private struct CountedCard: PureLeafComponent {
  typealias Props = Counted

  static func render(props: Counted) -> AnyNode {
    // The equal sibling sends the next one through the loop that skips runs.
    Fragment.node([Card.node(Plain(Null.node())), props.body])
  }
}

private let depth = 10_000

struct NodesInPropsTests {
  enum Form: CaseIterable {
    case plain, optional, array, unique, arrayInSmallStruct

    /// Those that can be freed with no help from the engine.
    static var boxed: [Form] { [.plain, .optional, .array, .unique] }

    func chain(_ levels: Int = depth, around leaf: AnyNode) -> AnyNode {
      (0..<levels).reduce(leaf) { body, _ in
        switch self {
        case .plain: Card.node(Plain(body))
        case .optional: Card.node(Maybe(body))
        case .array: Card.node([body])
        case .unique: Card.node(Identified(body))
        case .arrayInSmallStruct: Card.node(Listed(body))
        }
      }
    }
  }

  @Test(arguments: Form.allCases)
  func aChainMountsUpdatesAndUnmounts(form: Form) async throws {
    let lifetimes = LifetimeCounter()
    let counts = try await onSmallStack {
      let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
      for (round, key) in [0, 0, 1].enumerated() {
        root.render(form.chain(around: Holder.node(lifetimes.token(round))).key(key))
        try root.flush()
      }
      root.unmount()
      return root.renderer.counts
    }
    #expect(counts == HostCounts(created: 2, inserted: 2, updated: 1, removed: 2, destroyed: 2))
    #expect(lifetimes.liveCount == 0)
  }

  @Test(arguments: Form.allCases, [true, false])
  func aTransitionIsDropped(form: Form, isUpdate: Bool) async throws {
    let lifetimes = LifetimeCounter()
    let outline = try await onSmallStack {
      let (fixture, probe) = (Fixture(), StateProbe(0))
      let rest = form == .arrayInSmallStruct ? 100 : depth
      try fixture.render(
        probe.node { [scheduler = fixture.scheduler] step in
          guard step == 1 || (step == 0 && isUpdate) else { return Leaf.node("\(step)") }
          let tail = form.chain(rest, around: Holder.node(lifetimes.token(step)))
          let slow = component { _ in
            scheduler.advance(by: .seconds(1))
            return Null.node()
          }
          return form.chain(around: Fragment.node([slow, tail]))
        })
      try fixture.runTurns()
      withLane(.transition) { probe.state.set(1) }
      #expect(try fixture.runTurn() == HostCounts())
      probe.state.set(2)
      try fixture.runTurns()
      return fixture.outline
    }
    #expect(outline == "2" && lifetimes.liveCount == 0)
  }

  @Test(arguments: [Form.plain, .optional, .array])
  func equalityIsExactAtAnyDepth(form: Form) async throws {
    let answers = try await onSmallStack {
      ["a", "b"].map { form.chain(around: Leaf.node("a")) == form.chain(around: Leaf.node($0)) }
    }
    #expect(answers == [true, false])
  }

  @Test func equalityIsExactWhereItIsNotAConjunction() {
    func node(_ levels: Int, _ first: String, _ second: String) -> AnyNode {
      let either = Either(
        first: Form.plain.chain(40, around: Leaf.node(first)),
        second: Form.plain.chain(40, around: Leaf.node(second)))
      return Form.plain.chain(levels, around: Holder.node(either))
    }
    for levels in 0..<70 {
      #expect(node(levels, "a", "b") == node(levels, "x", "b"))
      #expect(node(levels, "a", "b") == node(levels, "a", "x"))
      #expect(node(levels, "a", "b") != node(levels, "x", "x"))
    }
  }

  @Test func equalityIsExactInARender() throws {
    let fixture = Fixture()
    for _ in 0..<2 {
      try fixture.render(
        component { _ in
          let nodes = (0..<2).map { _ in Form.plain.chain(300, around: Null.node()) }
          return Leaf.node("\(nodes[0] == nodes[1])")
        })
      #expect(fixture.outline == "true")
    }
  }

  @Test(arguments: Form.boxed)
  func levelsOfChildrenBetweenThePropsDoNotAddUp(form: Form) async throws {
    let isEqual = try await onSmallStack {
      let nodes = ["a", "b"].map { text in
        (0..<40).reduce(Leaf.node(text)) { inner, _ in
          (0..<1_000).reduce(form.chain(1, around: inner)) { child, _ in Frame.node("", child) }
        }
      }
      return nodes[0] == nodes[1]
    }
    #expect(!isEqual)
  }

  @Test func comparisonsGrowWithTheDepth() throws {
    let (comparisons, fixture) = (Recorder<Int>(), Fixture())
    let chains = ["a", "b"].map { text in
      (0..<1_000).reduce(Leaf.node(text)) { body, _ in
        CountedCard.node(Counted(comparisons: comparisons, body: body))
      }
    }
    for chain in chains { try fixture.render(chain) }
    #expect(fixture.outline == "b")
    #expect(comparisons.drain().count <= 70 * 1_000)
    #expect(chains[0] != chains[1])
    #expect(comparisons.drain().count <= 2 * 1_000)
  }

  @Test func smallOrKeptNodesInPropsAreStillSkipped() throws {
    let kept = Form.plain.chain(300, around: Leaf.node("a"))
    for body in [{ kept }, { Form.plain.chain(10, around: Leaf.node("a")) }] {
      let fixture = try Fixture(Card.node(Plain(body())))
      let before = fixture.root.renderCount
      try fixture.render(Card.node(Plain(body())))
      #expect(fixture.root.renderCount == before)
    }
  }
}
