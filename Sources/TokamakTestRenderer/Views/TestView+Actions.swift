// Each action calls the handlers that a real renderer would, and fails where a user could not act.
// None flushes.

extension TestView {
  /// Presses a button, or sends `touchUpInside` to another control.
  public func press() throws { try send(.touchUpInside) }

  /// Calls a control's handlers for `event`, those of its groups included.
  public func send(_ event: Event) throws {
    try act("send \(event) to") {
      let handlers: [Handler<()>] = props((any ControlProps).self)?.handlers(for: event) ?? []
      for handler in handlers { handler.value(()) }
      return handlers.isEmpty ? "it has no handler for that" : nil
    }
  }

  /// Gives a control the value that a user chose, or a `TabPresenter` the index of a tab.
  ///
  /// A number may be of any type that holds the control's value, so `setValue(0.5)` suits a slider.
  public func setValue(_ value: some Any) throws {
    try act("set \(String(reflecting: value)) on") {
      if let tabs = props(TabPresenter.Props.self) { return choose(value, in: tabs) }
      guard let control = props((any ValueControlProps).self) else { return "it has no value" }
      return change(control, to: value)
    }
  }

  /// Moves the keyboard's focus to a control, as a click or Tab would.
  public func focus() throws {
    try act("focus") {
      guard props((any ControlProps).self) != nil || props(TextView.Props.self) != nil else {
        return "it is not a control"
      }
      screen?.moveFocus(to: self)
      return nil
    }
  }

  /// Selects a cell of a `ListView` or a `CollectionView`.
  public func select(_ path: CellPath) throws {
    try act("select \(path) in") {
      guard let list = CellList(node), let onSelect = list.onSelect else {
        return "it has no onSelect"
      }
      guard list.sections.contains(path.section), list.items(in: path.section).contains(path.item)
      else { return "it has no such cell" }
      onSelect.value(path)
      return nil
    }
  }

  /// Goes back in a `NavigationController`.
  public func pop() throws {
    try act("pop") {
      guard let controller = props(NavigationController.Props.self) else {
        return "it is not a NavigationController"
      }
      controller.onPop.value(())
      return nil
    }
  }

  /// `action` gives the reason why it cannot be done, or nil once it is done.
  private func act(_ verb: String, _ action: () -> String?) throws {
    guard let reason = obstacle ?? withLane(.immediate, action) else { return }
    throw TestFailure(problem: "Cannot \(verb) \(self): \(reason).", tree: nil)
  }

  private var obstacle: String? {
    screen?.obstacle(to: self)
      ?? (props(TextView.Props.self)?.isEditable == false ? "it is not editable" : nil)
  }

  private func choose(_ value: Any, in tabs: TabPresenter.Props) -> String? {
    guard let selection = tabs.selectedIndex else { return "it has no selectedIndex" }
    guard let index = value as? Int, subviews.indices.contains(index) else {
      return "it has no such tab"
    }
    selection.set(index)
    return nil
  }

  private func change<Control: ValueControlProps>(_ control: Control, to value: Any) -> String? {
    guard let typed = value as? Control.Value ?? converted(value, to: Control.Value.self) else {
      return "its value is of type \(Control.Value.self), not \(type(of: value))"
    }
    let event: Event = control is TextField.Props ? .editingChanged : .valueChanged
    let handlers: [Handler<()>] = (control as? any ControlProps)?.handlers(for: event) ?? []
    guard control.valueHandler != nil || !handlers.isEmpty else { return "it has no valueHandler" }
    control.valueHandler?.value(typed)
    for handler in handlers { handler.value(()) }
    return nil
  }

  /// Literals arrive as `Int` or `Double`, whatever the control holds.
  private func converted<Value>(_ value: Any, to _: Value.Type) -> Value? {
    guard let number = (value as? Int).map(Double.init) ?? value as? Double else { return nil }
    if Value.self == Float.self { return Float(number) as? Value }
    return Value.self == Double.self ? number as? Value : nil
  }
}
