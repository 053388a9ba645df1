import Testing
import TokamakCore
import TokamakTestSupport

/// What a `Renderer` gets for a typed host, which has no node of its own.
struct BuiltNodeTests {
  struct Large: Equatable {
    let text: String
    let token: LifetimeCounter.Token
    var padding = (0, 0, 0, 0)

    static func == (lhs: Large, rhs: Large) -> Bool { lhs.text == rhs.text }
  }

  struct Weak: Equatable {
    weak var token: LifetimeCounter.Token?
  }

  struct Props: Equatable {
    let text: String
    let token: LifetimeCounter.Token
  }

  struct Card: MarkupComponent {
    typealias Props = BuiltNodeTests.Props

    static func body(props: Props, hooks: Hooks) -> some Markup {
      Box.with("top") {
        Holder.with(props.token)
        Box.with("inner") {
          Holder.with(Large(text: props.text, token: props.token))
          Leaf.node("hole")
        }
        Holder.with(Weak(token: props.token))
        Holder.with(Large(text: "second", token: props.token))
      }
    }
  }

  final class Keeper: Renderer {
    var keeps = true
    var nodes: [AnyNode] = []
    var childCounts: [Int] = []

    func create(_ host: HostID, node: borrowing AnyNode) {
      if keeps { return nodes.append(copy node) }
      node.withProps(of: Box.self) { childCounts.append($1.count) }
    }

    func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
      if keeps { nodes += [copy old, copy new] }
    }

    func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
    func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
    func remove(_ host: HostID, from parent: HostID) {}
    func destroy(_ host: HostID) {}
  }

  let keeper = Keeper()
  let lifetimes = LifetimeCounter()
  let scheduler = ManualScheduler()

  private func show(_ texts: String...) throws {
    let root = Root(renderer: keeper, scheduler: scheduler)
    for text in texts {
      root.render(
        Card.node(Props(text: String(repeating: text, count: 20), token: lifetimes.token(5))))
      try root.flush()
    }
    root.unmount()
  }

  @Test func aKeptNodeOutlivesItsMarkup() throws {
    try show("a", "b")
    scheduler.runAll()
    let texts = keeper.nodes.compactMap {
      $0.withProps(of: Holder<Large>.self) { props, _ in props.text.prefix(2) }
    }
    #expect(texts == ["aa", "se", "aa", "bb"])
    #expect((keeper.nodes[1].props.value as? LifetimeCounter.Token)?.number == 5)
    #expect((keeper.nodes[5].props.value as? Weak)?.token?.number == 5)
    #expect(lifetimes.liveCount == 2)
    do {
      let again = try Fixture(keeper.nodes[2])
      #expect(again.outline.hasPrefix("inner(Large(") && again.outline.hasSuffix(",hole)"))
      try again.unmount()
    }
    keeper.nodes = []
    #expect(lifetimes.liveCount == 0)
  }

  @Test func childrenCanBeReadDuringTheCall() throws {
    keeper.keeps = false
    try show("a", "b")
    scheduler.runAll()
    #expect(keeper.childCounts == [4, 2] && lifetimes.liveCount == 0)
  }
}
