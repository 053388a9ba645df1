/// A piece of what one host writes, for a renderer that builds a DOM.
public enum HTMLPart: Equatable {
  /// An element, with what the host puts inside it.
  case element(HTMLElement, content: [HTMLPart])
  /// Text, with no escapes.
  case text(String)
  /// The markup of an ``UnsafeRawHTML``.
  case unsafeMarkup(String)
  /// Where the hosts of its child nodes go. Each host has one such place.
  case children
}

extension AnyNode {
  /// What this ``HTMLHost`` writes, apart from its child nodes and whatever its ancestors are.
  ///
  /// A list has an empty `ul` for each section. A `TabPresenter` has a button for each `TabItem`
  /// that is a direct child. A `value` of a `select` or a `textarea` stays an attribute.
  ///
  /// - Throws: What a render would: for a node with no HTML form, or for a name that is not usable.
  public func htmlParts() throws -> [HTMLPart] { try withHostView { try $0.htmlParts() } }
}

extension HostView {
  /// What the host writes, as for a node.
  public func htmlParts() throws -> [HTMLPart] {
    if let text = withProps(of: TextNode.self, { $0 }) {
      return [.text(text), .children]
    }
    if let element = htmlElement {
      try element.checkNames()
      return [.element(element, content: [.children])]
    }
    let writer: HTMLWriter = HTMLWriter(
      at: Spot(state: [.always, .recording, .hasSpecialAttributes]),
      settings: PageSettings(HTMLOptions()))
    let recorder: PartRecorder = PartRecorder()
    writer.recorder = recorder
    _ = try writer.enter(self)
    return recorder.finish()
  }
}

extension HTMLElement {
  fileprivate func checkNames() throws {
    let kind: ElementKind? = name.withBytes { ElementKind.named($0, inXML: false) }
    guard let kind, kind.role != .refused else { throw HostError.badName(name, of: "tag") }
    for attribute in attributes
    where !attribute.name.withBytes({ AttributeName.isValid($0, inXML: false) }) {
      throw HostError.badName(attribute.name, of: "attribute")
    }
  }
}
