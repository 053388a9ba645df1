/// The DOM that the browser is to have, and the changes to it that are yet to be sent.
///
/// Only changes to nodes that the client has are recorded. So with no client, nothing piles up.
final class Document {
  private struct Tag: Hashable {
    let name: String
    let attributes: [DOMNode.Attribute]
  }

  let container: DOMNode = DOMNode(id: 1, element: DOMNode.Details(name: "div", declared: []))
  var patch: Patch = Patch()
  private var lastID: Int = 1
  private var edition: UInt32 = 1
  private var targets: [Int: DOMNode] = [:]
  /// The tags that were last declared, as the rows of a long list repeat theirs.
  private var recentDetails: [Tag: DOMNode.Details] = [:]

  /// With fewer nodes than this, a page is not worth an outline or a table of attributes.
  private static var largeCount: Int { 500 }

  /// Whether the client has the tree, or will once the patch is sent.
  var isShared: Bool { isShared(container) }

  private func isShared(_ node: DOMNode) -> Bool { node.edition == edition }

  /// The node with that id, if it still exists and listens.
  func target(_ id: Int) -> DOMNode? { targets[id] }

  /// Whether `node` is attached, and not in content that a `Suspense` hides.
  func contains(_ node: DOMNode) -> Bool { node.selfAndAncestors.contains { $0 === container } }

  /// The nodes that match, in document order, at or below `top` or else in the whole document.
  func all(in top: DOMNode? = nil, where matches: (DOMNode) -> Bool) -> [DOMNode] {
    var found: [DOMNode] = []
    (top ?? container).walk {
      if matches($0) { found.append($0) }
      return true
    }
    return found
  }

  /// Drops the patch. The client then needs a snapshot.
  func stopSharing() {
    edition &+= 1
    patch = Patch()
  }

  /// - Parameter clientHasHTML: Whether the client has a first response, and no snapshot yet.
  func addSnapshot(clientHasHTML: Bool) {
    guard !clientHasHTML || lastID < Self.largeCount else { return addOutline() }
    patch.begin(.snapshot)
    add(subtree: container)
  }

  /// The nodes get new ids in their order, which the client can then count for itself.
  private func addOutline() {
    patch.begin(.outline)
    patch.add(lastID + 1)
    container.walk { node in
      node.edition = edition
      guard node !== container else { return true }
      let listens: Bool = targets.removeValue(forKey: node.id) != nil
      lastID += 1
      node.id = lastID
      if listens { targets[lastID] = node }
      return true
    }
    Outline(of: container).add(to: &patch)
  }

  // MARK: Changes

  func make(_ kind: DOMNode.Kind, _ text: String) -> DOMNode {
    lastID += 1
    return kind == .element
      ? DOMNode(id: lastID, element: details(of: Tag(name: text, attributes: [])))
      : DOMNode(id: lastID, text: text, isMarkup: kind == .markup)
  }

  func place(_ node: DOMNode, in parent: DOMNode?, before sibling: DOMNode?) {
    guard let parent else { return detach(node) }
    guard node.parent !== parent || (node.next !== sibling && node !== sibling) else { return }
    guard isShared(parent) else {
      detach(node)
      return parent.link(node, before: sibling)
    }
    parent.link(node, before: sibling)
    patch.begin(isShared(node) ? .move : .create)
    patch.add(parent.id)
    patch.add(sibling?.id ?? 0)
    if isShared(node) { patch.add(node.id) } else { add(subtree: node) }
  }

  func detach(_ node: DOMNode) {
    guard let parent = node.parent else { return }
    node.unlink()
    if isShared(parent) { record(.detach, on: node) }
  }

  /// For a node that is gone for good. Its parent, if it has one, is to go too.
  func forget(_ node: DOMNode) {
    if !node.listening.isEmpty { targets[node.id] = nil }
    if node.parent.map(isShared) != true { record(.forget, on: node) }
  }

  func setText(_ text: String, of node: DOMNode) {
    guard !node.text.utf8.elementsEqual(text.utf8) else { return }
    node.text = text
    if record(.setText, on: node) { patch.add(text) }
  }

  func declare(_ attributes: [DOMNode.Attribute], on node: DOMNode) {
    guard attributes != node.declared else { return }
    changeAttributes(of: node) {
      node.declare(attributes) { details(of: Tag(name: node.text, attributes: attributes)) }
    }
  }

  func impose(_ attribute: DOMNode.Attribute?, on node: DOMNode) {
    if node.imposed != attribute { changeAttributes(of: node) { node.imposed = attribute } }
  }

  func setListening(_ listening: Listening, on node: DOMNode) {
    if listening.isEmpty != node.listening.isEmpty {
      targets[node.id] = listening.isEmpty ? nil : node
    }
    if listening.mask != node.listening.mask, record(.listen, on: node) {
      patch.add(listening.mask)
    }
    node.listening = listening
  }

  private func details(of tag: Tag) -> DOMNode.Details {
    if let known = recentDetails[tag] { return known }
    let new: DOMNode.Details = DOMNode.Details(name: tag.name, declared: tag.attributes)
    guard lastID >= Self.largeCount else { return new }
    if recentDetails.count >= 128 { recentDetails.removeAll(keepingCapacity: true) }
    recentDetails[tag] = new
    return new
  }

  private func changeAttributes(of node: DOMNode, by change: () -> Void) {
    let old: [DOMNode.Attribute] = node.attributes
    let wasOpen: Bool = node.wasOpenedByVisitor && node["open"] != nil
    change()
    // The client closes a dialog that loses the attribute, whoever opened it.
    if wasOpen, node["open"] == nil { node.wasOpenedByVisitor = false }
    guard isShared(node) else { return }
    let new: [DOMNode.Attribute] = node.attributes
    for attribute in old where !new.contains(where: { $0.name == attribute.name }) {
      record(.removeAttribute, on: node)
      patch.add(attribute.name)
    }
    for attribute in new where !old.contains(attribute) {
      record(.setAttribute, on: node)
      patch.add(attribute.name)
      patch.add(attribute.value ?? "")
    }
  }

  /// - Returns: Whether it was recorded, and needs its other arguments.
  @discardableResult
  private func record(_ operation: Patch.Operation, on node: DOMNode) -> Bool {
    guard isShared(node) else { return false }
    patch.begin(operation)
    patch.add(node.id)
    return true
  }

  /// Each node is its id, kind and text. An element goes on with its mask, its attributes, its
  /// children and a 0.
  private func add(subtree top: DOMNode) {
    top.walk { node in
      node.edition = edition
      patch.add(node.id)
      patch.add(node.kind.rawValue)
      patch.add(node.text)
      guard node.kind == .element else { return false }
      patch.add(node.listening.mask)
      patch.add(node.attributes)
      return true
    } leave: { node in
      if node.kind == .element { patch.add(0) }
    }
  }
}
