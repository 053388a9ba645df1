import Behaviours
import Testing
import TokamakTestRenderer

private struct TestStage: Stage {
  let keepsState = true
  let renderer = TestRenderer(Null.node(), scheduler: ManualScheduler())

  func show(_ node: AnyNode) throws -> [String] {
    renderer.render(node)
    try renderer.flush()
    return renderer.findAll { _ in true }.compactMap(\.text)
  }
}

@MainActor @Test(arguments: Behaviour.allCases)
func theTestRendererBehavesAsAllMust(_ behaviour: Behaviour) throws {
  let (seen, expected) = try behaviour.run(on: TestStage())
  #expect(seen == expected)
}
