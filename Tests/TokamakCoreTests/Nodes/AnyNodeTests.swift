import Testing
import TokamakCore
import TokamakTestSupport

struct AnyNodeTests {
  @Test func nodesAreEqualOnlyWhenEveryPartIs() throws {
    let (ref, otherRef) = (try makeHostRef(), try makeHostRef())
    let (theme, otherTheme) = (Context(default: 0), Context(default: 0))
    func distinctNodes() -> [AnyNode] {
      let leaf = Leaf.node("a")
      return [
        Null.node(), leaf, Leaf.node("b"), Holder<String>.node("a"), Box.node("a"),
        Leaf.node("a", ref: ref), Leaf.node("a", ref: otherRef), leaf.key(0), leaf.key(1),
        leaf.key("0"), Box.node("a", leaf), Box.node("a", [leaf, leaf]),
        Box.node("a", leaf.key(1)), Box.node("a", Null.node()), Frame.node("a", leaf),
        Frame.node("a", Null.node()), Picker.node("a", ["x"]), Picker.node("a", ["y"]),
        Fragment.node([]), Fragment.node([leaf]), PassThrough.node(),
        PassThrough.node(Null(), leaf), theme.provider(1, leaf), theme.provider(2, leaf),
        theme.provider(1, Null.node()), otherTheme.provider(1, leaf),
      ]
    }
    for (row, left) in distinctNodes().enumerated() {
      let equals = distinctNodes().enumerated().filter { $0.element == left }.map(\.offset)
      #expect(equals == [row])
    }
  }

  @Test(arguments: [1, 20, 300])
  func aDifferenceFarInsideIsSeen(size: Int) throws {
    func deep(_ name: String) -> AnyNode {
      (0..<size).reduce(Leaf.node(name)) { inner, _ in PassThrough.node(Null(), inner) }
    }
    func wide(_ name: String) -> AnyNode {
      PassThrough.node(Null(), (0..<size).map { _ in Null.node() } + [Leaf.node(name)])
    }
    for make in [deep, wide] {
      #expect(make("a") == make("a"))
      #expect(make("a") != make("b"))
      let fixture = try Fixture(make("a"))
      #expect(try fixture.render(make("a")) == HostCounts())
      #expect(try fixture.render(make("b")) == HostCounts(updated: 1))
    }
  }

  @Test func comparingNestedChildrenIsLinearInDepth() throws {
    final class Tally { var comparisons = 0 }
    struct Counted: Equatable {
      let tally: Tally
      static func == (left: Counted, right: Counted) -> Bool {
        left.tally.comparisons += 1
        return true
      }
    }
    struct Wrapper: PureComponent {
      typealias Props = Counted
      typealias Children = AnyNode
      static func render(props: Counted, children: AnyNode) -> AnyNode { children }
    }
    func comparisons(depth: Int) throws -> Int {
      let props = Counted(tally: Tally())
      func nest(_ name: String) -> AnyNode {
        (0..<depth).reduce(Leaf.node(name)) { inner, _ in Wrapper.node(props, inner) }
      }
      try Fixture(nest("a")).render(nest("b"))
      return props.tally.comparisons
    }
    // Twice the depth costs twice as much if linear, and four times if quadratic.
    #expect(try comparisons(depth: 600) < comparisons(depth: 300) * 3)
  }

  @Test func isSubtypeOfKnowsTypesAndProtocols() {
    let leaf = Leaf.node("a")
    #expect(leaf.isSubtypeOf(Leaf.self))
    #expect(!leaf.isSubtypeOf(Box.self))
    #expect(leaf.isSubtypeOf(Box.self, or: Leaf.self))
    #expect(!leaf.isSubtypeOf(Box.self, or: Frame.self))
    #expect(leaf.isSubtypeOf(Box.self, or: Frame.self, or: Leaf.self))
    #expect(leaf.isSubtypeOf(Leaf.self, or: Frame.self, or: Box.self))
    #expect(!leaf.isSubtypeOf(Box.self, or: Frame.self, or: Picker.self))
    #expect(leaf.isSubtypeOf((any AnyHostComponent).self))
    #expect(leaf.isSubtypeOf((any AnyRefComponent).self))
    #expect(!leaf.isSubtypeOf((any AnyCompositeComponent).self))
    #expect(PassThrough.node().isSubtypeOf((any AnyCompositeComponent).self))
    #expect(!Null.node().isSubtypeOf((any AnyHostComponent).self, or: Leaf.self))
  }

  @Test func isSubtypeOfKnowsPrivateProtocolsAndCompositions() {
    // Neither component is empty, so no value of it can be made to ask.
    let (stored, object) = (StoredHost.node(), ObjectHost.node())
    #expect(stored.isSubtypeOf((any Hidden).self))
    #expect(stored.isSubtypeOf((any Hidden & AnyHostComponent).self))
    #expect(!stored.isSubtypeOf((any Hidden & AnyCompositeComponent).self))
    #expect(!stored.isSubtypeOf((any BaseHost & Hidden).self))
    #expect(object.isSubtypeOf(BaseHost.self))
    #expect(object.isSubtypeOf((any BaseHost & AnyHostComponent).self))
    #expect(!object.isSubtypeOf((any Hidden).self))
  }

  @Test func withPropsLendsThePartsOfTheRightTypeOnly() throws {
    let node = Picker.node("p", ["a", "b"])
    #expect(ObjectIdentifier(node.componentType) == ObjectIdentifier(Picker.self))
    #expect(
      node.withProps(of: Picker.self) { props, children in [props] + children } == ["p", "a", "b"])
    #expect(node.withProps(of: Leaf.self) { props, _ in props } == nil)
    #expect(Leaf.node("a").withProps(of: Holder<String>.self) { props, _ in props } == nil)
    #expect(Null.node().withProps(of: Leaf.self) { props, _ in props } == nil)
    let dressed = Box.node("box", node, ref: try makeHostRef()).key("key")
    #expect(ObjectIdentifier(dressed.componentType) == ObjectIdentifier(Box.self))
    #expect(dressed.withProps(of: Box.self) { _, children in children } == [node])
    #expect(PassThrough.node(Null(), node).withProps(of: PassThrough.self) { $1.count } == 1)
  }
}

struct EquatableWrapperTests {
  @Test func anyEquatableComparesAcrossCastsInBothDirections() {
    #expect(AnyEquatable(1) == AnyEquatable(1))
    #expect(AnyEquatable(1) != AnyEquatable(2))
    #expect(AnyEquatable(1) != AnyEquatable("1"))
    #expect(AnyEquatable(1) == AnyEquatable(Int?.some(1)))
    #expect(AnyEquatable(Int?.some(1)) == AnyEquatable(1))
    #expect(AnyEquatable(Int?.none) != AnyEquatable(1))
    #expect(AnyEquatable(Int?.none) == AnyEquatable(Int?.none))
    #expect(AnyEquatable([1, 2]).value as? [Int] == [1, 2])
  }

  @Test func uniqueIsEqualToItsCopiesOnly() {
    let first = Unique(1)
    let copy = first
    #expect(first == copy)
    #expect(first != Unique(1))
    #expect(copy.value == 1)
    let empty = Unique(())
    #expect(empty != Unique(()))
  }

  @Test func handlersTakeEveryFormOfClosure() {
    var sum = 0
    let function: () -> Void = { sum += 1 }
    let handlers: [Handler<()>] = [
      Handler(function), Handler { sum += 10 }, Handler { _ in sum += 100 },
    ]
    for handler in handlers { handler.value(()) }
    Handler<Int> { sum += $0 }.value(1000)
    #expect(sum == 1111)
    #expect(handlers[0] != Handler(function))
  }

  @Test func handlersOfOneFunctionThatCapturesNothingDiffer() {
    func ignore(_: Int) {}
    let handlers = (0..<2).map { _ in Handler<Int>(ignore) }
    #expect(handlers[0] != handlers[1])
  }
}

private protocol Hidden {}

private struct StoredHost: HostComponent, Hidden {
  typealias Props = Null
  typealias Children = Null

  // tokamak-ignore: component-state
  let number: Int
}

private class BaseHost {}

// tokamak-ignore: component-kind
private final class ObjectHost: BaseHost, HostComponent {
  typealias Props = Null
  typealias Children = Null
}
