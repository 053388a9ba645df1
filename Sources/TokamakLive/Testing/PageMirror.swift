import TokamakHTML

/// Does to a test's tree what a browser and the script would, for one action.
///
/// The test gives its hosts to ``renderer``, which is a session's. So the events go by the same rules.
@_spi(Testing) public final class PageMirror {
  /// What has come of an action.
  public enum Outcome {
    case done
    case refused(String)
    /// The browser would ask for this, by a link or by a form that has no handler. Its target is as the
    /// page has it, and may be relative.
    case request(LiveRequest, isLink: Bool)
  }

  /// To be the only host in ``renderer``'s root, and to hold all others.
  public static var container: AnyNode { PageContainer.node(0, Null.node()) }

  private static var noHandler: Outcome { .refused("it has no handler for that") }
  private static var unreachable: Outcome { .refused("it is disabled, hidden or behind a modal") }

  /// What has been entered in the fields that are not controlled. A box has "1" if it is checked.
  public var drafts: [HostID: String] = [:]
  private let live: LiveRenderer

  /// Creates an empty page.
  public init() {
    live = LiveRenderer(
      head: LiveHead(.init(title: ""), nonce: nil), uploads: UploadPolicy(LiveOptions()))
  }

  /// Takes the hosts.
  public var renderer: any HostRenderer { live }

  private var document: Document { live.document }

  // MARK: Actions

  /// Clicks an element or a text.
  public func click(_ id: HostID) -> Outcome { click(node(id)) }

  /// Enters a text, chooses an option by its value, or with "1" or nothing checks or clears a box.
  public func setValue(_ value: String, of id: HostID, isFinished: Bool = true) -> Outcome {
    let field: DOMNode = node(id)
    guard
      field.isElement(among: ["input", "textarea", "select"]) || field["contenteditable"] != nil,
      !field.isButton, field.inputType != "file"
    else { return .refused("it has no value") }
    guard live.events.isOperable(field), field.inputType != "hidden" else {
      return Self.unreachable
    }
    guard !field.isReadOnly else { return .refused("it is not editable") }
    guard !field.isBox else { return isChecked(field) == (value == "1") ? .done : click(field) }
    guard
      !field.isElement("select")
        || field.options.contains(where: { $0.optionValue == value && $0["disabled"] == nil })
    else { return .refused("it has no such option") }
    if !field.listening.isControlled { drafts[id] = value }
    for kind in isFinished ? [EventKind.input, .change] : [.input] {
      send(kind, from: field, value, field.controlledText ?? "")
    }
    return .done
  }

  /// Presses a key with the focus on an element. Text goes in at the end.
  public func press(_ press: KeyPress, typing text: String, in id: HostID) -> Outcome {
    let target: DOMNode = node(id)
    guard live.events.isOperable(target) else { return Self.unreachable }
    let isText: Bool =
      target.isElement(among: ["input", "textarea"]) && !target.isBox && !target.isButton
    let isEdit: Bool = press.key.name.count == 1 || press.key == .backspace || press.key == .enter
    let isUsed: Bool =
      !press.isCommand && (isText ? isEdit : press.key == .enter || press.key == .space)
    let hearer: DOMNode? = target.selfAndAncestors.first { $0.listening.hears(.keyDown) }
    dispatch(
      .keyDown, at: hearer, [press.key.name, "\(press.modifiers.rawValue)", isUsed ? "" : "1"])
    guard isUsed, !isPrevented("keydown", at: target) else { return .done }
    guard isText else { return click(target) }
    guard press.key == .enter, target.isElement("input") else {
      let old: String = value(of: target)
      let new: String =
        press.key == .backspace ? String(old.dropLast()) : old + (press.key == .enter ? "\n" : text)
      return setValue(new, of: id, isFinished: false)
    }
    guard let form = Form(of: target, in: document) else { return .done }
    guard let button = form.defaultButton else { return submit(form, by: target) }
    return button.isDisabledControl ? .done : click(button)
  }

  /// Tells those around the one element that the focus has left, and those around the other that it has come.
  public func moveFocus(from old: HostID?, to new: HostID) -> Outcome {
    guard live.events.isOperable(node(new)) else { return Self.unreachable }
    let (left, entered): ([DOMNode], [DOMNode]) = (
      old.map { Array(node($0).selfAndAncestors) } ?? [], Array(node(new).selfAndAncestors)
    )
    for (kind, nodes, others) in [(EventKind.blur, left, entered), (.focus, entered, left)] {
      for node in nodes where !others.contains(where: { $0 === node }) {
        for action in node.listening.actions(for: kind) {
          action(ClientMessage(kind, at: node.id, []))
        }
      }
    }
    return .done
  }

  /// Chooses a file in an input.
  public func upload(_ bytes: [UInt8], name: String, mediaType: String, to id: HostID) -> Outcome {
    guard node(id).listening.hears(.upload) else { return Self.noHandler }
    guard live.events.isOperable(node(id)) else { return Self.unreachable }
    dispatch(.upload, at: node(id), ["start", name, mediaType, "\(bytes.count)"])
    dispatch(.upload, at: node(id), ["piece", "0", Data(bytes).base64EncodedString()])
    return .done
  }

  /// Dispatches an event by its name. All bubble but `toggle` and `close`.
  public func dispatch(_ name: String, detail json: String, at id: HostID) -> Outcome {
    let bubbles: Bool = name != "toggle" && name != "close"
    let hearer: DOMNode? = path(of: name, from: node(id)).prefix(bubbles ? .max : 1).first {
      $0.hears(name)
    }
    dispatch(.named, at: hearer, [name, bubbles ? "1" : "", json])
    return hearer == nil ? Self.noHandler : .done
  }

  // MARK: What a browser does by itself

  private func click(_ target: DOMNode) -> Outcome {
    let actor: DOMNode? = target.selfAndAncestors.first {
      $0.isElement(among: ["button", "input", "label"]) || ($0.isElement("a") && $0["href"] != nil)
    }
    guard live.events.isOperable(actor ?? target) else { return Self.unreachable }
    let hearer: DOMNode? = send(.click, from: target)
    let idle: Outcome = hearer == nil ? Self.noHandler : .done
    guard let actor, !isPrevented("click", at: target) else { return idle }
    if let address = actor["href"] {
      let isHandled: Bool = hearer?.selfAndAncestors.contains { $0 === actor } == true
      return isHandled
        ? .done : .request(LiveRequest(target: address), isLink: actor.isFollowedBySession)
    }
    if actor.isElement("label") {
      let controls: [DOMNode] = document.all(in: actor["for"] == nil ? actor : nil) {
        $0.isElement(among: ["button", "input"])
          && (actor["for"] == nil || $0["id"] == actor["for"])
      }
      return controls.first.map(click) ?? idle
    }
    if actor.isBox { return toggle(actor) }
    guard let form = Form(of: actor, in: document) else { return idle }
    guard actor.inputType == "reset" else {
      return actor.isSubmitButton ? submit(form, by: actor) : idle
    }
    for control in form.controls { setDraft(nil, of: control) }
    return .done
  }

  private func toggle(_ box: DOMNode) -> Outcome {
    let isRadio: Bool = box.inputType == "radio"
    guard !isRadio || !isChecked(box) else { return .done }
    let state: String = isChecked(box) ? "" : "1"
    if isRadio, let name = box["name"] {
      let group: [DOMNode] = Form(of: box, in: document)?.controls ?? document.all(where: \.isBox)
      for other in group where other["name"] == name { setDraft("", of: other) }
    }
    setDraft(state, of: box)
    for kind in [EventKind.input, .change] {
      send(kind, from: box, box["value"] ?? "on", "", state)
    }
    return .done
  }

  private func submit(_ form: Form, by cause: DOMNode) -> Outcome {
    let controls: [DOMNode] = form.controls.filter { !$0.isDisabledControl }
    let fields: [String] = controls.flatMap { control -> [String] in
      guard let name = control["name"], control.inputType != "file",
        control.isBox ? isChecked(control) : !control.isButton || control === cause
      else { return [] }
      if control.isElement("select") {
        return chosenOptions(of: control).filter { $0["disabled"] == nil }
          .flatMap { [name, $0.optionValue] }
      }
      return [name, control.isBox ? control["value"] ?? "on" : value(of: control)]
    }
    let missing: DOMNode? = controls.first { control in
      guard control["required"] != nil, control.inputType != "file" else { return false }
      return control.isBox
        ? !controls.contains { $0["name"] == control["name"] && isChecked($0) }
        : value(of: control).isEmpty
    }
    if let missing, form.element["novalidate"] == nil, cause["formnovalidate"] == nil {
      return .refused(
        "the required field \(quoted(missing["name"] ?? missing["id"] ?? "")) is empty")
    }
    guard !form.element.listening.hears(.submit) else {
      dispatch(.submit, at: form.element, ["\(cause.id)"] + fields)
      return .done
    }
    let method: String = (cause["formmethod"] ?? form.element["method"] ?? "").lowercased()
    let (action, encoded): (String, String) = (
      cause["formaction"] ?? form.element["action"] ?? "", FormFields(inTurn: fields).encoded
    )
    guard method != "dialog" else { return .done }
    let request: LiveRequest =
      method == "post"
      ? LiveRequest(
        method: "POST", target: action,
        headers: ["Content-Type": "application/x-www-form-urlencoded"],
        body: Array(encoded.utf8))
      : LiveRequest(target: "\(action.prefix { $0 != "?" })?\(encoded)")
    return .request(request, isLink: false)
  }

  // MARK: Fields

  private func draft(of field: DOMNode) -> String? {
    field.listening.isControlled ? nil : drafts.first { live.node(of: $0.key) === field }?.value
  }

  private func setDraft(_ value: String?, of field: DOMNode) {
    guard !field.listening.isControlled, let id = live.owner(ofNode: field.id)?.host else { return }
    drafts[id] = value
  }

  private func isChecked(_ box: DOMNode) -> Bool {
    draft(of: box).map { $0 == "1" } ?? (box["checked"] != nil)
  }

  private func value(of field: DOMNode) -> String {
    if let draft = draft(of: field) { return draft }
    guard field.isElement("select") else {
      return field.isElement("textarea") ? field.textContent : field["value"] ?? ""
    }
    return chosenOptions(of: field).first?.optionValue ?? ""
  }

  private func chosenOptions(of select: DOMNode) -> [DOMNode] {
    if let draft = draft(of: select) {
      return Array(select.options.filter { $0.optionValue == draft }.prefix(1))
    }
    let selected: [DOMNode] = select.options.filter { $0["selected"] != nil }
    guard select["multiple"] == nil else { return selected }
    return (selected.last ?? select.options.first { $0["disabled"] == nil }).map { [$0] } ?? []
  }

  // MARK: Events

  private func node(_ id: HostID) -> DOMNode { live.node(of: id)! }

  /// The nodes that an event bubbles through.
  private func path(of name: String, from target: DOMNode) -> [DOMNode] {
    let all: [DOMNode] = Array(target.selfAndAncestors)
    return Array(all[...(all.firstIndex { $0.stopsBubbling(of: name) } ?? all.count - 1)])
  }

  private func isPrevented(_ name: String, at target: DOMNode) -> Bool {
    path(of: name, from: target).contains { $0.declares(.defaultAction, for: name) }
  }

  /// - Returns: The nearest node that listens.
  @discardableResult
  private func send(_ kind: EventKind, from target: DOMNode, _ texts: String...) -> DOMNode? {
    let hearer: DOMNode? = path(of: kind.domName ?? "", from: target).first {
      $0.listening.hears(kind)
    }
    dispatch(kind, at: hearer, texts)
    return hearer
  }

  private func dispatch(_ kind: EventKind, at node: DOMNode?, _ texts: [String]) {
    live.events.dispatch(
      kind, ClientMessage(kind, at: node?.id ?? 0, texts), onStaleDocument: false)
  }
}

extension DOMNode {
  fileprivate var isBox: Bool { isElement("input") && ["checkbox", "radio"].contains(inputType) }

  fileprivate var isButton: Bool {
    isElement("button")
      || (isElement("input") && ["submit", "image", "button", "reset"].contains(inputType))
  }

  /// For a link. `addressInSession` in the script has the same rule.
  fileprivate var isFollowedBySession: Bool {
    ["", "_self", "_top", "_parent"].contains(self["target"] ?? "") && self["download"] == nil
      && self["rel"]?.lowercased().split(whereSeparator: \.isWhitespace).contains("external")
        != true
  }

  fileprivate var options: [DOMNode] {
    children.flatMap { $0.isElement("option") ? [$0] : $0.options }
  }
}
