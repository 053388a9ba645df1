/// The rules of HTML for which elements a person can operate, on the server's copy of the DOM.
///
/// An event is dropped only if a browser would not have fired it in the tree as it now stands. What
/// the server cannot know, such as CSS or whether a popover is open, is left to the browser.
extension DOMNode {
  /// "Actually disabled" in the standard's words. The attribute means nothing on a `div`, and a
  /// `fieldset` disables only the controls in it, but for those in its first `legend`.
  var isDisabledControl: Bool {
    // A custom element, whose name has a hyphen, may be a control.
    guard isElement(among: ["button", "input", "select", "textarea"]) || isCustomElement else {
      return false
    }
    if self["disabled"] != nil { return true }
    return !isCustomElement
      && selfAndAncestors.contains { child in
        guard let fieldset = child.parent, fieldset.isElement("fieldset"),
          fieldset["disabled"] != nil
        else { return false }
        return child !== fieldset.children.first { $0.isElement("legend") }
      }
  }

  /// `readonly` does nothing to a control that is not typed into.
  var isReadOnly: Bool {
    self["readonly"] != nil
      && (isElement("textarea")
        || (isElement("input")
          && !["checkbox", "radio", "range", "color", "file"].contains(inputType)))
  }

  /// Whether it is neither hidden, nor inert, nor in a closed dialog.
  var isShown: Bool {
    var mayEscapeInertness: Bool = false
    for node in selfAndAncestors where node.kind == .element {
      // A browser reveals `until-found` content by itself, for a search or a fragment.
      if let hidden = node["hidden"], hidden.lowercased() != "until-found" { return false }
      if node["inert"] != nil, !mayEscapeInertness { return false }
      guard node.isElement("dialog") else { continue }
      guard node.wasOpenedByVisitor || node["open"] != nil else { return false }
      // The visitor may have opened it as a modal one.
      if node.wasOpenedByVisitor { mayEscapeInertness = true }
    }
    return true
  }

  /// The elements through which a person operates this control, also while it is hidden: its
  /// labels, and its form if Enter there presses this button. It searches the document.
  func proxies(in document: Document) -> [DOMNode] {
    guard isElement(among: ["button", "input"]) else { return [] }
    let id: String? = self["id"]
    var proxies: [DOMNode] = selfAndAncestors.filter { $0.isElement("label") && $0["for"] == nil }
    if id != nil { proxies += document.all { $0.isElement("label") && $0["for"] == id } }
    if isSubmitButton, let form = Form(of: self, in: document), form.defaultButton === self {
      proxies += form.controls.filter { $0 !== self }
    }
    return proxies
  }

  private var isCustomElement: Bool { kind == .element && text.utf8.contains(UInt8(ascii: "-")) }
}
