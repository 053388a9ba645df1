// A key goes to the listeners, and then to the focused control and the shortcuts. A command skips
// the control.

/// What has come of a key press.
public enum KeyOutcome: Equatable, Sendable {
  /// A control or a shortcut has acted, or a listener has heard it.
  case taken
  /// Nothing has a use for it.
  case ignored
  /// The focused control could not do what the key means, for this reason.
  case refused(String)
}

extension Surface {
  /// Queues a key press, for a renderer whose toolkit does nothing with keys. The surface edits text
  /// at its end, operates the other controls, and moves the focus for Tab.
  ///
  /// `text` is what it types, if that is not the name of its key.
  public func press(
    _ press: KeyPress, typing text: String? = nil, then done: ((KeyOutcome) -> Void)? = nil
  ) {
    events.post { [weak self] in
      guard let self else { return }
      let listeners: [(KeyPress) -> Void] = reachableListeners
      func act() {
        let outcome: KeyOutcome = route(press, typing: text ?? press.text)
        done?(outcome == .ignored && !listeners.isEmpty ? .taken : outcome)
      }
      guard !listeners.isEmpty else { return act() }
      for listener in listeners { listener(press) }
      events.goOn(with: act)
    }
  }

  /// Queues a press of the key of each character.
  public func type(_ text: String) {
    for character in text { press(KeyPress(typing: character), typing: String(character)) }
  }

  /// For a toolkit whose controls handle keys: call it before the focused one sees a key.
  ///
  /// - Returns: Whether a shortcut has taken the key, which must then go no further.
  public func keyWillReachControl(_ press: KeyPress) -> Bool {
    events.drain()
    let listeners: [(KeyPress) -> Void] = reachableListeners
    if !listeners.isEmpty { events.post { for listener in listeners { listener(press) } } }
    return press.isCommand && postShortcut(for: press)
  }

  /// Call it after ``keyWillReachControl(_:)``, if the focused control has had no use for the key.
  /// It returns whether a shortcut has taken the key.
  public func keyDidPassControl(_ press: KeyPress) -> Bool {
    events.drain()
    return !press.isCommand && postShortcut(for: press)
  }

  private var reachableListeners: [(KeyPress) -> Void] { keys.listeners { $0.obstacle == nil } }

  private func shortcut(for press: KeyPress) -> (() -> Void)? {
    keys.shortcut(for: press) { $0.obstacle == nil }
  }

  private func postShortcut(for press: KeyPress) -> Bool {
    guard shortcut(for: press) != nil else { return false }
    // A listener may give it a new action first.
    events.post { [weak self] in self?.shortcut(for: press)?() }
    return true
  }

  private func route(_ press: KeyPress, typing text: String) -> KeyOutcome {
    if !press.isCommand, let focused, focused.obstacle == nil {
      let outcome: KeyOutcome = focused.respond(to: press.key, typing: text)
      if outcome != .ignored { return outcome }
    }
    if let action = shortcut(for: press) {
      action()
      return .taken
    }
    let isTab: Bool = press.key == .tab && !press.isCommand
    return isTab && advanceFocus(backwards: press.modifiers == .shift) ? .taken : .ignored
  }
}

extension KeyPress {
  /// The press of the key that types `character`.
  public init(typing character: Character) {
    self.init(
      character.isNewline ? .enter : character == "\t" ? .tab : Key(name: String(character)),
      character.isUppercase ? .shift : [])
  }

  fileprivate var text: String { modifiers == .shift ? key.name.uppercased() : key.name }
}
