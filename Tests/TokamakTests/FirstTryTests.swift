import Testing
import TokamakTestRenderer

private struct Greeting: PureLeafComponent {
  static func render(props name: String) -> AnyNode { Label.node(name) }
}

private struct Badge: MarkupComponent {
  static func body(props count: Int, hooks: Hooks) -> some Markup { Label.with("\(count)") }
}

private struct Form: LeafComponent {
  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let (text, isOn, level) = (hooks.state(""), hooks.state(false), hooks.state(Float(0)))
    let (choice, asks, extent) = (hooks.state(0), hooks.state(false), hooks.extent())
    return StackView.node(.init(Style().extent(extent))) {
      TextField.node(.init(value: text.value, valueHandler: text.set))
      Checkbox.node(.init(text: "on", value: isOn))
      Slider.node(.init(value: level.value) { level.set($0) })
      Picker.node(.init(value: choice), ["a", "b"])
      Greeting.node("\(text.value) \(isOn.value) \(level.value) \(choice.value)")
      Badge.node(Int(extent.size?.width ?? -1))
      Shortcut.node(.init("s", .control) { asks.set(true) })
      if asks.value {
        Alert.node(.init(title: "Saved", actions: [.init("OK") { asks.set(false) }]))
      }
    }
  }
}

/// The components above name no `Props`, and give their controls closures and states.
struct FirstTryTests {
  let test = TestRenderer(Form.node(), scheduler: ManualScheduler())

  @Test func controlsTakeClosuresAndStates() throws {
    try test.type("a\t \t")
    try test.press(.right)
    try test.find(Picker.self).setValue(1)
    try test.flush()
    #expect(test.findAll(text: "a true 0.1 1").count == 1)
  }

  @Test func theFocusComesBackAfterAnAlert() throws {
    try test.type("a")
    try test.press("s", .control)
    #expect(test.focused?.text == "OK")
    try test.press(.enter)
    try test.type("b")
    #expect(try test.find(TextField.self).text == "ab")
  }

  @Test func aValueOutOfRangeIsRefused() throws {
    let (picker, slider) = (try test.find(Picker.self), try test.find(Slider.self))
    for (view, value) in [(picker, 7), (picker, -1), (slider, 12), (slider, Double.nan)]
      as [(TestView, Any)]
    {
      let error = #expect(throws: (any Error).self) { try view.setValue(value) }
      #expect("\(error!)".contains("out of its range"))
    }
  }

  @Test func aTestCanGiveAViewItsSize() throws {
    #expect(test.findAll(text: "-1").count == 1)
    try test.find(StackView.self).resize(to: Size(width: 320, height: 10))
    try test.flush()
    #expect(test.findAll(text: "320").count == 1)
  }
}
