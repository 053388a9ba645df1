import Testing
import TokamakConformance
import TokamakTestRenderer

private struct TestDriver: ConformanceDriver {
  let renderer = TestRenderer(Null.node(), scheduler: ManualScheduler())

  func show(_ node: AnyNode) throws {
    renderer.render(node)
    try renderer.flush()
  }

  func read() -> [String] { texts(in: renderer.rootTarget) }

  func press(_ titles: [String]) throws {
    for view in try titles.map({ try renderer.find(text: $0) }) {
      // Where a real renderer drops an event, this one throws.
      try? view.press()
      try renderer.flush()
    }
  }

  func type(_ keys: [KeyPress]) throws {
    for key in keys { try? renderer.press(key.key, key.modifiers) }
    try renderer.flush()
  }

  private func texts(in view: TestView) -> [String] {
    guard view.props((any StyleProps).self)?.style?.isHidden != true else { return [] }
    return [view.text ?? ""] + view.subviews.flatMap(texts)
  }
}

@MainActor @Test(arguments: ConformanceCheck.all)
func theTestRendererConforms(_ check: ConformanceCheck) async {
  let result = await check.run(on: TestDriver())
  #expect(result == .passed)
}
