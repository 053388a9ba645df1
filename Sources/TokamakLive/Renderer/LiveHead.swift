import TokamakHTML

/// The title and the stylesheets that the mounted `Head`s ask for.
struct LiveHead {
  private struct Content: Equatable {
    var title: String
    var stylesheets: [[DOMNode.Attribute]] = []
  }

  var defaultTitle: String
  private var heads: [HostID: (node: DOMNode, elements: [HeadElement])] = [:]
  private var announced: Content

  init(defaultTitle: String) {
    self.defaultTitle = defaultTitle
    announced = Content(title: defaultTitle)
  }

  mutating func note(_ host: Host, as node: borrowing AnyNode) {
    node.withProps(of: Head.self) { elements, _ in heads[host.id] = (host.first, elements) }
  }

  mutating func forget(_ host: Host) { if !heads.isEmpty { heads[host.id] = nil } }

  /// Of several titles, that of the latest to be mounted counts.
  mutating func announce(in document: Document, evenIfSame: Bool = false) {
    var content: Content = Content(title: defaultTitle)
    guard evenIfSame || !heads.isEmpty || content != announced else { return }
    for head in heads.values.sorted(by: { $0.node.id < $1.node.id })
    where head.node.selfAndAncestors.contains(where: { $0 === document.container }) {
      for item in head.elements {
        let element: HTMLElement = item.element
        if let title = item.text { content.title = title }
        if element["rel"] == "stylesheet" { content.stylesheets.append(element.domAttributes) }
      }
    }
    guard evenIfSame || content != announced else { return }
    announced = content
    document.patch.begin(.head)
    document.patch.add(content.title)
    document.patch.add(content.stylesheets.count)
    for attributes in content.stylesheets { document.patch.add(attributes) }
  }
}
