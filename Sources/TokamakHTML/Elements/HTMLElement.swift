/// The name and the attributes of an element, for a renderer that mounts tags.
public struct HTMLElement: Equatable {
  /// One attribute.
  public struct Attribute: Equatable, Sendable {
    /// Its name.
    public let name: String
    /// Its value, with no escapes. It is empty for a flag that is set.
    public let value: String
  }

  /// The element's name.
  public let name: String
  /// In the order in which they are written. Script URLs are replaced, as they are in HTML.
  public let attributes: [Attribute]
  private var attached: [HTMLAttribute] = []

  /// The values of its ``HTMLAttribute/attachment(_:)``s, in order.
  public var attachments: [Any] { attached.compactMap(\.attachment) }

  init(_ name: String, _ pairs: [HTMLAttributes.Pair]) {
    self.name = name
    let isObject: Bool = name.lowercased() == "object"
    attributes = pairs.compactMap { name, value -> Attribute? in
      guard let value else { return nil }
      let wouldRun: Bool = name.withBytes { name in
        value.withBytes { AttributeName.wouldRun($0, in: name, ofObject: isObject) }
      }
      return Attribute(name: name, value: wouldRun ? "\(AttributeName.blockedURL)" : value)
    }
  }

  fileprivate init(_ name: String, _ attributes: HTMLAttribute) {
    let singles: [HTMLAttribute] = attributes.singles
    self.init(name, singles.compactMap(\.pair).map { ($0.name, $0.value) })
    attached = singles.filter { $0.attachment != nil }
  }

  /// The value of an attribute, or nil if there is none.
  public subscript(name: String) -> String? { attributes.first { $0.name == name }?.value }
}

extension AnyNode {
  /// What a typed tag or an ``Element`` describes, and nil for any other node.
  public var htmlElement: HTMLElement? { withHostView { $0.htmlElement } }
}

extension HostView {
  /// What a typed tag or an ``Element`` describes, and nil for any other host.
  public var htmlElement: HTMLElement? {
    if let tag = componentType as? any TypedTag.Type {
      return withTagAttributes { HTMLElement(tag.name, $0) }
    }
    if let named = withProps(of: _NamedTag.self, { $0 }) {
      return HTMLElement(named.name, named.attributes)
    }
    return withProps(of: Element.self) { HTMLElement($0.tag, $0.attributes.pairs) }
  }
}
