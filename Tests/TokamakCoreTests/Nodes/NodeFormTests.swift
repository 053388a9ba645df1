import Testing
import TokamakCore
import TokamakTestSupport

private struct Options: Equatable, Default {
  var number = 0
  static var defaultValue: Options { Options(number: 7) }
}

private struct Host<P: Equatable, C: Equatable>: RefComponent {
  typealias Props = P
  typealias Children = C
  typealias RefTarget = HostSnapshot
}

private struct Composite<P: Equatable, C: Equatable>: CompositeComponent {
  typealias Props = P
  typealias Children = C

  static func render(props: Props, children: Children, hooks: Hooks) -> AnyNode {
    Leaf.node("\(props) \(children) \(hooks.state(0).value)")
  }
}

private struct Pure: PureComponent {
  typealias Props = Int
  typealias Children = String

  static func render(props: Int, children: String) -> AnyNode { Leaf.node("\(props) \(children)") }
}

private struct StatefulLeaf: LeafComponent {
  typealias Props = UInt

  static func render(props: UInt, hooks: Hooks) -> AnyNode {
    Leaf.node("\(hooks.state(props).value)")
  }
}

private struct PureLeaf: PureLeafComponent {
  typealias Props = Null

  static func render(props: Null) -> AnyNode { Leaf.node("pure") }
}

@MainActor private struct Isolated: @MainActor LeafComponent {
  typealias Props = Null
  // tokamak-ignore: component-state
  static var title = "main"

  static func render(props: Null, hooks: Hooks) -> AnyNode { Leaf.node(title) }
}

struct NodeFormTests {
  let child = Leaf.node("child")
  let none: [AnyNode] = []
  private let standard = Options.defaultValue

  private func expect<Props: Equatable, Children: Equatable>(
    _ node: AnyNode, _ props: Props, _ children: Children, ref: AnyObject? = nil,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    #expect(node.props.value as? Props == props, sourceLocation: sourceLocation)
    #expect(node.children.value as? Children == children, sourceLocation: sourceLocation)
    #expect(type(of: node.props.value) == Props.self, sourceLocation: sourceLocation)
    #expect(type(of: node.children.value) == Children.self, sourceLocation: sourceLocation)
    #expect(node.ref === ref, sourceLocation: sourceLocation)
  }

  @Test func hostShorthandsFillInWhatIsLeftOut() {
    expect(Host<Int, String>.node(1, "a"), 1, "a")
    expect(Host<Int, AnyNode>.node(1, child), 1, child)
    expect(Host<Int, Null>.node(1), 1, Null())
    expect(Host<Null, Null>.node(), Null(), Null())
    expect(Host<Options, String>.node("a"), standard, "a")
    expect(Host<Int, [AnyNode]>.node(1, child), 1, [child])
    expect(Host<Int, [AnyNode]>.node(1), 1, none)
    expect(Host<Null, [AnyNode]>.node(), Null(), none)
    expect(Host<Options, [AnyNode]>.node([child, child]), standard, [child, child])
    expect(Host<Options, [AnyNode]>.node(child), standard, [child])
    expect(Host<Options, [AnyNode]>.node(), standard, none)
    expect(Host<Options, [AnyNode]>.node(.init(number: 1)), Options(number: 1), none)
  }

  @Test func compositesHaveTheShorthandsToo() {
    expect(Composite<Int, String>.node(2, "b"), 2, "b")
    expect(Composite<Int, Null>.node(2), 2, Null())
    expect(Composite<Null, Null>.node(), Null(), Null())
    expect(Composite<Options, AnyNode>.node(child), standard, child)
    expect(Composite<Int, [AnyNode]>.node(2, child), 2, [child])
    expect(Composite<Options, [AnyNode]>.node(), standard, none)
  }

  @Test func refFormsCarryTheRef() throws {
    let ref = try makeHostRef()
    expect(Host<Int, String>.node(1, "a", ref: ref), 1, "a", ref: ref)
    expect(Host<Int, [AnyNode]>.node(1, child, ref: ref), 1, [child], ref: ref)
    expect(Host<Int, [AnyNode]>.node(1, ref: ref), 1, none, ref: ref)
    expect(Host<Int, Null>.node(1, ref: ref), 1, Null(), ref: ref)
    expect(Host<Options, String>.node("a", ref: ref), standard, "a", ref: ref)
    expect(Host<Int, Null>.node(1, ref: ref).key("key"), 1, Null(), ref: ref)
    #expect(Leaf.node("a", ref: ref).ref as? Ref<HostSnapshot?> === ref)
  }

  @Test func everyKindOfComponentRenders() throws {
    let all = [
      Composite<Int, String>.node(1, "a"), Pure.node(2, "b"), StatefulLeaf.node(3), PureLeaf.node(),
      Null.node(),
    ]
    #expect(try Fixture(Fragment.node(all)).outline == "1 a 0,2 b,3,pure")
  }

  @Test func aComponentRendersAgainWhenOnlyItsChildrenChange() throws {
    let fixture = try Fixture(Pure.node(1, "a"))
    try fixture.render(Pure.node(1, "b"))
    #expect(fixture.outline == "1 b")
  }

  @Test func theErasedRenderCallsTheTypedOne() throws {
    let erased: any AnyCompositeComponent.Type = Composite<Int, String>.self
    let node = component {
      try erased.render(props: AnyEquatable(1), children: AnyEquatable("a"), hooks: $0)
    }
    #expect(try Fixture(node).outline == "1 a 0")
  }

  @MainActor @Test func aMainActorComponentRendersOnAMainQueueRoot() throws {
    let root = Root(renderer: ModelRenderer())
    root.render(Isolated.node())
    try root.flush()
    #expect(root.renderer.outline == "main")
  }
}
