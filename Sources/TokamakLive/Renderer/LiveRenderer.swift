@_spi(Adoption) import TokamakHTML
import TokamakKit

/// Turns a root's commits into changes of a ``Document``.
final class LiveRenderer: InteractiveHostRenderer {
  static var cellMounting: CellMounting { .onRequestWhenLong }

  let document: Document = Document()
  let events: EventDispatcher
  /// Called when the hosts have had a whole commit, and again when the document has.
  var (willSettle, didCommit): (() -> Void, () -> Void) = ({}, {})
  /// The first host that had no HTML form. The document is then not what the tree says.
  private(set) var failure: (host: HostID, error: any Error)?
  private let shaper: HostShaper
  private let arranger: Arranger
  private var head: LiveHead
  private var hosts: HostEntries = HostEntries()
  /// That of the ``PageContainer``, which is the only child of the root.
  private var page: Host?
  private var pageNumber: Int = 0
  private var isPageAttached: Bool = false
  private var portals: PortalRouter = PortalRouter()
  /// The first HTML has no portals, so they wait until the client has adopted it.
  private var showsPortals: Bool = false
  private var arePortalsBehind: Bool = false

  /// The number of the page, or nil while it waits for data and its hosts are detached.
  var shownPage: Int? { isPageAttached ? pageNumber : nil }

  var hasPage: Bool { page != nil }

  init(head: LiveHead, uploads: UploadPolicy) {
    self.head = head
    events = EventDispatcher(document: document, uploads: uploads)
    shaper = HostShaper(document: document)
    arranger = Arranger(shaper: shaper)
  }

  func setDocument(_ props: HTMLDocument.Props) { head.setDocument(props) }

  /// The session has the root itself.
  func attach(to root: RootLink) {}

  func create(_ id: HostID, in parent: HostID, view: borrowing HostView) {
    let container: DOMNode? = hosts[parent]?.plainElement
    if container != nil, let text = view.withProps(of: TextNode.self, { $0 }) {
      hosts[id] = .node(document.make(.text, text))
      return
    }
    let tag: HTMLElement? = plainTag(view, in: hosts[parent]?.first)
    if container != nil, let tag {
      hosts[id] = .node(document.make(.element, tag.name))
      return describe(id, asPlainTag: tag)
    }
    let host: Host = Host(id: id)
    (hosts[id], host.isPlainTag) = (.host(host), tag != nil)
    guard let number = view.withProps(of: PageContainer.self, { $0 }) else {
      return describe(host, as: view)
    }
    host.own = [Host.OwnNode(node: document.container)]
    host.slot = Host.Slot(element: document.container, end: nil)
    (page, pageNumber, host.isPlainTag) = (host, number, true)
  }

  func update(_ id: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    let entry: HostEntry = hosts[id]!
    if let text = new.withProps(of: TextNode.self, { $0 }) {
      document.setText(text, of: entry.first)
    } else if let host = entry.host {
      update(host, to: new)
    } else {
      do { describe(id, asPlainTag: try new.htmlParts().soleElement!) } catch {
        failure = failure ?? (id, error)
      }
    }
    if let parent = entry.host?.parent { arranger.note(parent) }
  }

  private func update(_ host: Host, to new: borrowing HostView) {
    if let path = new.withProps(of: CellSlot.self, { $0.path }) {
      host.role = .cell(path)
    } else if let number = new.withProps(of: PageContainer.self, { $0 }) {
      pageNumber = number
    } else {
      describe(host, as: new)
    }
  }

  func insert(_ id: HostID, into parent: HostID, before sibling: HostID?) {
    arePortalsBehind = true
    guard !portals.takes(id, insertedInto: parent) else { return }
    place(id, in: parent, before: sibling)
  }

  private func place(_ id: HostID, in parent: HostID, before sibling: HostID?) {
    guard parent != .root else {
      isPageAttached = true
      return
    }
    if let element = hosts[parent]!.plainElement {
      let next: DOMNode? = sibling.map { hosts[$0]!.first }
      for node in hosts[id]!.topNodes { document.place(node, in: element, before: next) }
    } else if let host = hosts[parent]!.host {
      shaper.place(hosts[id]!.host!, in: host, before: sibling.map { hosts[$0]!.host! })
      arranger.note(host)
    }
  }

  func move(_ id: HostID, in parent: HostID, before sibling: HostID?) {
    place(id, in: parent, before: sibling)
  }

  func remove(_ id: HostID, from parent: HostID) {
    arePortalsBehind = true
    guard parent != .root else {
      isPageAttached = false
      return
    }
    for node in hosts[id]!.topNodes { document.detach(node) }
    hosts[id]!.host?.unlink()
    guard let host = hosts[parent]!.host else { return }
    host.hasChildNodes = false
    arranger.note(host)
  }

  func destroy(_ id: HostID) {
    routePortals()
    portals.forget(id)
    let entry: HostEntry = hosts[id].take()!
    events.forget(id, first: entry.first)
    guard let host = entry.host else { return document.forget(entry.first) }
    // The page goes only with its session, and its nodes are freed with no unlinking.
    if host === page { (page, isPageAttached) = (nil, false) }
    head.forget(host)
    arranger.forget(host)
    shaper.destroy(host)
  }

  func endCommit() {
    // While the page waits for data, the DOM stays as it is.
    if isPageAttached { routePortals() }
    willSettle()
    settle()
    didCommit()
  }

  /// Completes the patch after a commit, or after an event that changed only the renderer.
  func settle() {
    do { try arranger.arrangeAll() } catch { failure = failure ?? (.root, error) }
    guard document.isShared, isPageAttached else { return }
    events.announceKeys()
    head.announce(in: document)
  }

  /// Call it when the client has had a snapshot.
  ///
  /// - Returns: Whether there may be more to send.
  func showPortals() -> Bool {
    guard !showsPortals else { return false }
    (showsPortals, arePortalsBehind) = (true, true)
    guard !portals.isEmpty else { return false }
    routePortals()
    settle()
    return true
  }

  private func routePortals() {
    guard showsPortals, arePortalsBehind, !portals.isEmpty else { return }
    var router: PortalRouter = portals
    router.settle {
      isPageAttached && document.contains(hosts[$0]!.first)
    } move: {
      content, from, to in
      if let from { remove(content, from: from) }
      if let to { place(content, in: to, before: nil) }
    }
    (portals, arePortalsBehind) = (router, false)
  }

  /// Puts all that a client needs in the patch.
  func addSnapshot(clientHasHTML: Bool) {
    document.addSnapshot(clientHasHTML: clientHasHTML)
    events.announceKeys(evenIfSame: true)
    events.uploads.announce()
    head.announce(in: document, evenIfSame: true)
  }

  /// It searches all hosts.
  func owner(ofNode id: Int) -> (host: HostID, node: DOMNode)? { hosts.owner(ofNode: id) }

  /// The first node that a host writes.
  func node(of id: HostID) -> DOMNode? { hosts[id]?.first }

  /// The element of a typed tag, unless its HTML depends on its children or it has none. Only a typed
  /// tag is sure to keep its name.
  private func plainTag(_ view: borrowing HostView, in parent: DOMNode?) -> HTMLElement? {
    guard view.isTypedTag, parent?.isElement("option") != true,
      let element = try? view.htmlParts().soleElement
    else { return nil }
    return ["select", "optgroup", "option", "textarea"].contains(element.name) ? nil : element
  }

  private func describe(_ id: HostID, asPlainTag element: HTMLElement) {
    let node: DOMNode = hosts[id]!.first
    document.declare(element.domAttributes, on: node)
    document.setListening(Listening(element, of: id, in: events), on: node)
  }

  private func describe(_ host: Host, as view: borrowing HostView) {
    if let window = view.withProps(of: CellWindow.self, { $0 }) {
      host.role = .window(window)
      return shaper.shape(host, as: [.children])
    }
    do {
      let parts: [HTMLPart] = try view.htmlParts()
      if let standard = view.componentType as? any StandardHost.Type {
        standard.describe(host, view: view, parts: parts, shaper: shaper, focus: events.focus)
      } else if let element = parts.soleElement {
        describe(host, asTag: element)
      } else {
        shaper.shape(host, as: parts)
        events.note(host, as: view)
        head.note(host, as: view)
      }
      if view.componentType == PortalAnchor.self || view.componentType == Outlet.self {
        portals.note(host.id, node: view.childlessNode)
        arePortalsBehind = true
      }
      arranger.note(host)
    } catch {
      failure = failure ?? (host.id, error)
      shaper.shape(host, as: [.children])
    }
  }

  private func describe(_ host: Host, asTag element: HTMLElement) {
    let value: String? = ["select", "textarea"].contains(element.name) ? element["value"] : nil
    let isFilled: Bool = value != nil && element.name == "textarea"
    let old: Host.Role = host.role
    host.role = isFilled ? .filled : value.map { .select(value: $0) } ?? .plain
    let content: [HTMLPart] = isFilled ? [.text(value ?? ""), .children] : [.children]
    shaper.shape(host, as: [.element(element, content: content)])
    if case .select = old, value == nil { arranger.chooseOptions(of: host, value: nil) }
    document.setListening(Listening(element, of: host.id, in: events), on: host.first)
  }
}

extension [HTMLPart] {
  /// The element, if there is one alone that holds only the children.
  fileprivate var soleElement: HTMLElement? {
    guard count == 1, case .element(let element, let content) = self[0], content.count == 1,
      case .children = content[0]
    else { return nil }
    return element
  }
}
