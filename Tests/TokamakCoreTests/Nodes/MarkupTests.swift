import Testing
import TokamakCore
import TokamakTestSupport

private struct Stateful: MarkupComponent {
  typealias Props = String

  static func body(props name: String, hooks: Hooks) -> some Markup {
    Leaf.with(hooks.state(name).value)
  }
}

private struct Flow: MarkupComponent {
  struct Props: Equatable {
    var step = 0
    var names: [String] = []
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let step = props.step
    hooks.effect(step) {}
    Box.with("top") {
      if step > 0 { Stateful.node("if\(step)") }
      if step < 2 { Stateful.node("then\(step)") } else { Stateful.node("else\(step)") }
      switch step {
      case 0, 1: Box.with("low") { Stateful.node("\(step)") }
      case 2: Box.with("low") { Stateful.node("\(step)") }
      default: ()
      }
      for name in props.names { Box.with(name) { Stateful.node("\(step)") }.key(name) }
      Stateful.node("last\(step)")
    }
    hooks.effect {}
  }
}

struct MarkupTests {
  let fixture = Fixture()

  @Test func conditionsAndLoopsFollowTheBuildersRules() throws {
    let screens = [
      (Flow.Props(step: 0, names: ["a"]), "top(then0,low(0),a(0),last0)"),
      (Flow.Props(step: 1, names: ["b", "a"]), "top(if1,then0,low(0),b(1),a(0),last0)"),
      (Flow.Props(step: 2, names: ["a", "b"]), "top(if1,else2,low(2),a(0),b(1),last0)"),
      (Flow.Props(step: 3), "top(if1,else2,last0)"),
    ]
    for (props, outline) in screens {
      try fixture.render(Flow.node(props))
      #expect(fixture.outline == outline)
    }
  }

  @Test func aBodyMayReturnThrowOrGiveSeveralHosts() throws {
    struct Returning: MarkupComponent {
      typealias Props = Bool

      static func body(props: Bool, hooks: Hooks) throws -> some Markup {
        guard props else { throw Broken() }
        return Box.with("a") { Leaf.with("b") }
      }
    }
    struct Several: MarkupComponent {
      typealias Props = Null

      static func body(props: Null, hooks: Hooks) -> some Markup {
        Leaf.with("c")
        Box.with("d") { Leaf.with("e") }
        [Leaf.node("f")]
        AnyNode?.none
      }
    }
    try fixture.render(
      Fragment.node([Returning.node(true), Several.node(), caught(Returning.node(false))]))
    #expect(fixture.outline == "a(b),c,d(e),f,broken")
  }

  @Test func aBuilderMayBeDeclaredToGiveANode() throws {
    @MarkupBuilder func either(_ isOn: Bool) -> AnyNode {
      if isOn { Leaf.with("on") } else { Stateful.node("off") }
    }
    func framed(@MarkupBuilder _ content: () -> AnyNode) -> AnyNode { Frame.node("f", content()) }
    try fixture.render(Fragment.node([either(true), either(false), framed { Stateful.node("a") }]))
    #expect(fixture.outline == "on,off,f(a)")
  }

  @Test func onlyTheHostsThatChangedAreUpdated() throws {
    func screen(_ top: String, _ inner: String) -> AnyNode {
      Box.node("outer") {
        Box.with(top) {
          Leaf.with("same")
          Box.with("same") { Leaf.with(inner) }
        }
      }
    }
    #expect(try fixture.render(screen("a", "b")) == HostCounts(created: 5, inserted: 5))
    #expect(try fixture.render(screen("a", "b")) == HostCounts())
    #expect(try fixture.render(screen("a", "c")) == HostCounts(updated: 1))
    #expect(try fixture.render(screen("d", "e")) == HostCounts(updated: 2))
    #expect(screen("a", "b") == screen("a", "b") && screen("a", "b") != screen("a", "c"))
  }

  @Test func anotherShapeIsAnotherHost() throws {
    try fixture.render(AnyNode(Box.with("a") { Leaf.with("b") }))
    #expect(try fixture.render(AnyNode(Box.with("a") { Box.with("b") })).destroyed == 2)
    #expect(try fixture.render(Box.node("a", [Box.node("b")])).destroyed == 2)
  }

  @Test func everyKindOfHostHasWith() throws {
    var refs: [Ref<HostSnapshot?>] = []
    try fixture.render(
      component { hooks in
        refs = (0..<3).map { _ in hooks.ref(type: HostSnapshot.self) }
        return Box.with("top", ref: refs[0]) {
          Leaf.with("leaf", ref: refs[1])
          Frame.with("frame") { Box.with("inner", ref: refs[2]) { Leaf.with("x") } }
          Picker.with("picker", ["a"])
          Box.with("one", Leaf.node("y"))
        }
      })
    #expect(fixture.outline == "top(leaf,frame(inner(x)),picker,one(y))")
    #expect(refs.map(\.value?.name) == ["top", "leaf", "inner"])
    try fixture.unmount()
    #expect(refs.allSatisfy { $0.value == nil })
  }

  @Test func keyedHolesPassTypedHostsWithTheFewestMoves() throws {
    func screen(isFirst: Bool) -> AnyNode {
      let three = Fragment.node(["x", "y", "z"].map { Stateful.node("\($0)\(isFirst)") }).key(
        "three")
      return AnyNode(
        Box.with("top") {
          isFirst ? three : Null.node()
          Leaf.with("line")
          isFirst ? Null.node() : three
        })
    }
    try fixture.render(screen(isFirst: true))
    #expect(try fixture.render(screen(isFirst: false)) == HostCounts(moved: 1))
    #expect(fixture.outline == "top(line,xtrue,ytrue,ztrue)")
  }

  @Test func onlyHolesOfOneParentCanHaveTheSameKey() throws {
    let keyed = Leaf.node("a").key(1)
    try fixture.render(
      AnyNode(
        Box.with("") {
          keyed
          Box.with("") { keyed }
        }))
    #expect(fixture.warnings.drain().isEmpty)
    try fixture.render(
      AnyNode(
        Box.with("") {
          keyed
          Leaf.with("")
          keyed
        }))
    #expect(fixture.warnings.drain().count == 1)
  }

  @Test func propsOfAnySizeAndAlignmentKeepTheirValues() throws {
    let wide = SIMD4<Float>(1, 2, 3, 4)
    try fixture.render(
      AnyNode(
        Box.with("top") {
          Holder.with(true)
          Holder.with(wide)
          Holder.with(Null())
          Holder.with(UInt16(7))
          Leaf.node("hole")
          Holder.with(Int8(3))
          Holder.with(1)
        }))
    #expect(fixture.outline == "top(true,\(wide),Null(),7,hole,3,1)")
  }

  @Test func arraysAndOptionalsOfMarkupAreHoles() throws {
    let (names, name): ([String], String?) = (["a", "b"], "c")
    let markup = Box.with("top") {
      names.map { Leaf.with($0) }
      name.map { Leaf.with($0) }
      names.isEmpty ? Leaf.with("none") : nil
    }
    let nodes = Box.node("top", ["a", "b", "c"].map { Leaf.node($0) })
    #expect(try Fixture(AnyNode(markup)).outline == Fixture(nodes).outline)
  }
}
