import Testing
import TokamakTestSupport

@testable import TokamakCore

/// As large as a node, whatever else is in it.
private struct Large<Field> {
  let field: Field
  var padding = ("", "", "", "")
  var text = ""
}

extension Large: Equatable where Field: Equatable {
  static func == (lhs: Large, rhs: Large) -> Bool { lhs.field == rhs.field }
}

struct NestingTypesTests {
  private struct Tab { let body: AnyNode? }
  private struct Outline { let items: [Outline] }
  private struct Callbacks {
    let action: () -> Void
    unowned let owner: EventLog
    weak var delegate: EventLog?
  }
  private enum Choice {
    case node(AnyNode)
    case text(String)
  }

  @Test func typesThatLeadToNodesAreBoxed() {
    #expect(NestingTypes.include(AnyNode.self) && NestingTypes.include([AnyNode]?.self))
    #expect(NestingTypes.include(Tab.self) && NestingTypes.include(Large<[Tab]>.self))
    #expect(NestingTypes.include(Choice.self) && NestingTypes.include((Int, AnyNode).self))
  }

  @Test func othersAreNot() {
    #expect(!NestingTypes.include(String.self) && !NestingTypes.include(SIMD16<Double>.self))
    #expect(!NestingTypes.include(Large<Int>.self) && !NestingTypes.include(Large<Int>?.self))
    #expect(!NestingTypes.include(Large<Outline>.self))
    #expect(!NestingTypes.include(Large<Callbacks>.self))
  }

  @Test func propsReadBackWithAndWithoutABox() {
    struct Aligned: Equatable {
      let vector: SIMD4<Double>
      let body: AnyNode
    }
    func check<Field: Equatable>(_ field: Field) {
      let props = Large(field: field)
      #expect(
        Holder.node(props).withProps(of: Holder<Large<Field>>.self) { $0 == props && $1 == Null() }
          == true)
      #expect(Unique(props).value == props)
    }
    check(7)
    check(Leaf.node("a"))
    check(Aligned(vector: [1, 2, 3, 4], body: Leaf.node("a")))
  }
}
