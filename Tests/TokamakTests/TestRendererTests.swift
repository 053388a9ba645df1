import Foundation
import Testing
import TokamakTestRenderer
import TokamakTestSupport

func mount(_ node: AnyNode) -> TestRenderer { TestRenderer(node, scheduler: ManualScheduler()) }

struct TestRendererTests {
  let form = component { hooks in
    let (isOn, level, name) = (hooks.state(false), hooks.state(Float(0)), hooks.state(""))
    return StackView.node(.init(axis: .vertical)) {
      Switch.node(.init(value: isOn.value, valueHandler: Handler(isOn.set)))
      Slider.node(.init(value: level.value, valueHandler: Handler(level.set)))
      TextField.node(
        .init(
          Style(accessibility: Accessibility(identifier: "name")), value: name.value,
          valueHandler: Handler(name.set)))
      Button.node(.init(isEnabled: isOn.value, onPress: Handler { name.set("") }, text: "Clear"))
    }
  }

  @Test func actionsReachStateAndTheSnapshotShowsIt() throws {
    let renderer = mount(form)
    try renderer.find(Slider.self).setValue(0.5)
    try renderer.find(identifier: "name").setValue("two\nlines")
    try renderer.flush()
    #expect(
      renderer.snapshot == #"""
        StackView vertical
          Switch false
          Slider 0.5
          TextField "two\nlines" #name
          Button "Clear" disabled
        """#)
    try renderer.find(Switch.self).setValue(true)
    try renderer.flush()
    try renderer.find(text: "Clear").press()
    try renderer.flush()
    #expect(try renderer.find(TextField.self).text == "")
  }

  @Test func aFailedLookUpShowsTheTree() {
    let renderer = mount(View.node([Label.node("a"), Label.node("a")]))
    let tree = "The tree is:\nView\n  Label \"a\"\n  Label \"a\""
    #expect(
      message { try renderer.find(text: "b") }
        == "Expected one view with the text \"b\", but found 0. \(tree)")
    #expect(
      message { try renderer.find(Label.self) }
        == "Expected one view of type Label, but found 2. \(tree)")
  }

  @Test func anActionThatAUserCouldNotDoSaysWhy() throws {
    let renderer = mount(form)
    let toggle = try renderer.find(Switch.self)
    #expect(message { try renderer.find(Button.self).press() }.hasSuffix("it is disabled."))
    #expect(message { try toggle.setValue("on") }.hasSuffix("of type Bool, not String."))
    #expect(message { try toggle.press() }.hasSuffix("it has no handler for that."))
    renderer.unmount()
    #expect(message { try toggle.setValue(true) }.hasSuffix("it is no longer mounted."))
  }

  @Test func anEventReachesTheHandlersOfItsGroups() throws {
    let log = EventLog()
    let handlers = Dictionary(
      uniqueKeysWithValues: Event.allCases.map { event in
        (event, Handler<()> { log.add("\(event)") })
      })
    try mount(Button.node(.init(handlers: handlers))).find(Button.self).send(.touchDown)
    #expect(log.take() == "touchDown allTouchEvents allEvents")
  }

  @Test func viewsFollowTheirKeysThroughRandomEdits() throws {
    var random = SeededGenerator(seed: 3)
    let renderer = mount(Null.node())
    var before: [String?: TestView] = [:]
    for _ in 0..<200 {
      let names = (0..<8).map(String.init).shuffled(using: &random).filter { _ in !random.oneIn(4) }
      renderer.render(Fragment.node(names.map { Label.node("\($0)").key($0) }))
      try renderer.flush()
      let views = renderer.rootTarget.subviews
      #expect(views.map(\.text) == names)
      #expect(views.allSatisfy { (before[$0.text] ?? $0) === $0 })
      before = Dictionary(uniqueKeysWithValues: views.map { ($0.text, $0) })
    }
  }

  @Test func droppingTheRendererRunsCleanupsAndLeavesTheViews() {
    let log = EventLog()
    let root = mount(
      component { hooks in
        hooks.traceEffects("a", to: log)
        return Label.node("kept")
      }
    ).rootTarget
    #expect(log.take() == "L+a P+a L-a P-a")
    #expect(root.subviews.map(\.text) == ["kept"])
  }

  @Test func aFlushWithoutListsDoesNotChaseAnotherThread() throws {
    let renderer = mount(
      component { hooks in
        let count = hooks.state(0)
        hooks.effect(count.value) {
          let done = DispatchSemaphore(value: 0)
          Thread.detachNewThread {
            count.set { $0 + 1 }
            done.signal()
          }
          done.wait()
        }
        return Label.node("\(count.value)")
      })
    try renderer.flush()
    #expect(renderer.snapshot == "Label \"1\"")
  }

  @Test func theMainQueueFormMountsOffTheMainThread() {
    #expect(TestRenderer(Label.node("here")).snapshot == "Label \"here\"")
  }

  @Test @MainActor func aSetByAMountEffectComesOnTheMainQueue() async {
    let renderer = TestRenderer(
      component { hooks in
        let text = hooks.state("first")
        hooks.effect(Null()) { text.set("second") }
        return Label.node("\(text.value)")
      })
    #expect(renderer.snapshot == "Label \"first\"")
    await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
    #expect(renderer.snapshot == "Label \"second\"")
  }
}
