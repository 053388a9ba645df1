import TokamakHTML

/// The server's copy of one node of the browser's DOM. It changes through ``Document`` only.
final class DOMNode: TreeNode {
  enum Kind: Int {
    case text, markup, element
  }

  struct Attribute: Equatable {
    let name: String
    /// Nil only in `imposed`, where it takes the attribute away.
    let value: String?
  }

  /// Never used again in its session, so that a late event cannot reach another node.
  let id: Int
  let kind: Kind
  /// For a `dialog`. A command or a script can open one with no attribute from the server.
  var wasOpenedByVisitor: Bool = false
  /// The name of an element, or else the content.
  var text: String
  var declared: [Attribute] = []
  /// What an ancestor decides, such as that a tab is hidden.
  var imposed: Attribute?
  var listening: Listening = Listening()
  /// The document's edition in which the client got it.
  var edition: Int = 0
  var links: TreeLinks<DOMNode> = TreeLinks()

  init(id: Int, kind: Kind, text: String) { (self.id, self.kind, self.text) = (id, kind, text) }

  var attributes: [Attribute] {
    guard let imposed else { return declared }
    return declared.filter { $0.name != imposed.name } + (imposed.value == nil ? [] : [imposed])
  }

  subscript(name: String) -> String? {
    imposed?.name == name ? imposed?.value : declared.first { $0.name == name }?.value
  }

  func isElement(_ name: String) -> Bool { kind == .element && text == name }

  func isElement(among names: [String]) -> Bool { kind == .element && names.contains(text) }

  /// For an `input`.
  var inputType: String { self["type"]?.lowercased() ?? "text" }

  var textContent: String {
    var content: String = ""
    walk {
      if $0.kind == .text { content += $0.text }
      return true
    }
    return content
  }

  /// What a field for free text is to show, if state decides that. Its line breaks are those that
  /// a browser reports.
  var controlledText: String? {
    guard listening.isControlled else { return nil }
    if isElement("textarea") { return textContent.replacingLineBreaks(with: "\n") }
    let types: [String] = ["text", "search", "email", "url", "tel", "password"]
    guard isElement("input"), types.contains(inputType) else { return nil }
    return self["value"]?.replacingLineBreaks(with: "")
  }
}

extension String {
  fileprivate func replacingLineBreaks(with other: String) -> String {
    guard utf8.contains(where: { $0 == 13 || (other != "\n" && $0 == 10) }) else { return self }
    return split(omittingEmptySubsequences: false) { $0 == "\r\n" || $0 == "\r" || $0 == "\n" }
      .joined(separator: other)
  }
}
