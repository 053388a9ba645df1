/// A form of the server's copy of the DOM, with the controls that belong to it by the rules of HTML.
struct Form {
  let element: DOMNode
  /// In document order. A control with a `form` attribute belongs to the form of that id, wherever
  /// it is, and any other to the form around it.
  let controls: [DOMNode]

  init(_ element: DOMNode, in document: Document) {
    self.element = element
    let id: String? = element["id"]
    controls = document.all(in: id == nil ? element : nil) { node in
      guard node.isElement(among: ["button", "input", "select", "textarea"]) else { return false }
      return node["form"].map { $0 == id } ?? (node.enclosingForm === element)
    }
  }

  /// The form that `control` belongs to, if any.
  init?(of control: DOMNode, in document: Document) {
    let element: DOMNode? =
      if let id = control["form"] {
        document.all { $0.isElement("form") && $0["id"] == id }.first
      } else {
        control.enclosingForm
      }
    guard let element else { return nil }
    self.init(element, in: document)
  }

  /// The one that Enter in a field presses.
  var defaultButton: DOMNode? { controls.first(where: \.isSubmitButton) }

  /// Whether a browser would submit the form as it now stands.
  ///
  /// - Parameters:
  ///   - cause: The id of the button that was pressed, or of the field in which Enter was. It is 0
  ///     for a control that the server does not know, and nil if a script submitted the form.
  ///   - isReachable: Whether a person can operate an element.
  func isSubmitted(by cause: Int?, where isReachable: (DOMNode) -> Bool) -> Bool {
    guard let cause else { return isReachable(element) }
    guard let control = cause == 0 ? element : controls.first(where: { $0.id == cause }),
      isReachable(control)
    else { return false }
    return control.isSubmitButton || defaultButton?.isDisabledControl != true
  }

  /// Whether a browser would refuse the form for a required field that state has left empty. The
  /// client has checked only the text that it showed.
  ///
  /// - Parameter cause: As for ``isSubmitted(by:where:)``.
  func lacksRequiredText(whenSubmittedBy cause: Int?) -> Bool {
    let control: DOMNode? = controls.first { $0.id == cause }
    let button: DOMNode? = control.flatMap { $0.isSubmitButton ? $0 : defaultButton }
    // A button that the server does not know may have `formnovalidate`.
    guard cause != 0, element["novalidate"] == nil, button?["formnovalidate"] == nil else {
      return false
    }
    return controls.contains {
      $0["required"] != nil && $0.controlledText == "" && !$0.isReadOnly && !$0.isDisabledControl
    }
  }

  /// The client may not yet have seen what state made of a controlled field, such as its clearing.
  ///
  /// - Parameter texts: The names and values that the client sent, in turn.
  func fields(replacing texts: [String]) -> [String] {
    var controlled: [String: [String?]] = [:]
    for control in controls {
      if let name = control["name"] { controlled[name, default: []].append(control.controlledText) }
    }
    return texts.indices.map { index in
      guard index % 2 == 1, let values = controlled[texts[index - 1]], values.count == 1 else {
        return texts[index]
      }
      return values[0] ?? texts[index]
    }
  }
}

extension DOMNode {
  var isSubmitButton: Bool {
    guard isElement("button") else {
      return isElement("input") && ["submit", "image"].contains(inputType)
    }
    // A button of no known type submits, unless it gives a command.
    let type: String? = self["type"]?.lowercased()
    return type == "submit"
      || (type != "button" && type != "reset" && self["command"] == nil
        && self["commandfor"] == nil)
  }

  fileprivate var enclosingForm: DOMNode? { selfAndAncestors.first { $0.isElement("form") } }
}
