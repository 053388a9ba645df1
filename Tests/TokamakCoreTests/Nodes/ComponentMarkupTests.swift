import Testing
import TokamakCore
import TokamakTestSupport

private protocol Named: PureLeafComponent where Props == String {}

extension Named {
  static func render(props: String) -> AnyNode { Leaf.node(props) }
}

private struct Plain: Named { typealias Props = String }

private struct Own: Named {
  static func node(_ props: String) -> AnyNode { node("own \(props)", Null()) }
}

private struct Defaulted: Named {
  static func node(_ props: String, mark: String = "!") -> AnyNode { node(props + mark, Null()) }
}

private protocol Loud: Named {}

extension Loud {
  static func node(_ props: String) -> AnyNode { node(props.uppercased(), Null()) }
}

private struct Inherited: Loud { typealias Props = String }

/// A markup builder chooses another form of a component's `node` than other code does.
struct ComponentMarkupTests {
  /// Nothing else would show that rows had lost the fiber that they share with their components.
  @Test func aClosureThatGivesOneComponentSaysSo() {
    func component<Row: Markup>(@MarkupBuilder of _: (String) throws -> Row) -> Any.Type? {
      Row._component
    }
    #expect(component { Plain.node($0) } == Plain.self)
    #expect(component { AnyNode(Plain.node($0)) } == nil)
  }

  @Test func aComponentsOwnNodeIsTheOneCalled() throws {
    let markup = Box.with("top") {
      Own.node("a")
      Defaulted.node("b")
      Inherited.node("c")
      ForEach.node(["d"], id: \.self, observed: Null()) { Own.node($0) }
    }
    #expect(try Fixture(AnyNode(markup)).outline == "top(own a,b!,C,own d)")
  }

  @Test(arguments: [true]) func expressionsAroundItStillGiveNodes(isOn: Bool) throws {
    let markup = Box.with("top") {
      let node = Plain.node("a")
      node
      Plain.node("b").key(1)
      isOn ? Plain.node("c") : Null.node()
      isOn ? Plain.node("d") : nil
      ["e"].map(Plain.node)
      ["f"].map { Plain.node($0) }
      ForEach.node(["g"], id: \.self, observed: Null(), row: Plain.node)
      Suspense.node(Plain.node("h"), fallback: Leaf.with("wait"))
    }
    #expect(try Fixture(AnyNode(markup)).outline == "top(a,b,c,d,e,f,g,h)")
  }
}
