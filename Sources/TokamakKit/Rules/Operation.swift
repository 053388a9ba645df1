/// Something that a person does to a host.
public enum HostOperation {
  /// Calls a control's handlers for the event, those of its groups included.
  case send(Event)
  /// Gives a control a value, or a `TabPresenter` the index of a tab. A number may be of any type that
  /// holds the control's value.
  case setValue(Any)
  /// Selects a cell of a `ListView` or a `CollectionView`.
  case select(CellPath)
  /// Goes back in a `NavigationController`.
  case pop

  /// Presses a button.
  public static var press: HostOperation { .send(.touchUpInside) }
}

extension MountedHost {
  /// Queues an operation. It is dropped if the host cannot be reached when its turn comes.
  public func post(_ operation: HostOperation, in lane: Lane = .immediate) {
    post(in: lane) { host in
      // The pointer can also leave what has just been disabled or covered.
      if case .send(.hoverExit) = operation {
        host.perform(operation)
      } else if host.obstacle == nil {
        host.perform(operation)
      }
    }
  }

  /// Queues any other event. It is dropped if the host has been destroyed by its turn.
  ///
  /// For `source`, see ``EventQueue/post(in:from:_:)``.
  public func post(
    in lane: Lane = .immediate, from source: AnyObject? = nil,
    _ deliver: @escaping (MountedHost) -> Void
  ) {
    surface?.events.post(in: lane, from: source) { [weak self] in
      if let self, isMounted { deliver(self) }
    }
  }

  /// Calls the handlers for an operation now, whether or not the host can be reached.
  ///
  /// - Returns: Why that cannot be done, or nil once it is.
  @discardableResult
  public func perform(_ operation: HostOperation) -> String? {
    switch operation {
    case .send(let event):
      let handlers: [Handler<()>] = props((any ControlProps).self)?.handlers(for: event) ?? []
      for handler in handlers { handler.value(()) }
      return handlers.isEmpty ? "it has no handler for that" : nil
    case .setValue(let value):
      if let tabs = props(TabPresenter.Props.self) { return choose(value, in: tabs) }
      guard let control = props((any ValueControlProps).self) else { return "it has no value" }
      return change(control, to: value)
    case .select(let path):
      guard let list = CellList(node), let onSelect = list.onSelect else {
        return "it has no onSelect"
      }
      guard list.sections.contains(path.section), list.items(in: path.section).contains(path.item)
      else { return "it has no such cell" }
      onSelect.value(path)
    case .pop:
      guard let controller = props(NavigationController.Props.self) else {
        return "it is not a NavigationController"
      }
      controller.onPop.value(())
    }
    return nil
  }

  /// The titles of a `Picker` or a `SegmentedControl`.
  public var choices: [String] { node.children.value as? [String] ?? [] }

  private func choose(_ value: Any, in tabs: TabPresenter.Props) -> String? {
    guard tabs.selectedIndex != nil || chosenTab != nil else { return "it has no selectedIndex" }
    guard let index = value as? Int, children.enumerated().contains(where: { $0.offset == index })
    else { return "it has no such tab" }
    if let selection = tabs.selectedIndex { selection.set(index) } else { chosenTab = index }
    surface?.noteChange()
    return nil
  }

  private func change<Control: ValueControlProps>(_ control: Control, to value: Any) -> String? {
    guard props(TextView.Props.self)?.isEditable != false else { return "it is not editable" }
    guard let typed = value as? Control.Value ?? converted(value, to: Control.Value.self) else {
      return "its value is of type \(Control.Value.self), not \(Swift.type(of: value))"
    }
    guard control.admits(typed, choices: choices.count) else { return "that is out of its range" }
    guard control.hearsChanges else { return "it has no valueHandler" }
    control.deliver(typed)
    return nil
  }

  /// Literals arrive as `Int` or `Double`, whatever the control holds.
  private func converted<Value>(_ value: Any, to _: Value.Type) -> Value? {
    guard let number = (value as? Int).map(Double.init) ?? value as? Double else { return nil }
    if Value.self == Float.self { return Float(number) as? Value }
    return Value.self == Double.self ? number as? Value : nil
  }
}
