import TokamakHTML

/// The server's copy of one node of the browser's DOM. It changes through ``Document`` only.
final class DOMNode: TreeNode {
  enum Kind: Int {
    case text, markup, element
  }

  struct Attribute: Hashable {
    let name: String
    /// Nil only in `imposed`, where it takes the attribute away.
    let value: String?
  }

  /// What many nodes lack, or have in common with others. It is copied before a shared one is changed.
  final class Details {
    fileprivate(set) var declared: [Attribute]
    fileprivate var imposed: Attribute?
    fileprivate var listening: Listening = Listening()

    init(declared: [Attribute]) { self.declared = declared }
  }

  /// Never used again in its session, so that a late event cannot reach another node.
  var id: Int
  /// The name of an element, or else the content.
  var text: String
  var links: TreeLinks<DOMNode> = TreeLinks()
  private var details: Details?
  /// The document's edition in which the client got it.
  var edition: UInt32 = 0
  let kind: Kind
  /// For a `dialog`. A command or a script can open one with no attribute from the server.
  var wasOpenedByVisitor: Bool = false

  init(id: Int, kind: Kind, text: String) { (self.id, self.kind, self.text) = (id, kind, text) }

  var declared: [Attribute] { details?.declared ?? [] }

  /// What an ancestor decides, such as that a tab is hidden.
  var imposed: Attribute? {
    get { details?.imposed }
    set { if newValue != imposed { ownDetails().imposed = newValue } }
  }

  var listening: Listening {
    get { details?.listening ?? Listening() }
    set { if !newValue.isEmpty || !listening.isEmpty { ownDetails().listening = newValue } }
  }

  /// - Parameter shared: Gives details with only these attributes, which other nodes may have too.
  func declare(_ attributes: [Attribute], shared: () -> Details) {
    if imposed == nil, listening.isEmpty {
      details = attributes.isEmpty ? nil : shared()
    } else {
      ownDetails().declared = attributes
    }
  }

  private func ownDetails() -> Details {
    if !isKnownUniquelyReferenced(&details) { details = Details(declared: declared) }
    return details!
  }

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

  /// For an `option`.
  var optionValue: String {
    self["value"] ?? textContent.split { $0.isASCII && $0.isWhitespace }.joined(separator: " ")
  }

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
