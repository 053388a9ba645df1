import TokamakHTML

/// Gives a client's events to the handlers that a person could reach now, and drops the others.
final class EventDispatcher {
  private struct KeyHandler {
    let node: DOMNode
    let action: (KeyPress) -> Void
  }

  let focus: FocusTracker = FocusTracker()
  private let document: Document
  /// In the order in which they were made.
  private var modals: [(host: HostID, node: DOMNode)] = []
  /// Those of the `Shortcut`s by their key, and under nil those of the `KeyListener`s.
  private var keyHandlers: [KeyPress?: [HostID: KeyHandler]] = [:]
  private var keys: [HostID: KeyPress?] = [:]
  private var announcedKeys: Set<KeyPress?> = []
  /// The nodes that have the focus in them.
  private var focusedIDs: Set<Int> = []

  init(document: Document) { self.document = document }

  // MARK: Hosts

  func note(_ host: Host, as node: borrowing AnyNode) {
    if node.componentType == ModalPresenter.self, !modals.contains(where: { $0.host == host.id }) {
      modals.append((host.id, host.first))
    }
    node.withProps(of: Shortcut.self) { props, _ in
      add(host, for: props.keyPress) { _ in props.action.value(()) }
    }
    node.withProps(of: KeyListener.self) { handler, _ in add(host, for: nil, handler.value) }
  }

  func forget(_ host: Host) {
    focus.release(host.id)
    focusedIDs.remove(host.first.id)
    modals.removeAll { $0.host == host.id }
    removeKey(of: host)
  }

  private func add(_ host: Host, for key: KeyPress?, _ action: @escaping (KeyPress) -> Void) {
    removeKey(of: host)
    keys[host.id] = .some(key)
    keyHandlers[key, default: [:]][host.id] = KeyHandler(node: host.first, action: action)
  }

  private func removeKey(of host: Host) {
    guard !keys.isEmpty, let key = keys.removeValue(forKey: host.id) else { return }
    keyHandlers[key]?[host.id] = nil
    if keyHandlers[key]?.isEmpty == true { keyHandlers[key] = nil }
  }

  /// The script must know them, as it cannot wait for the server to keep a key from the browser.
  func announceKeys(evenIfSame: Bool = false) {
    guard evenIfSame || !keyHandlers.isEmpty || !announcedKeys.isEmpty else { return }
    let working: Set<KeyPress?> = Set(
      keyHandlers.filter { $0.value.values.contains { isReachable($0.node) } }.keys)
    guard evenIfSame || working != announcedKeys else { return }
    announcedKeys = working
    let names: [String] = working.compactMap {
      $0.map { "\($0.modifiers.rawValue) \($0.key.name)" }
    }
    document.patch.begin(.keys)
    document.patch.add(working.contains(nil))
    document.patch.add(names.count)
    for name in names.sorted() { document.patch.add(name) }
  }

  // MARK: Events

  func dispatch(_ kind: EventKind, _ message: ClientMessage) {
    let isContinuous: Bool = kind == .pointerEnter || kind == .pointerLeave
    // They are all found first, as the tree was when the event came.
    let actions: [() -> Void] = actions(for: kind, message)
    withLane(isContinuous ? .input : .immediate) { for action in actions { action() } }
  }

  private func actions(for kind: EventKind, _ message: ClientMessage) -> [() -> Void] {
    let target: DOMNode? = document.target(message.target).flatMap {
      // What has the focus can lose it by becoming unreachable.
      (kind == .blur ? focusedIDs.contains($0.id) : isReachable($0)) ? $0 : nil
    }
    if kind == .keyDown { return keyActions(at: target, message) }
    guard let target, kind != .enter else { return [] }
    var event: ClientMessage = message
    switch kind {
    case .input, .change:
      guard target["readonly"] == nil else { return [] }
      if let text = target.controlledText {
        event.texts = [rebase(edit: message.value, of: message[1], onto: text)]
      }
    case .submit:
      guard target.submitButton(Int(message[0])).map(isReachable) != false else { return [] }
      event.texts = target.fields(replacing: Array(message.texts.dropFirst()))
    case .focus: focusedIDs.insert(target.id)
    case .blur: focusedIDs.remove(target.id)
    default: break
    }
    return actions(for: kind, at: target, bubbling: kind == .click, event)
  }

  private func actions(
    for kind: EventKind, at target: DOMNode, bubbling: Bool, _ event: ClientMessage
  ) -> [() -> Void] {
    target.selfAndAncestors.prefix(bubbling ? .max : 1).flatMap { node in
      node.listening.actions(for: kind).map { action in { action(event) } }
    }
  }

  private func keyActions(at target: DOMNode?, _ message: ClientMessage) -> [() -> Void] {
    let keyPress: KeyPress = message.keyPress
    var all: [() -> Void] = working(nil).map { handler in { handler.action(keyPress) } }
    if let target {
      all += actions(for: .keyDown, at: target, bubbling: true, message)
      if keyPress.key == .enter, !keyPress.isCommand {
        all += actions(for: .enter, at: target, bubbling: false, message)
      }
    }
    if message.isForShortcuts, let shortcut = working(keyPress).first {
      all.append { shortcut.action(keyPress) }
    }
    return all
  }

  /// The latest first.
  private func working(_ key: KeyPress?) -> [KeyHandler] {
    (keyHandlers[key] ?? [:]).values.filter { isReachable($0.node) }
      .sorted { $0.node.id > $1.node.id }
  }

  private func isReachable(_ node: DOMNode) -> Bool {
    guard isShownAndEnabled(node) else { return false }
    guard let modal = modals.last(where: { isShownAndEnabled($0.node) }) else { return true }
    return node.selfAndAncestors.contains { $0 === modal.node }
  }

  private func isShownAndEnabled(_ node: DOMNode) -> Bool {
    for ancestor in node.selfAndAncestors {
      if ancestor === document.container { return true }
      if ancestor["hidden"] != nil || ancestor["disabled"] != nil || ancestor["inert"] != nil
        || (ancestor.isElement("dialog") && ancestor["open"] == nil)
      {
        return false
      }
    }
    return false
  }
}

extension DOMNode {
  /// That of this form with the id, or else its first, which is the one for Enter.
  fileprivate func submitButton(_ id: Int?) -> DOMNode? {
    var found: DOMNode?
    walk { node in
      let type: String? =
        node.isElement("button")
        ? node["type"] ?? "submit" : node.isElement("input") ? node["type"] : nil
      if type == "submit", found == nil || node.id == id { found = node }
      return true
    }
    return found
  }

  /// The client may not yet have seen what state made of a controlled field, such as its clearing.
  ///
  /// - Parameter texts: The names and values of this form, in turn.
  fileprivate func fields(replacing texts: [String]) -> [String] {
    var controlled: [String: [String?]] = [:]
    walk { node in
      if let name = node["name"] { controlled[name, default: []].append(node.controlledText) }
      return true
    }
    return texts.indices.map { index in
      guard index % 2 == 1, let values = controlled[texts[index - 1]], values.count == 1 else {
        return texts[index]
      }
      return values[0] ?? texts[index]
    }
  }
}
