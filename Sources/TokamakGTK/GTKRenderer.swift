#if GTK
  /// Keeps GTK widgets in step with one root. Use it on the main thread, once GTK is initialised.
  ///
  /// A root gives it views. It takes nodes too, from a renderer that passes its own calls on.
  public final class GTKRenderer: InteractiveRenderer {
    /// Only those near the part of a list that is in sight.
    public static var cellMounting: CellMounting { .onRequest }

    private let container: Canvas = Canvas(fills: true)
    private let events: EventQueue = EventQueue()
    private let keyboard: Keyboard
    private var peers: HostTable<Peer> = HostTable()
    /// Those that are to take the focus as soon as they can.
    private var focusRequests: [Peer] = []
    private var hasHadFocus: Bool = false
    private var modals: [ModalPeer] = []
    /// Containers whose children have changed, which arrange them once when the commit ends.
    private var unsettled: [ObjectIdentifier: any Container] = [:]

    /// Creates a renderer whose ``widget`` is empty.
    public init() {
      keyboard = Keyboard(events: events)
      events.drain(beforeInputTo: widget)
      // A user's own window may come after the first commit.
      widget.on("map", self) { renderer, _ in
        renderer.events.afterwards { [weak renderer] in renderer?.followWindows() }
      }
    }

    /// Holds the tree. Put it anywhere among widgets of your own.
    public var widget: GTKWidget { container.frame }

    public func attach(to root: RootLink) { events.root = root }

    public func beginCommit() { events.isCommitting = true }

    public func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
      create(host, node: view.childlessNode)
    }

    public func create(_ host: HostID, node: borrowing AnyNode) {
      guard events.root != nil else {
        fatalError(
          """
          A GTKRenderer has no link to its root. A renderer that wraps it must conform to \
          InteractiveRenderer, and pass on cellMounting and attach(to:).
          """)
      }
      let kept: AnyNode = copy node
      let peer: Peer = makePeer(for: kept.componentType)
      peers[host] = peer
      peer.events = events
      update(peer, to: kept)
      if let key = peer as? KeyPeer { keyboard.add(key) }
      guard let modal = peer as? ModalPeer else { return }
      modals.append(modal)
      events.drain(beforeInputTo: modal.control)
    }

    public func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
      let container: any Container = changing(parent)
      peer(host).container = container
      container.insert(peer(host), before: sibling.map(peer))
    }

    public func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
      changing(parent).move(peer(host), before: sibling.map(peer))
    }

    public func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
      update(host, to: new.childlessNode)
    }

    public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
      update(host, to: new)
    }

    private func update(_ host: HostID, to new: AnyNode) {
      let peer: Peer = peer(host)
      let layout: Layout? = peer.style?.layout
      update(peer, to: new)
      guard let container = peer.container else { return }
      if peer.style?.layout != layout { (container as? Stack)?.realign(peer) }
      if container.readsChildProps || peer.style?.layout != layout {
        unsettled[ObjectIdentifier(container)] = container
      }
    }

    public func remove(_ host: HostID, from parent: HostID) {
      peer(host).widget.passFocusOutwards()
      changing(parent).remove(peer(host))
      peer(host).container = nil
    }

    public func destroy(_ host: HostID) {
      let peer: Peer? = peers[host].take()
      if peer is ModalPeer { modals.removeAll { $0 === peer } }
      if let key = peer as? KeyPeer { keyboard.remove(key) }
      peer?.unmount()
    }

    public func endCommit() {
      let containers: [any Container] = Array(unsettled.values)
      unsettled = [:]
      for container in containers { container.settle() }
      followWindows()
      events.isCommitting = false
    }

    /// The host's ``GTKWidget``. For a host in a scrolled window or an overlay it is the inner one.
    public func refTarget(for host: HostID) -> Any? { peer(host).control }

    private func update(_ peer: Peer, to node: AnyNode) {
      peer.update(to: node)
      guard peer.style?.focus?.isRequested == true, !focusRequests.contains(where: { $0 === peer })
      else { return }
      focusRequests.append(peer)
    }

    private func followWindows() {
      // Outer ones were created first, and an inner one follows the window around it.
      for modal in modals { modal.followPlaceholder() }
      keyboard.watchWindows()
      focusRequests.removeAll { $0.focusLink?.grabIfRequested() ?? true }
      // GTK focuses a window's first control when it shows, which is before the first commit.
      guard !hasHadFocus, focusRequests.isEmpty, let window = gtk_widget_get_root(widget) else {
        return
      }
      hasHadFocus =
        gtk_root_get_focus(window) != nil
        || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD) != 0
    }

    private func peer(_ host: HostID) -> Peer { peers[host]! }

    private func changing(_ host: HostID) -> any Container {
      let changed: any Container = host == .root ? container : peer(host).content
      unsettled[ObjectIdentifier(changed)] = changed
      return changed
    }
  }
#endif
