import Testing
import TokamakCore
import TokamakTestSupport

private final class Cart {
  var count: Int

  init(_ count: Int) { self.count = count }
}

// swift-format-ignore: OneVariableDeclarationPerLine
private enum DeclaredTogether {
  static let small = Context(default: 12), large = Context(default: 24)
  static let empty = Context(default: Cart(0)), full = Context(default: Cart(9))
}

struct ContextTests {
  let theme = Context(default: "default")
  let log = EventLog()

  private func reader(_ name: String, of context: Context<String>? = nil) -> AnyNode {
    component { hooks in
      log.add("r:\(name)")
      return Leaf.node(hooks.context(context ?? theme))
    }
  }

  private func bystander(_ children: AnyNode...) -> AnyNode {
    component { _ in
      log.add("r:bystander")
      return Fragment.node(children)
    }
  }

  @Test func aReaderSeesTheNearestProviderOrTheDefault() throws {
    let inner = theme.provider("inner", reader("c"))
    let outer = theme.provider("outer", Fragment.node([reader("b"), inner, reader("d")]))
    let fixture = try Fixture(Fragment.node([reader("a"), outer, reader("e")]))
    #expect(fixture.outline == "default,outer,inner,outer,default")
  }

  @Test func contextsThatAreDeclaredTogetherHaveTheirOwnDefaults() throws {
    typealias All = DeclaredTogether
    let fixture = try Fixture(
      component { hooks in
        let values = [
          hooks.context(All.small), hooks.context(All.large), hooks.context(All.empty).count,
          hooks.context(All.full).count,
        ]
        return Leaf.node(values.map(String.init).joined(separator: " "))
      })
    #expect(fixture.outline == "12 24 0 9")
  }

  @Test func eachReadMakesItsOwnDefaultIfAskedTo() throws {
    let cart = Context(makeDefault: { Cart(0) })
    let buyer = component { hooks in
      let own = hooks.context(cart)
      own.count += 1
      return Leaf.node("\(own.count)")
    }
    #expect(try Fixture(Fragment.node([buyer, buyer])).outline == "1,1")
  }

  @Test func aChangeReachesReadersThroughSkippedParentsAndNobodyElse() throws {
    let other = Context(default: "other")
    let content = bystander(
      Box.node("box", bystander(reader("deep"))), bystander(), reader("unrelated", of: other),
      theme.provider("fixed", reader("shadowed")), other.provider("o", reader("last")))
    let outside = reader("outside")
    let fixture = try Fixture(Fragment.node([theme.provider("1", content), outside]))
    for (value, renders) in [("2", "r:deep r:last"), ("2", ""), ("3", "r:deep r:last")] {
      _ = log.take()
      try fixture.render(Fragment.node([theme.provider(value, content), outside]))
      #expect(log.take() == renders)
      #expect(fixture.outline == "box(\(value)),other,fixed,\(value),default")
    }
  }

  @Test func aReaderThatRendersAloneStillSeesItsProvider() throws {
    let probe = StateProbe(false)
    let late = reader("late")
    let content = bystander(probe.node { $0 ? late : Null.node() })
    let fixture = try Fixture(theme.provider("outer", theme.provider("1", content)))
    probe.state.set(true)
    try fixture.flush()
    #expect(fixture.outline == "1")
    try fixture.render(theme.provider("outer", theme.provider("2", content)))
    #expect(fixture.outline == "2")
  }

  @Test func aRemovedReaderIsForgotten() throws {
    let probe = StateProbe(0)
    let slots = [reader("gone").key(0), bystander().key(1), bystander().key(2)]
    let content = probe.node { slots[$0] }
    let fixture = try Fixture(theme.provider("0", content))
    for step in 1...2 {
      probe.state.set(step)
      try fixture.flush()
      _ = log.take()
      try fixture.render(theme.provider("\(step)", content))
      #expect(log.take() == "")
    }
  }

  @Test func aReaderThatSwitchesContextFollowsOnlyTheNewOne() throws {
    let (other, usesOther) = (Context(default: ""), StateProbe(false))
    let content = component { hooks in
      log.add("r")
      return Leaf.node(hooks.context(usesOther.read(hooks) ? other : theme))
    }
    func tree(_ first: String, _ second: String) -> AnyNode {
      theme.provider(first, other.provider(second, content))
    }
    let fixture = try Fixture(tree("t1", "o1"))
    usesOther.state.set(true)
    try fixture.flush()
    #expect(fixture.outline == "o1")
    try fixture.render(tree("t1", "o2"))
    #expect(fixture.outline == "o2")
    _ = log.take()
    try fixture.render(tree("t2", "o2"))
    #expect(log.take() == "")
  }

  @Test func aProviderOfAnotherContextIsAnotherType() throws {
    let (other, content) = (Context(default: "other"), reader("a"))
    let fixture = try Fixture(theme.provider("x", content))
    #expect(try fixture.render(other.provider("x", content)).created == 1)
    #expect(fixture.outline == "default")
  }

  @Test func aValueNeedNotBeEquatableOrSendable() throws {
    let format = Context<(Int) -> String>(default: { "\($0)" })
    let content = bystander(component { Leaf.node($0.context(format)(7)) })
    #expect(try Fixture(content).outline == "7")
    let fixture = Fixture()
    for prefix in ["a", "b"] {
      try fixture.render(format.provider({ "\(prefix)\($0)" }, content))
      #expect(fixture.outline == "\(prefix)7")
    }
  }

  @Test func aProvidedNilShadowsTheDefault() throws {
    let limit = Context<Int?>(default: 5)
    let content = component { Leaf.node("\($0.context(limit) ?? -1)") }
    #expect(try Fixture(Fragment.node([content, limit.provider(nil, content)])).outline == "5,-1")
  }

  @Test func contextDoesNotCrossRoots() throws {
    let content = component { _ in Leaf.node(try Fixture(reader("nested")).outline) }
    let fixture = try Fixture(theme.provider("outer", Fragment.node([content, reader("after")])))
    #expect(fixture.outline == "default,outer")
  }
}
