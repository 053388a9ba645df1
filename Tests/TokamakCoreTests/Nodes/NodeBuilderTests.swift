import Testing
import TokamakCore
import TokamakTestSupport

@Suite struct NodeBuilderTests {
  /// Shows its name and the name that it was mounted with.
  private struct Sticky: LeafComponent {
    typealias Props = String

    static func render(props: String, hooks: Hooks) -> AnyNode {
      Leaf.node("\(props):\(hooks.state(props).value)")
    }
  }

  private struct Panel: RefComponent {
    struct Props: Equatable, Default {
      static var defaultValue: Props { Props() }
    }
    typealias Children = [AnyNode]
    typealias RefTarget = HostSnapshot
  }

  private func names(_ fixture: Fixture) -> [String] {
    fixture.renderer.visibleHosts.map(\.name)
  }

  @Test func eachStatementIsOneSlot() {
    let (a, b) = (Leaf.node("a"), Leaf.node("b"))
    let absent: AnyNode? = nil
    let built = Box.node("box") {
      a
      if a == b { b }
      for node in [a, b] { node }
      [b, a]
      absent
    }
    let slots = [a, Null.node(), Fragment.node([a, b]), Fragment.node([b, a]), Null.node()]
    #expect(built == Box.node("box", slots))
    #expect(Box.node("box") {} == Box.node("box", []))
    #expect(Box.node("box") { a } == Box.node("box", [a]))
    #expect(Box.node("box") { [a, b] } == Box.node("box", [Fragment.node([a, b])]))
  }

  @Test func existsWithDefaultPropsNullPropsAndRefs() throws {
    let a = Leaf.node("a")
    #expect(Panel.node { a } == Panel.node([a]))
    #expect(PassThrough.node { a } == PassThrough.node(Null(), [a]))
    #expect(Fragment.node { a } == Fragment.node([a]))
    _ = try Fixture(
      hooksOnly { hooks in
        let ref = hooks.ref(type: HostSnapshot.self)
        #expect(Panel.node(ref: ref) { a } == Panel.node([a], ref: ref))
        #expect(Box.node("box", ref: ref) { a } == Box.node("box", [a], ref: ref))
      })
  }

  @Test func passesErrorsOn() {
    struct Broken: Error {}
    func broken() throws -> AnyNode { throw Broken() }
    #expect(throws: Broken.self) { try Fragment.node { try broken() } }
  }

  @Test func siblingsKeepTheirStateWhenABranchOrALoopChanges() throws {
    func tree(_ count: Int) -> AnyNode {
      Fragment.node {
        if count > 1 {
          Leaf.node("x")
          Leaf.node("y")
        }
        for index in 0..<count { Leaf.node("\(index)") }
        Sticky.node("\(count)")
      }
    }
    let fixture = try Fixture(tree(0))
    try fixture.render(tree(2))
    #expect(names(fixture) == ["x", "y", "0", "1", "2:0"])
  }

  @Test func armsShareNoState() throws {
    func tree(_ arm: Int, _ name: String) -> AnyNode {
      PassThrough.node {
        if arm == 0 {
          Sticky.node(name)
        } else if arm == 1 {
          Sticky.node(name)
        } else {
          switch arm {
          case 2: Sticky.node(name).key(1)
          default: Sticky.node(name).key(1)
          }
        }
      }
    }
    for from in 0..<4 {
      for to in 0..<4 {
        let fixture = try Fixture(tree(from, "old"))
        let calls = try fixture.render(tree(to, "old"))
        #expect(calls.created == (from == to ? 0 : 1))
        try fixture.render(tree(from, "new"))
        #expect(names(fixture) == [from == to ? "new:old" : "new:new"])
      }
    }
  }

  @Test(arguments: [1, 40])
  func aBranchOfOneNodeKeepsItsKeyInsideALoop(depth: Int) throws {
    func tree(_ keys: [String], suffix: String) -> AnyNode {
      Fragment.node {
        for key in keys {
          if key != "hidden" {
            (0..<depth).reduce(Sticky.node(key + suffix).key(key)) { node, _ in
              NodeBuilder.buildEither(second: node)
            }
          }
        }
      }
    }
    let fixture = try Fixture(tree(["a", "hidden", "b", "c"], suffix: ""))
    let calls = try fixture.render(tree(["c", "a", "b"], suffix: "!"))
    #expect(names(fixture) == ["c!:c", "a!:a", "b!:b"])
    #expect(calls.moved == 1)
  }
}
