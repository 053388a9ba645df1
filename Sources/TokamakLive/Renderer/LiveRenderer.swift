import TokamakHTML
import TokamakKit

/// Turns a root's commits into changes of a ``Document``.
final class LiveRenderer: InteractiveHostRenderer {
  static var cellMounting: CellMounting { .allInSlots }

  let document: Document = Document()
  let events: EventDispatcher
  /// Called when the hosts have had a whole commit, and again when the document has.
  var (willSettle, didCommit): (() -> Void, () -> Void) = ({}, {})
  /// The first host that had no HTML form. The document is then not what the tree says.
  private(set) var failure: (host: HostID, error: any Error)?
  private let shaper: HostShaper
  private let arranger: Arranger
  private var head: LiveHead
  private var hosts: HostTable<Host> = HostTable()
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

  init(head: LiveHead) {
    self.head = head
    events = EventDispatcher(document: document)
    shaper = HostShaper(document: document)
    arranger = Arranger(shaper: shaper)
  }

  func setDocument(_ props: HTMLDocument.Props) { head.setDocument(props) }

  /// The session has the root itself.
  func attach(to root: RootLink) {}

  func create(_ id: HostID, in parent: HostID, view: borrowing HostView) {
    let host: Host = Host(id: id)
    hosts[id] = host
    guard let number = view.withProps(of: PageContainer.self, { $0 }) else {
      return describe(host, as: view)
    }
    host.own = [Host.OwnNode(node: document.container)]
    host.slot = Host.Slot(element: document.container, end: nil)
    (page, pageNumber) = (host, number)
  }

  func update(_ id: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    let host: Host = hosts[id]!
    if let text = new.withProps(of: TextNode.self, { $0 }) {
      document.setText(text, of: host.first)
    } else if let path = new.withProps(of: CellSlot.self, { $0.path }) {
      host.role = .cell(path)
    } else if let number = new.withProps(of: PageContainer.self, { $0 }) {
      pageNumber = number
    } else {
      describe(host, as: new)
    }
    if let parent = host.parent { arranger.note(parent) }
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
    shaper.place(hosts[id]!, in: hosts[parent]!, before: sibling.map { hosts[$0]! })
    arranger.note(hosts[parent]!)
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
    shaper.remove(hosts[id]!)
    hosts[parent]!.hasChildNodes = false
    arranger.note(hosts[parent]!)
  }

  func destroy(_ id: HostID) {
    routePortals()
    portals.forget(id)
    let host: Host = hosts[id]!
    // The page goes only with its session, and its nodes are freed with no unlinking.
    if host === page { (page, isPageAttached) = (nil, false) }
    events.forget(host)
    head.forget(host)
    arranger.forget(host)
    shaper.destroy(host)
    hosts[id] = nil
  }

  func endCommit() {
    routePortals()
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
      isPageAttached && hosts[$0]!.selfAndAncestors.contains { $0 === page }
    } move: {
      content, from, to in
      if let from { remove(content, from: from) }
      if let to { place(content, in: to, before: nil) }
    }
    (portals, arePortalsBehind) = (router, false)
  }

  /// Puts all that a client needs in the patch.
  func addSnapshot() {
    document.addSnapshot()
    events.announceKeys(evenIfSame: true)
    head.announce(in: document, evenIfSame: true)
  }

  /// It searches the tree.
  func owner(ofNode id: Int) -> (host: HostID, node: DOMNode)? {
    var found: (host: HostID, node: DOMNode)?
    page?.walk { host in
      if let node = host.own.flatMap(\.allNodes).first(where: { $0.id == id }) {
        found = (host.id, node)
      }
      return found == nil
    }
    return found
  }

  private func describe(_ host: Host, as view: borrowing HostView) {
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
    document.setListening(Listening(element, on: host, focus: events.focus), on: host.first)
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
