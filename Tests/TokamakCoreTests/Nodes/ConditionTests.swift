import Testing
import TokamakCore
import TokamakTestSupport

/// Shows the props that it mounted with.
private struct First: MarkupComponent {
  typealias Props = Int

  static func body(props: Int, hooks: Hooks) -> some Markup {
    Leaf.with("\(hooks.state(props).value)")
  }
}

private struct Shows<Value: Equatable>: MarkupComponent {
  typealias Props = Value

  static func body(props: Value, hooks: Hooks) -> some Markup { Holder.with(props) }
}

private struct Weak: Equatable, CustomStringConvertible {
  weak var token: LifetimeCounter.Token?

  var description: String { token?.description ?? "nil" }
}

/// Markup that depends on one value, which a test can show in every place.
private protocol Sample {
  associatedtype Props: Equatable
  associatedtype Body: Markup

  @MarkupBuilder static func markup(_ props: Props) -> Body
}

private struct Whole<Content: Sample>: MarkupComponent {
  typealias Props = Content.Props

  static func body(props: Props, hooks: Hooks) -> some Markup { Content.markup(props) }
}

private struct Nested: Sample {
  typealias Props = Int

  @MarkupBuilder static func markup(_ step: Int) -> some Markup {
    if step < 4 {
      if step < 2 { First.node(step) } else { First.node(step) }
    } else if let text = step < 6 ? "\(step)" : nil {
      Leaf.with(text)
      First.node(step)
    } else if step < 8 {
      Box.with("box") { if step == 7 { Box.with("deep") { First.node(step) } } }
    }
  }
}

private struct Dozen: Sample {
  typealias Props = Int

  @MarkupBuilder static func markup(_ step: Int) -> some Markup {
    switch step / 2 {
    case 0: First.node(step)
    case 1: First.node(step)
    case 2: Box.with("") { First.node(step) }
    case 3: Box.with("") { First.node(step) }
    case 4: First.node(step).key("a")
    case 5: First.node(step).key("a")
    case 6: [First.node(step)]
    case 7:
      Null.node()
      First.node(step)
    case 8: if step > 0 { First.node(step) }
    case 9: for _ in 0..<1 { First.node(step) }
    case 10: Frame.with("") { First.node(step) }
    default: First.node(step)
    }
  }
}

private struct Holding<Value: Equatable>: Sample {
  struct Props: Equatable {
    let step: Int
    let value: Value
  }

  @MarkupBuilder static func markup(_ props: Props) -> some Markup {
    if props.step == 0 {
      Holder.with(props.value)
    } else if props.step == 1 {
      Shows.node(props.value)
    } else {
      Box.with("") {
        Holder.with(true)
        if props.step == 2 { Holder.with(props.value) } else { Shows.node(props.value) }
        Shows.node(props.value)
      }
    }
  }
}

private struct Inside<Content: Sample>: MarkupComponent {
  typealias Props = Content.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    Box.with("in") { Content.markup(props) }
  }
}

private struct Tree: MarkupComponent {
  typealias Props = Int

  static func body(props depth: Int, hooks: Hooks) -> some Markup {
    Box.with("\(depth)") { if depth > 0 { Tree.node(depth - 1) } }
  }
}

private func chain(_ depth: Int) -> some Markup {
  Box.with("\(depth)") { if depth > 0 { chain(depth - 1) } }
}

@MarkupBuilder private func fork(_ depth: Int) -> some Markup {
  if depth == 0 {
    Leaf.with("end")
  } else if depth == 1 {
    fork(0)
    fork(0)
  } else {
    Box.with("\(depth)") { fork(depth - 1) }
  }
}

struct ConditionTests {
  enum Place: CaseIterable { case body, hostInBody, node, hostInNode, loop, row }

  let fixture = Fixture()
  let lifetimes = LifetimeCounter()

  /// The outline, without the box that some places have.
  private func show<Content: Sample>(_: Content.Type, _ props: Content.Props, in place: Place)
    throws -> String
  {
    let node: AnyNode =
      switch place {
      case .body: Whole<Content>.node(props)
      case .hostInBody: Inside<Content>.node(props)
      case .node: AnyNode(Content.markup(props))
      case .hostInNode: AnyNode(Box.with("in") { Content.markup(props) })
      case .loop: AnyNode(Box.with("in") { for _ in 0..<1 { Content.markup(props) } })
      case .row: ForEach.node([0], id: \.self, observed: props) { _ in Content.markup(props) }
      }
    try fixture.render(node)
    let outline = fixture.outline
    return outline.hasPrefix("in") ? String(outline.dropFirst(3).dropLast()) : outline
  }

  @Test(arguments: Place.allCases) func stateLastsAsLongAsItsArm(place: Place) throws {
    let outlines = try [0, 1, 2, 3, 4, 5, 6, 7, 8, 1].map { try show(Nested.self, $0, in: place) }
    #expect(outlines == ["0", "0", "2", "2", "4,4", "5,4", "box", "box(deep(7))", "", "1"])
  }

  @Test(arguments: Place.allCases) func eachCaseOfASwitchIsItsOwn(place: Place) throws {
    for step in 0..<24 {
      #expect(try show(Dozen.self, step, in: place).filter(\.isNumber) == "\(step / 2 * 2)")
    }
  }

  private func checkArms<Value: Equatable>(in place: Place, _ value: (Int) -> Value) throws {
    for (number, step) in [0, 0, 1, 1, 2, 2, 3, 3, 0, 3].enumerated() {
      let props = Holding.Props(step: step, value: value(number))
      let text = "\(props.value)"
      #expect(
        try show(Holding<Value>.self, props, in: place)
          == (step < 2 ? text : "(true,\(text),\(text))"))
    }
    try fixture.render(Null.node())
  }

  @Test(arguments: Place.allCases) func armsHoldPropsOfAnyLayout(place: Place) throws {
    var tokens = (0..<10).map(lifetimes.token)
    try checkArms(in: place) { Weak(token: tokens[$0]) }
    try checkArms(in: place) { SIMD4<Float>(1, 2, 3, Float($0)) }
    try checkArms(in: place) { UInt8($0) }
    try checkArms(in: place) { _ in Null() }
    try checkArms(in: place) { tokens[$0] }
    try checkArms(in: place) { [Holder.node(tokens[$0])] }
    try fixture.unmount()
    #expect(lifetimes.liveCount == 10)
    tokens = []
    #expect(lifetimes.liveCount == 0)
  }

  @Test func nodesWithConditionsCompareByArmAndProps() {
    func node(_ step: Int) -> AnyNode { AnyNode(Box.with("") { Nested.markup(step) }) }
    for (left, right) in (0..<64).map({ ($0 / 8, $0 % 8) }) {
      #expect((node(left) == node(right)) == (left == right))
    }
  }

  @Test func componentsAndHelpersMayCallThemselves() throws {
    try fixture.render(Fragment.node([Tree.node(2), AnyNode(chain(2)), AnyNode(fork(3))]))
    #expect(fixture.outline == "2(1(0)),2(1(0)),3(2(end,end))")
  }
}
