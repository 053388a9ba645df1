import Testing
import TokamakTestRenderer
import TokamakTestSupport

/// Screens with different hooks, which one shared `Hooks` value could not serve.
private struct Router: NavigationRouter {
  typealias Props = Unique<EventLog>

  static func route(
    props: Props, route: String, push: @escaping (String) -> Void, pop: @escaping () -> Void,
    hooks: Hooks
  ) -> AnyNode {
    if route != "home" { _ = hooks.ref(route) }
    let count = hooks.state(0)
    // tokamak-ignore: stale-capture
    hooks.finalizedEffect(Null()) { props.value.begin("P", route) }
    func button(_ name: String, _ action: @escaping () -> Void) -> AnyNode {
      Button.node(.init(onPress: Handler(action), text: "\(route) \(name)"))
    }
    return View.node {
      button("\(count.value)") { count.set { $0 + 1 } }
      button("twice") { for next in ["a", "b"] { push(next) } }
      button("back", pop)
      button("again") {
        pop()
        push(route)
      }
    }
  }
}

struct NavigationTests {
  let log = EventLog()
  let renderer: TestRenderer

  init() {
    renderer = TestRenderer(
      NavigationPresenter<Router>.node(.init(initial: "home", routerProps: Unique(log))),
      scheduler: ManualScheduler())
  }

  func press(_ texts: String...) throws {
    for text in texts {
      try renderer.find(text: text).press()
      try renderer.flush()
    }
  }

  var screens: [String?] { renderer.rootTarget.subviews[0].subviews.map { $0.subviews[0].text } }

  @Test func twoPushesInOneTurnBothApplyAndEachRouteHasItsOwnState() throws {
    try press("home 0", "home twice", "b 0", "b 1")
    #expect(screens == ["home 1", "a 0", "b 2"])
  }

  @Test func poppingRunsTheRoutesCleanupsAndStopsAtTheLastRoute() throws {
    try press("home twice", "b back")
    try renderer.find(NavigationController.self).pop()
    try renderer.flush()
    try press("home back")
    #expect(log.take() == "P+home P+a P+b P-b P-a")
    #expect(screens == ["home 0"])
  }

  @Test func aPopAndAPushInOneTurnStartTheRouteAnew() throws {
    try press("home twice", "b 0", "b again")
    #expect(screens == ["home 0", "a 0", "b 0"])
  }
}
