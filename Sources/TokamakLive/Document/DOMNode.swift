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

  /// What an element may have in common with others. It is copied before a shared one is changed.
  final class Details {
    let name: String
    fileprivate(set) var declared: [Attribute]
    /// At most one.
    fileprivate var imposed: [Attribute] = []
    fileprivate var listening: Listening = Listening()

    init(name: String, declared: [Attribute]) { (self.name, self.declared) = (name, declared) }
  }

  private struct Element {
    var details: Details
    unowned var firstChild: DOMNode?
  }

  private enum Content {
    case text(String)
    case markup(String)
    case element(Element)
  }

  // A large page is mostly these. In this order a node takes 72 bytes, and one more would cost 16.

  /// Never used again in its session, so that a late event cannot reach another node.
  var id: Int
  var links: TreeLinks<DOMNode> = TreeLinks()
  private var content: Content
  /// For a `dialog`. A command or a script can open one with no attribute from the server.
  var wasOpenedByVisitor: Bool = false
  /// The document's edition in which the client got it.
  var edition: UInt32 = 0

  init(id: Int, text: String, isMarkup: Bool) {
    (self.id, content) = (id, isMarkup ? .markup(text) : .text(text))
  }

  init(id: Int, element details: Details) {
    (self.id, content) = (id, .element(Element(details: details)))
  }

  var kind: Kind {
    switch content {
    case .text: .text
    case .markup: .markup
    case .element: .element
    }
  }

  /// The name of an element, which cannot be set, or else the content.
  var text: String {
    get {
      switch content {
      case .text(let text), .markup(let text): text
      case .element(let element): element.details.name
      }
    }
    set {
      precondition(kind != .element, "An element keeps its name.")
      content = kind == .text ? .text(newValue) : .markup(newValue)
    }
  }

  var firstChild: DOMNode? {
    get { if case .element(let element) = content { element.firstChild } else { nil } }
    set { changeElement { $0.firstChild = newValue } }
  }

  private var details: Details? {
    if case .element(let element) = content { element.details } else { nil }
  }

  var declared: [Attribute] { details?.declared ?? [] }

  /// What an ancestor decides, such as that a tab is hidden.
  var imposed: Attribute? {
    get { details?.imposed.first }
    set { if newValue != imposed { changeDetails { $0.imposed = newValue.map { [$0] } ?? [] } } }
  }

  var listening: Listening {
    get { details?.listening ?? Listening() }
    set { if !newValue.isEmpty || !listening.isEmpty { changeDetails { $0.listening = newValue } } }
  }

  /// - Parameter shared: Gives details with only these attributes, which other nodes may have too.
  func declare(_ attributes: [Attribute], shared: () -> Details) {
    if imposed == nil, listening.isEmpty {
      let details: Details = shared()
      changeElement { $0.details = details }
    } else {
      changeDetails { $0.declared = attributes }
    }
  }

  /// Does nothing to a text, which has no attributes.
  private func changeElement(by change: (inout Element) -> Void) {
    guard case .element(var element) = content else { return }
    // Otherwise the details would always look shared.
    content = .text("")
    change(&element)
    content = .element(element)
  }

  private func changeDetails(by change: (Details) -> Void) {
    changeElement { element in
      if !isKnownUniquelyReferenced(&element.details) {
        element.details = Details(name: element.details.name, declared: element.details.declared)
      }
      change(element.details)
    }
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
