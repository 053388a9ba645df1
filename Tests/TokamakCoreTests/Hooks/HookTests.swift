import Testing
import TokamakCore
import TokamakTestSupport

extension Hooks {
  /// The value of the last committed render.
  fileprivate func previous(_ value: Int) -> Int? {
    let box = ref(type: Int.self)
    effect(value) { box.value = value }
    return box.value
  }

  fileprivate func toggle() -> (isOn: Bool, flip: Handler<()>) {
    let isOn = state(false)
    return (isOn.value, handler(Null()) { _ in isOn.set { !$0 } })
  }
}

struct HookTests {
  private enum Action {
    case add(Int)
    case double
  }

  let fixture = Fixture()

  @Test func aReducerAppliesActionsInOrderInOneRender() throws {
    var send: Handler<Action>?
    var seen: [Int] = []
    try fixture.render(
      hooksOnly { hooks in
        let counter = hooks.reducer(1) { (number: inout Int, action: Action) in
          switch action {
          case .add(let amount): number += amount
          case .double: number *= 2
          }
        }
        send = send ?? Handler(counter.send)
        seen.append(counter.value)
      })
    for action in [Action.add(2), .double, .add(1)] { send?.value(action) }
    #expect(seen == [1])
    try fixture.flush()
    send?.value(.double)
    try fixture.flush()
    try fixture.unmount()
    send?.value(.double)
    try fixture.runTurns()
    #expect(seen == [1, 7, 14])
  }

  @Test func anActionSentDuringRenderAppliesBeforeTheCommit() throws {
    try fixture.render(
      component { hooks in
        let text = hooks.reducer("") { (text: inout String, letter: String) in text += letter }
        if text.value.isEmpty { ["a", "b"].forEach(text.send) }
        return Leaf.node(text.value)
      })
    #expect(fixture.outline == "ab")
    #expect(fixture.renderer.commitCount == 1)
  }

  @Test func aMemoComputesOnlyWhenItsObservedValueChanges() throws {
    var computed: [Int] = []
    for (observed, render, shown) in [(1, 0, 0), (1, 1, 0), (2, 2, 2), (2, 3, 2), (1, 4, 4)] {
      try fixture.render(
        component { hooks in
          let value = hooks.memo(observed) {
            computed.append(render)
            return render
          }
          return Leaf.node("\(value)")
        })
      #expect(fixture.outline == "\(shown)")
    }
    #expect(computed == [0, 2, 4])
  }

  @Test func aHandlerStaysEqualUntilItsObservedValueChanges() throws {
    var handlers: [Handler<Int>] = []
    var results: [Int] = []
    let updates = try [10, 10, 20].map { base in
      try fixture.render(
        component { hooks in
          let handler: Handler<Int> = hooks.handler(base) { results.append(base + $0) }
          handlers.append(handler)
          return Holder.node(handler)
        }
      ).updated
    }
    #expect(updates == [0, 0, 1])
    #expect(handlers[0] == handlers[1] && handlers[1] != handlers[2])
    for handler in handlers { handler.value(1) }
    #expect(results == [11, 11, 21])
  }

  @Test func aMemoThatThrowsKeepsItsCellAndIsComputedAgain() throws {
    let text = StateProbe("x")
    let fixture = try Fixture(
      component { hooks in
        let input = text.read(hooks)
        let number = try? hooks.memo(input) { try Int(input) ?? { throw Broken() }() }
        return Leaf.node("\(number ?? -1) \(hooks.state(true).value)")
      })
    for (input, shown) in [("y", "-1 true"), ("7", "7 true"), ("x", "-1 true")] {
      text.state.set(input)
      try fixture.flush()
      #expect(fixture.outline == shown)
    }
  }

  @Test func eachUseOfACustomHookHasCellsOfItsOwn() throws {
    var flip: Handler<()>?
    func node(_ value: Int) -> AnyNode {
      component { hooks in
        let (left, before, right) = (hooks.toggle(), hooks.previous(value), hooks.toggle())
        flip = right.flip
        return Leaf.node("\(left.isOn) \(before ?? 0) \(right.isOn)")
      }
    }
    try fixture.render(node(1))
    #expect(fixture.outline == "false 0 false")
    flip?.value(())
    try fixture.render(node(2))
    #expect(fixture.outline == "false 1 true")
  }

  @Test func aComponentMayHaveThousandsOfHooks() throws {
    var states: [State<Int>] = []
    try fixture.render(hooksOnly { hooks in states = (0..<3_000).map { hooks.state($0) } })
    for state in states where state.value.isMultiple(of: 3) { state.set { -$0 } }
    try fixture.flush()
    #expect(states.map(\.value) == (0..<3_000).map { $0.isMultiple(of: 3) ? -$0 : $0 })
  }
}
