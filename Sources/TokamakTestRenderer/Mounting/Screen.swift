/// What concerns all views of a test renderer at once: which can be reached, and the keyboard.
final class Screen {
  let top: TestView = TestView(node: View.node(), on: nil)
  private(set) weak var focused: TestView?
  /// What was last told that its view has the focus.
  private var reported: Focus?
  // Each in the order in which they were made.
  private var modals: [TestView] = []
  private var keyViews: [TestView] = []
  private var focusRequests: [TestView] = []

  func add(_ view: TestView) {
    let type: Any.Type = view.node.componentType
    if type == ModalPresenter.self { modals.append(view) }
    if type == Shortcut.self || type == KeyListener.self { keyViews.append(view) }
    noteProps(of: view)
  }

  func noteProps(of view: TestView) {
    if view === focused, view.style?.focus != reported { moveFocus(to: view) }
    guard view.style?.focus?.isRequested == true, !focusRequests.contains(where: { $0 === view })
    else { return }
    focusRequests.append(view)
  }

  func remove(_ view: TestView) {
    if view.node.componentType == ModalPresenter.self { modals.removeAll { $0 === view } }
    if view === focused { moveFocus(to: nil) }
  }

  /// Call it when a commit ends.
  func settleFocus() {
    keyViews.removeAll { !$0.isMounted }
    focusRequests.removeAll { view in
      guard view.isMounted, view.style?.focus?.isRequested == true else { return true }
      guard obstacle(to: view) == nil else { return false }
      moveFocus(to: view)
      return true
    }
  }

  func moveFocus(to view: TestView?) {
    let old: TestView? = focused
    focused = view
    withLane(.immediate) {
      reported?.report(isFocused: false)
      if old !== view {
        if old?.isMounted == true { old?.sendIfEditing(.editingDidEnd) }
        view?.sendIfEditing(.editingDidBegin)
      }
      reported = view?.style?.focus
      reported?.report(isFocused: true)
    }
  }

  /// The props of the shortcuts or the listeners that work now, the latest first.
  func working<Props>(_: Props.Type) -> [Props] {
    keyViews.reversed().compactMap { obstacle(to: $0) == nil ? $0.props(Props.self) : nil }
  }

  /// Why a person could not reach the view, or nil.
  func obstacle(to view: TestView) -> String? {
    guard view.isMounted else { return "it is no longer mounted" }
    guard isAttached(view) else { return "a Suspense or an Activity hides it" }
    let modal: TestView? = modals.last(where: isAttached)
    for inner in sequence(first: view, next: \.superview) {
      let state: String? =
        inner.props((any ControlProps).self)?.isEnabled == false
        ? "disabled" : inner.style?.isHidden == true ? "hidden" : nil
      if let state { return inner === view ? "it is \(state)" : "it is inside \(inner)" }
      // A modal shows wherever it is mounted.
      if inner === modal { return nil }
      if let cover = inner.superview?.cover(over: inner) { return cover }
    }
    return modal == nil ? nil : "it is behind a modal"
  }

  private func isAttached(_ view: TestView) -> Bool {
    sequence(first: view, next: \.superview).contains { $0 === top }
  }
}

extension TestView {
  /// Why this view does not show one of its subviews, or nil.
  fileprivate func cover(over child: TestView) -> String? {
    if node.componentType == NavigationController.self {
      return subviews.last { $0.style?.isHidden != true } === child
        ? nil : "another route covers it"
    }
    guard let index = props(TabPresenter.Props.self)?.selectedIndex?.value,
      subviews.indices.contains(index)
    else { return nil }
    return subviews[index] === child ? nil : "it is on a tab that is not selected"
  }

  fileprivate func sendIfEditing(_ event: Event) {
    for handler in props(TextField.Props.self)?.handlers(for: event) ?? [] { handler.value(()) }
  }
}
