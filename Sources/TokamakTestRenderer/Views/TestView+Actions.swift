import TokamakKit
@_spi(Testing) import TokamakLive

// Each action calls the handlers that a real renderer would, and fails where a user could not act.
// None flushes.

extension TestView {
  /// Presses a button, or sends `touchUpInside` to another control. A tag or a text is clicked.
  public func press() throws {
    try isHTML ? actOnPage("press") { $0.click($1) } : send(.touchUpInside)
  }

  /// Calls a control's handlers for `event`, those of its groups included.
  public func send(_ event: Event) throws {
    try act("send \(event) to") { host.perform(.send(event)) }
  }

  /// Gives a control the value that a user chose, or a `TabPresenter` the index of a tab.
  ///
  /// A number may be of any type that holds the control's value, so `setValue(0.5)` suits a slider.
  /// A tag takes its text, the value of an option, or for a box a `Bool`.
  public func setValue(_ value: some Any) throws {
    guard !isHTML else {
      return try actOnPage("set \(String(reflecting: value)) on") {
        guard isBox == (value is Bool) else {
          return .refused("only a checkbox or a radio button takes a Bool, and nothing else")
        }
        return $0.setValue((value as? Bool).map { $0 ? "1" : "" } ?? "\(value)", of: $1)
      }
    }
    try act("set \(String(reflecting: value)) on") { host.perform(.setValue(value)) }
  }

  /// Moves the keyboard's focus to a control, as a click or Tab would.
  public func focus() throws {
    guard !isHTML else { return try focusOnPage() }
    try act("focus") {
      guard host.isControl else { return "it is not a control" }
      host.surface?.noteFocus(on: host)
      return nil
    }
  }

  /// Selects a cell of a `ListView` or a `CollectionView`.
  public func select(_ path: CellPath) throws {
    try act("select \(path) in") { host.perform(.select(path)) }
  }

  /// Goes back in a `NavigationController`.
  public func pop() throws { try act("pop") { host.perform(.pop) } }

  /// Tells the view's `Extent` a size, as a layout would.
  public func resize(to size: Size) throws {
    guard let extent = style?.extent else {
      throw TestFailure(problem: "Cannot resize \(self): its style has no extent.", tree: nil)
    }
    extent.report(size)
  }

  /// `action` gives the reason why it cannot be done, or nil once it is done.
  func act(_ verb: String, _ action: () -> String?) throws {
    guard let reason = obstacle ?? withLane(.immediate, action) else { return }
    throw TestFailure(problem: "Cannot \(verb) \(self): \(reason).", tree: nil)
  }

  private var obstacle: String? {
    switch host.surface == nil ? nil : host.obstacle {
    case nil: nil
    case .destroyed: "it is no longer mounted"
    case .detached: "a Suspense or an Activity hides it"
    case .disabled(let outer): outer === host ? "it is disabled" : "it is inside \(outer.view)"
    case .hidden(let outer): outer === host ? "it is hidden" : "it is inside \(outer.view)"
    case .coveredRoute: "another route covers it"
    case .otherTab: "it is on a tab that is not selected"
    case .modal: "it is behind a modal"
    }
  }
}
