import Testing
import Tokamak
import TokamakTestRenderer

private struct Forecast: LeafComponent {
  typealias Props = Unique<DispatchQueue>

  enum State {
    case loading
    case loaded(String)
  }

  static func render(props queue: Props, hooks: Hooks) -> AnyNode {
    let state = hooks.state(State.loading)
    // tokamak-ignore: stale-capture
    hooks.effect(Null()) {
      queue.value.async { state.set(.loaded("Sunny")) }
    }
    switch state.value {
    case .loading: return Throbber.node(.init(Style(Size.equal(to: 100)), isAnimating: true))
    case .loaded(let text): return Label.node(.init(text: text))
    }
  }
}

@MainActor struct LoadingTests {
  let network = DispatchQueue(label: "network")

  @Test func aSetFromAnotherQueueRendersOnTheMainQueue() async {
    network.suspend()
    let renderer = TestRenderer(Forecast.node(Unique(network)))
    await drain(.main)
    #expect(renderer.snapshot == "Throbber animating")

    network.resume()
    await drain(network)
    await drain(.main)
    #expect(renderer.snapshot == #"Label "Sunny""#)
  }

  @Test func anAnswerAfterTheUnmountDoesNothing() async throws {
    network.suspend()
    let renderer = TestRenderer(Forecast.node(Unique(network)), scheduler: ManualScheduler())
    renderer.unmount()

    network.resume()
    await drain(network)
    try renderer.flush()
    #expect(renderer.rootTarget.subviews.isEmpty)
  }
}
