@_spi(Adoption) import TokamakHTML

/// Keeps the head of the page as a first response for the same tree would have it.
struct LiveHead {
  private let nonce: String?
  private var props: HTMLDocument.Props
  private var heads: [HostID: (node: DOMNode, elements: [HeadElement])] = [:]
  private var announcedTitle: String?
  /// The elements of each `Head` but its title. Nil when the document's props have changed since.
  private var announcedElements: [[HeadElement]]?
  private var announcedDigest: Int = 0

  init(_ props: HTMLDocument.Props, nonce: String?) { (self.props, self.nonce) = (props, nonce) }

  mutating func setDocument(_ new: HTMLDocument.Props) { (props, announcedElements) = (new, nil) }

  mutating func note(_ host: Host, as view: borrowing HostView) {
    view.withProps(of: Head.self) { elements in heads[host.id] = (host.first, elements) }
  }

  mutating func forget(_ host: Host) { if !heads.isEmpty { heads[host.id] = nil } }

  /// The title goes by itself, as it is what changes most often.
  mutating func announce(in document: Document, evenIfSame: Bool = false) {
    guard evenIfSame || !heads.isEmpty || announcedElements != [] else { return }
    let shown: [[HeadElement]] = heads.values.filter { document.contains($0.node) }
      .sorted { $0.node.precedes($1.node) }.map(\.elements)
    let title: String = shown.joined().compactMap(\.text).last ?? props.title
    if evenIfSame || title != announcedTitle {
      announcedTitle = title
      document.patch.begin(.title)
      document.patch.add(title)
    }
    let elements: [[HeadElement]] = shown.map { $0.filter { $0.text == nil } }
    guard evenIfSame || elements != announcedElements else { return }
    announcedElements = elements
    guard let markup = markup(with: elements), evenIfSame || markup.hashValue != announcedDigest
    else { return }
    announcedDigest = markup.hashValue
    document.patch.begin(.head)
    document.patch.add(markup)
  }

  /// The document with an empty title and body. The HTML renderer decides what replaces what.
  ///
  /// - Returns: Nil if a component in the document's own head waits for data, or fails. The head
  ///   then stays as it is.
  private func markup(with elements: [[HeadElement]]) -> String? {
    try? renderHTML(
      HTMLDocument.node(props.forLivePage, (elements + [[.title("")]]).map { Head.node($0) }),
      options: HTMLOptions(nonce: nonce, onWarning: { _ in }))
  }
}
