import Testing

@testable import Tokamak

private struct Plain: NavigationRouter {
  typealias Props = Null

  static func route(
    props: Props, route: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void, hooks: Hooks
  ) -> AnyNode {
    Null.node()
  }
}

private struct Titled: NavigationRouter {
  typealias Props = String

  static func route(
    props: Props, route: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void, hooks: Hooks
  ) -> AnyNode {
    Null.node()
  }
}

struct PresenterSpellingTests {
  @Test func modalPresenter() {
    let plain = ModalPresenter.Props()
    #expect(plain.dismissAnimated)
    #expect(plain.presentAnimated)
    #expect(plain.presentationStyle == nil)
    #expect(plain.transitionStyle == nil)

    let full = ModalPresenter.Props(
      dismissAnimated: false, presentAnimated: false, presentationStyle: .popover,
      transitionStyle: .partialCurl)
    #expect(!full.dismissAnimated)
    #expect(!full.presentAnimated)
    #expect(full.presentationStyle == .popover)
    #expect(full.transitionStyle == .partialCurl)
    #expect(ModalPresenter.Props.defaultValue == plain)
  }

  @Test func navigationItem() {
    let plain = NavigationItem.Props()
    #expect(plain.title == nil)
    #expect(plain.titleMode == .automatic)

    let full = NavigationItem.Props(title: "t", titleMode: .large)
    #expect(full.title == "t")
    #expect(full.titleMode == .large)
  }

  @Test func navigationController() {
    let onPop = Handler<()> {}
    let props = NavigationController.Props(
      hidesBarsWhenKeyboardAppears: true, popAnimated: false, prefersLargeTitles: true,
      pushAnimated: false, onPop: onPop)
    #expect(props.hidesBarsWhenKeyboardAppears == true)
    #expect(!props.popAnimated)
    #expect(props.prefersLargeTitles)
    #expect(!props.pushAnimated)
    #expect(props.onPop == onPop)
  }

  @Test func navigationPresenter() {
    let plain = NavigationPresenter<Titled>.Props(initial: 1, routerProps: "t")
    #expect(plain.hidesBarsWhenKeyboardAppears == nil)
    #expect(plain.initial == 1)
    #expect(plain.popAnimated)
    #expect(!plain.prefersLargeTitles)
    #expect(plain.pushAnimated)
    #expect(plain.routerProps == "t")

    let full = NavigationPresenter<Titled>.Props(
      hidesBarsWhenKeyboardAppears: true, initial: 1, popAnimated: false, prefersLargeTitles: true,
      pushAnimated: false, routerProps: "t")
    #expect(full.hidesBarsWhenKeyboardAppears == true)
    #expect(full.initial == 1)
    #expect(!full.popAnimated)
    #expect(full.prefersLargeTitles)
    #expect(!full.pushAnimated)
    #expect(full.routerProps == "t")
  }

  @Test func navigationPresenterWithoutRouterProps() {
    let plain = NavigationPresenter<Plain>.Props(initial: 1)
    #expect(plain.hidesBarsWhenKeyboardAppears == nil)
    #expect(plain.initial == 1)
    #expect(plain.popAnimated)
    #expect(!plain.prefersLargeTitles)
    #expect(plain.pushAnimated)

    let full = NavigationPresenter<Plain>.Props(
      hidesBarsWhenKeyboardAppears: true, initial: 1, popAnimated: false, prefersLargeTitles: true,
      pushAnimated: false)
    #expect(full.hidesBarsWhenKeyboardAppears == true)
    #expect(full.initial == 1)
    #expect(!full.popAnimated)
    #expect(full.prefersLargeTitles)
    #expect(!full.pushAnimated)
  }

  @Test func tabPresenter() {
    let plain = TabPresenter.Props()
    #expect(!plain.isAnimated)
    #expect(plain.selectedIndex == nil)

    let full = TabPresenter.Props(isAnimated: true, selectedIndex: nil)
    #expect(full.isAnimated)
    #expect(full.selectedIndex == nil)
  }

  @Test func tabItem() {
    let plain = TabItem.Props()
    #expect(plain.badgeColor == nil)
    #expect(plain.badgeValue == nil)
    #expect(plain.image == nil)
    #expect(plain.selectedImage == nil)
    #expect(plain.title == nil)

    let full = TabItem.Props(
      badgeColor: .red, badgeValue: "1", image: Image(name: "a"), selectedImage: Image(name: "b"),
      title: "t")
    #expect(full.badgeColor == .red)
    #expect(full.badgeValue == "1")
    #expect(full.image == Image(name: "a"))
    #expect(full.selectedImage == Image(name: "b"))
    #expect(full.title == "t")
  }
}
