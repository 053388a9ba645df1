import Foundation

@testable import TokamakLive

final class ModelNode {
  let id: Int
  let kind: DOMNode.Kind
  var text: String
  var mask = 0
  var attributes: [String: String] = [:]
  var children: [ModelNode] = []
  weak var parent: ModelNode?

  init(id: Int, kind: DOMNode.Kind, text: String) {
    (self.id, self.kind, self.text) = (id, kind, text)
  }

  var isElement: Bool { kind == .element }
  var all: [ModelNode] { [self] + children.flatMap(\.all) }

  var texts: [String] {
    guard attributes["hidden"] == nil else { return [] }
    return isElement ? children.flatMap(\.texts) : text.isEmpty ? [] : [text]
  }

  var html: String {
    guard isElement else { return text }
    let start = "<\(text)" + attributes.map { " \($0)=\"\($1)\"" }.sorted().joined() + ">"
    return ["input", "img"].contains(text)
      ? start : start + children.map(\.html).joined() + "</\(text)>"
  }

  func remove() {
    parent?.children.removeAll { $0 === self }
    parent = nil
  }
}

/// The same form as `ModelNode.html`, for HTML that needs no escapes.
func sortingAttributes(_ html: String) -> String {
  html.replacing(/<([a-z0-9]+)((?: [^=]+="[^"]*")*)>/) { tag in
    "<\(tag.1)" + tag.2.matches(of: /\s[^=]+="[^"]*"/).map { String($0.0) }.sorted().joined() + ">"
  }
}

/// A DOM that traps on a patch which a browser could not apply.
struct ModelPage {
  private(set) var nodes: [Int: ModelNode] = [:]
  private(set) var (token, isResumed, acknowledged, snapshots) = ("", false, 0, 0)
  private(set) var (title, shortcuts, head) = ("", [String](), "")
  private(set) var uploadPace = 0
  private(set) var address: (text: String, change: Address.Change)?
  private var (numbers, texts) = (ArraySlice<Int>(), [String]())

  var container: ModelNode? { nodes[1] }
  var stylesheets: [String] {
    head.matches(of: /<link href="(.*?)"[^>]* rel="stylesheet"/).map { String($0.1) }
  }
  var html: String { container?.children.map(\.html).joined() ?? "" }

  mutating func apply(_ message: String) {
    let parts = try! JSONSerialization.jsonObject(with: Data(message.utf8)) as! [[Any]]
    (numbers, texts) = ((parts[0] as! [Int])[...], parts[1] as! [String])
    acknowledged = number()
    while !numbers.isEmpty { apply(Patch.Operation(rawValue: number())!) }
  }

  private mutating func apply(_ operation: Patch.Operation) {
    switch operation {
    case .welcome: (token, isResumed, _) = (text(), number() == 1, number())
    case .snapshot:
      (nodes, snapshots) = ([:], snapshots + 1)
      _ = subtree(number())
    case .create, .move:
      let (parent, next) = (node(), number())
      let child = operation == .move ? node() : subtree(number())
      child.remove()
      let index = next == 0 ? parent.children.count : parent.children.firstIndex { $0.id == next }!
      parent.children.insert(child, at: index)
      child.parent = parent
    case .detach: node().remove()
    case .forget:
      let top = node()
      precondition(top.parent == nil)
      for node in top.all { nodes[node.id] = nil }
    case .setText:
      let node = node()
      node.text = text()
    case .setAttribute, .removeAttribute:
      let (node, name) = (node(), text())
      node.attributes[name] = operation == .setAttribute ? text() : nil
    case .listen:
      let node = node()
      node.mask = number()
    case .keys:
      _ = number()
      shortcuts = (0..<number()).map { _ in text() }
    case .head: head = text()
    case .title: title = text()
    case .upload: uploadPace = number()
    case .outline: preconditionFailure("A client with no first HTML got an outline.")
    case .address: address = (text(), Address.Change(rawValue: number())!)
    }
  }

  private mutating func number() -> Int { numbers.removeFirst() }
  private mutating func text() -> String {
    let index = number()
    return texts[index]
  }
  private mutating func node() -> ModelNode {
    let id = number()
    return nodes[id]!
  }

  private mutating func attributes() -> [String: String] {
    Dictionary(uniqueKeysWithValues: (0..<number()).map { _ in (text(), text()) })
  }

  private mutating func subtree(_ id: Int) -> ModelNode {
    let node = ModelNode(id: id, kind: DOMNode.Kind(rawValue: number())!, text: text())
    nodes[id] = node
    guard node.isElement else { return node }
    (node.mask, node.attributes) = (number(), attributes())
    while case let child = number(), child != 0 {
      node.children.append(subtree(child))
      node.children.last?.parent = node
    }
    return node
  }
}
