/// Hands a key press to whoever would get it in a window.
struct Keyboard {
  let screen: Screen
  /// Commits the urgent updates.
  let commit: () throws -> Void

  /// - Parameter text: What it types, if it is a character.
  func press(_ keyPress: KeyPress, typing text: String) throws {
    let listeners: [KeyListener.Props] = screen.working(KeyListener.Props.self)
    for listener in listeners { withLane(.immediate) { listener.value(keyPress) } }
    try commit()
    let isTaken: Bool =
      try (!keyPress.isCommand && offerToFocused(keyPress.key, text: text))
      || offerToShortcuts(keyPress)
    try commit()
    guard !isTaken, listeners.isEmpty else { return }
    throw TestFailure(
      problem:
        "Nothing takes the key \(String(reflecting: keyPress.key.name)). The focus is on \(screen.focused?.description ?? "no view").",
      tree: screen.top.snapshotOfSubviews)
  }

  private func offerToShortcuts(_ keyPress: KeyPress) -> Bool {
    guard
      let shortcut = screen.working(Shortcut.Props.self).first(where: { $0.keyPress == keyPress })
    else { return false }
    withLane(.immediate) { shortcut.action.value(()) }
    return true
  }

  private func offerToFocused(_ key: KeyPress.Key, text: String) throws -> Bool {
    guard let view = screen.focused, screen.obstacle(to: view) == nil else { return false }
    let (field, lines): (TextField.Props?, TextView.Props?) = (
      view.props(TextField.Props.self), view.props(TextView.Props.self)
    )
    if let value = field?.value ?? lines?.value {
      switch key {
      case .enter where field?.handlers(for: .editingDidEndOnExit).isEmpty == true: break
      case .enter where field != nil: try view.send(.editingDidEndOnExit)
      case .enter: try view.setValue(value + "\n")
      case .backspace: if !value.isEmpty { try view.setValue(String(value.dropLast())) }
      case _ where key.name.count == 1: try view.setValue(value + text)
      default: return [.left, .right, .delete].contains(key)
      }
      return true
    }
    guard key == .enter || key == .space else { return false }
    if let isOn = view.props(Checkbox.Props.self)?.value ?? view.props(Switch.Props.self)?.value {
      try view.setValue(!isOn)
    } else if view.props(Button.Props.self) != nil {
      try view.press()
    } else {
      return false
    }
    return true
  }
}
