import Testing
import Tokamak
import TokamakTestRenderer

private struct Router: NavigationRouter {
  typealias Props = Null

  enum Screen { case home, tabs }

  static func route(
    props: Props, route: Screen, push: @escaping (Screen) -> Void, pop: @escaping () -> Void,
    hooks: Hooks
  ) -> AnyNode {
    let back = Button.node(.init(onPress: Handler(pop), text: "Leave \(route)"))
    switch route {
    case .home:
      let isShown = hooks.state(false)
      let modal = ModalPresenter.node(
        .init(presentationStyle: .formSheet), Sheet.node(.init(isShown: isShown)))
      return NavigationItem.node(
        .init(title: "Home"),
        View.node([
          isShown.value ? modal : Null.node(),
          Button.node(.init(onPress: Handler { isShown.set(true) }, text: "About")),
          Button.node(.init(onPress: Handler { push(.tabs) }, text: "Browse")),
          back,
        ]))
    case .tabs:
      return NavigationItem.node(
        .init(title: "Tabs"),
        TabPresenter.node(
          .init(selectedIndex: hooks.state(0)),
          [
            TabItem.node(.init(title: "Count"), Counter.node(.init(countFrom: 1))),
            TabItem.node(.init(title: "Exit"), back),
          ]))
    }
  }
}

private struct Sheet: PureLeafComponent {
  struct Props: Equatable {
    let isShown: State<Bool>
  }

  static func render(props: Props) -> AnyNode {
    Button.node(.init(onPress: Handler { props.isShown.set(false) }, text: "Close"))
  }
}

struct RouterTests {
  let renderer = TestRenderer(
    NavigationPresenter<Router>.node(.init(initial: .home)), scheduler: ManualScheduler())

  var titles: [String?] { renderer.findAll(NavigationItem.self).map(\.text) }

  func press(_ text: String) throws {
    try renderer.find(text: text).press()
    try renderer.flush()
  }

  private func leaveTabs() throws {
    try renderer.find(TabPresenter.self).setValue(1)
    try renderer.flush()
    try press("Leave tabs")
  }

  @Test func routesArePushedAndPopped() throws {
    try press("Browse")
    #expect(titles == ["Home", "Tabs"])
    try leaveTabs()
    #expect(titles == ["Home"])

    try press("Browse")
    try renderer.find(NavigationController.self).pop()
    try renderer.flush()
    #expect(titles == ["Home"])
  }

  @Test func theLastRouteStays() throws {
    try press("Leave home")
    #expect(titles == ["Home"])
  }

  @Test func aModalAppearsInItsPlaceAndClosesItself() throws {
    try press("About")
    let modal = try renderer.find(ModalPresenter.self)
    #expect(try renderer.find(View.self).subviews.first === modal)
    try press("Close")
    #expect(renderer.findAll(ModalPresenter.self).isEmpty)
  }

  @Test func aTabKeepsItsStateWhileAnotherIsSelected() throws {
    try press("Browse")
    try press("More")
    let tabs = try renderer.find(TabPresenter.self)
    try tabs.setValue(1)
    try renderer.flush()
    #expect(tabs.props(TabPresenter.Props.self)?.selectedIndex?.value == 1)
    #expect(try tabs.find(Label.self).text == "2")
  }

  @Test func eachRouteHasItsOwnHooks() throws {
    // Both in one batch, before the modal can cover the second button.
    try renderer.find(text: "Browse").press()
    try press("About")
    #expect(renderer.findAll(ModalPresenter.self).count == 1)
    try press("Close")
    try press("More")
    try leaveTabs()
    try press("Browse")
    #expect(try renderer.find(Label.self).text == "1")
  }
}
