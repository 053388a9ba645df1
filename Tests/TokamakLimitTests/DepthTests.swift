import Testing
import TokamakTestRenderer
import TokamakTestSupport

private struct Level: LeafComponent {
  struct Props: Equatable {
    let remaining: Int
    let token: LifetimeCounter.Token
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    _ = hooks.state(props.token)
    if props.remaining == 1 { return Label.node("\(props.token.number)") }
    return View.node(node(Props(remaining: props.remaining - 1, token: props.token)))
  }
}

private func mount(_ node: AnyNode) -> TestRenderer {
  TestRenderer(node, scheduler: ManualScheduler())
}

/// A label under `levels` views, all in one node.
private func nested(_ levels: Int, _ text: String) -> AnyNode {
  (0..<levels).reduce(Label.node("\(text)")) { child, _ in View.node(child) }
}

struct DepthTests {
  static let depth = 100_000

  @Test func aHundredThousandLevelsWorkWithTheNullRenderer() async throws {
    let lifetimes = LifetimeCounter()
    let counts = try await onSmallStack {
      let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
      for number in 1...2 {
        root.render(Level.node(.init(remaining: Self.depth, token: lifetimes.token(number))))
        try root.flush()
      }
      root.unmount()
      return root.renderer.counts
    }
    let all = Self.depth
    #expect(
      counts == HostCounts(created: all, inserted: all, updated: 1, removed: 1, destroyed: all))
    #expect(lifetimes.liveCount == 0)
  }

  @Test(arguments: [true, false])
  func aHundredThousandLevelsWorkWithTheTestRenderer(unmounts: Bool) async throws {
    let lifetimes = LifetimeCounter()
    let (text, lines) = try await onSmallStack {
      let renderer = mount(Level.node(.init(remaining: Self.depth, token: lifetimes.token(1))))
      renderer.render(Level.node(.init(remaining: Self.depth, token: lifetimes.token(2))))
      try renderer.flush()
      let views = renderer.findAll { !$0.subviews.isEmpty }
      defer { if unmounts { renderer.unmount() } }
      return (try renderer.find(Label.self).text, views.count + 1)
    }
    #expect(text == "2" && lines == Self.depth)
    #expect(lifetimes.liveCount == 0)
  }

  @Test func oneNodeNestsAThousandLevels() async throws {
    let texts = try await onSmallStack {
      let renderer = mount(nested(1_000, "a"))
      let first = try renderer.find(Label.self).text
      renderer.render(nested(1_000, "b"))
      try renderer.flush()
      #expect(nested(1_000, "a") == nested(1_000, "a") && nested(1_000, "a") != nested(1_000, "b"))
      return [first, try renderer.find(Label.self).text]
    }
    #expect(texts == ["a", "b"])
  }

  @Test(arguments: [1_001, 100_000])
  func aDeeperNodeIsRefused(levels: Int) async throws {
    let (error, after) = try await onSmallStack {
      let renderer = mount(Null.node())
      renderer.render(component { _ in nested(levels, "deep") })
      let error = message { try renderer.flush() }
      renderer.render(Label.node("again"))
      try renderer.flush()
      return (error, renderer.snapshot)
    }
    #expect(error.contains("1,000 levels") && error.contains("In: Inline"))
    #expect(after == "Label \"again\"")
  }
}
