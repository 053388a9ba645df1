import TokamakHTML
import TokamakKit

/// Gives a client's events to the handlers that a person could reach now, and drops the others.
final class EventDispatcher {
  let focus: FocusTracker = FocusTracker()
  let uploads: UploadReceiver
  private let document: Document
  /// In the order in which they were made.
  private var modals: [(host: HostID, node: DOMNode)] = []
  private var keys: KeyTable<DOMNode> = KeyTable()
  private var announcedKeys: Set<KeyPress?> = []
  /// The nodes that have the focus in them.
  private var focusedIDs: Set<Int> = []

  init(document: Document, uploads: UploadPolicy) {
    (self.document, self.uploads) = (document, UploadReceiver(uploads, answeringIn: document))
  }

  // MARK: Hosts

  func note(_ host: Host, as view: borrowing HostView) {
    if view.componentType == ModalPresenter.self, !modals.contains(where: { $0.host == host.id }) {
      modals.append((host.id, host.first))
    }
    guard view.componentType == Shortcut.self || view.componentType == KeyListener.self else {
      return
    }
    keys.note(host.id, node: view.childlessNode, at: host.first)
  }

  func forget(_ host: HostID, first node: DOMNode) {
    focus.release(host)
    uploads.forget(host)
    if !focusedIDs.isEmpty { focusedIDs.remove(node.id) }
    modals.removeAll { $0.host == host }
    keys.forget(host)
  }

  /// The script must know them, as it cannot wait for the server to keep a key from the browser.
  func announceKeys(evenIfSame: Bool = false) {
    guard evenIfSame || !keys.isEmpty || !announcedKeys.isEmpty else { return }
    let working: Set<KeyPress?> = keys.keys(where: isReachable)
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

  /// - Parameter isStale: Whether the document may lack what earlier events did. Its fields then
  ///   say nothing of what state has made of their texts.
  func dispatch(_ kind: EventKind, _ message: ClientMessage, onStaleDocument isStale: Bool) {
    let isContinuous: Bool = kind == .pointerEnter || kind == .pointerLeave
    // They are all found first, as the tree was when the event came.
    let actions: [() -> Void] = actions(for: kind, message, isStale: isStale)
    withLane(isContinuous ? .input : .immediate) { for action in actions { action() } }
  }

  /// For a `dialog` that a command or a script has opened or closed.
  func noteDialog(_ id: Int, isOpen: Bool) {
    for dialog in document.all(where: { $0.id == id }) { dialog.wasOpenedByVisitor = isOpen }
  }

  private func actions(for kind: EventKind, _ message: ClientMessage, isStale: Bool) -> [() -> Void]
  {
    let target: DOMNode? = document.target(message.target).flatMap {
      mayGet(kind, message, at: $0) ? $0 : nil
    }
    if kind == .keyDown { return keyActions(at: target, message) }
    guard let target else { return [] }
    var event: ClientMessage = message
    switch kind {
    case .input, .change:
      if !isStale, let text = target.controlledText {
        event.texts = [rebase(edit: message.value, of: message[1], onto: text)]
      }
    case .submit:
      let form: Form = Form(target, in: document)
      let cause: Int? = Int(message[0])
      guard form.isSubmitted(by: cause, where: isOperable),
        isStale || !form.lacksRequiredText(whenSubmittedBy: cause)
      else { return [] }
      let fields: [String] = Array(message.texts.dropFirst())
      event.texts = isStale ? fields : form.fields(replacing: fields)
    case .focus: focusedIDs.insert(target.id)
    case .blur: focusedIDs.remove(target.id)
    default: break
    }
    return actions(
      for: kind, at: target,
      bubbling: kind == .click || message.isEdit || (kind == .named && message[1] == "1"), event)
  }

  private func mayGet(_ kind: EventKind, _ message: ClientMessage, at node: DOMNode) -> Bool {
    switch kind {
    case .enter: false
    // What has the focus can lose it by becoming unreachable.
    case .blur: focusedIDs.contains(node.id)
    // The form itself may be hidden, with its controls elsewhere.
    case .submit, .window: document.contains(node)
    // A dialog says that it has closed, and a script may speak for what nobody can see.
    case .named: document.contains(node) && !node.isDisabledControl
    // A form may well disable its input while the file is on its way.
    case .upload: message.value != "start" || isOperable(node)
    case .input, .change: !node.isReadOnly && isOperable(node)
    case .click: isOperable(node)
    default: isReachable(node)
    }
  }

  /// A disabled control stops what bubbles from inside it.
  private func actions(
    for kind: EventKind, at target: DOMNode, bubbling: Bool, _ event: ClientMessage
  ) -> [() -> Void] {
    var all: [() -> Void] = []
    for node in target.selfAndAncestors.prefix(bubbling ? .max : 1) {
      if node !== target, node.isDisabledControl { break }
      all += node.listening.actions(for: kind).map { action in { action(event) } }
      if bubbling, node.stopsBubbling(of: kind.domName ?? event.value) { break }
    }
    return all
  }

  private func keyActions(at target: DOMNode?, _ message: ClientMessage) -> [() -> Void] {
    let keyPress: KeyPress = message.keyPress
    var all: [() -> Void] = keys.listeners(where: isReachable).map { hear in { hear(keyPress) } }
    if let target {
      all += actions(for: .keyDown, at: target, bubbling: true, message)
      if keyPress.key == .enter, !keyPress.isCommand {
        all += actions(for: .enter, at: target, bubbling: false, message)
      }
    }
    if message.isForShortcuts, let shortcut = keys.shortcut(for: keyPress, where: isReachable) {
      all.append(shortcut)
    }
    return all
  }

  // MARK: Reach

  /// Whether a person can operate it, directly or through a label or the Enter key.
  func isOperable(_ node: DOMNode) -> Bool {
    isReachable(node)
      || (document.contains(node) && !node.isDisabledControl
        && node.proxies(in: document).contains(where: isReachable))
  }

  private func isReachable(_ node: DOMNode) -> Bool {
    guard isOnScreen(node), !node.isDisabledControl else { return false }
    guard let modal = modals.last(where: { isOnScreen($0.node) }) else { return true }
    // A dialog that the visitor opened may be in the top layer, above any of ours.
    return node.selfAndAncestors.contains { $0 === modal.node || $0.wasOpenedByVisitor }
  }

  private func isOnScreen(_ node: DOMNode) -> Bool { document.contains(node) && node.isShown }
}
