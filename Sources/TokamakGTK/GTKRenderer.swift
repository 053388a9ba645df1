#if GTK
  /// Keeps GTK widgets in step with one root. Use it on the main thread, once GTK is initialised.
  public final class GTKRenderer: Renderer {
    private let container: Canvas = Canvas(fills: true)
    private var peers: [Peer?] = [nil]
    private var modals: [ModalPeer] = []
    /// Containers whose children have changed, which arrange them once when the commit ends.
    private var unsettled: [ObjectIdentifier: any Container] = [:]

    /// Creates a renderer whose ``widget`` is empty.
    public init() {}

    /// Holds the tree. Put it anywhere among widgets of your own.
    public var widget: GTKWidget { container.frame }

    public func create(_ host: HostID, node: borrowing AnyNode) {
      let peer: Peer = makePeer(for: node.componentType)
      while peers.count <= host.index { peers.append(nil) }
      peers[host.index] = peer
      peer.update(to: node)
      if let modal = peer as? ModalPeer { modals.append(modal) }
    }

    public func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
      let container: any Container = changing(parent)
      peer(host).container = container
      container.insert(peer(host), before: sibling.map(peer))
    }

    public func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
      changing(parent).move(peer(host), before: sibling.map(peer))
    }

    public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
      let peer: Peer = peer(host)
      let layout: Layout? = peer.style?.layout
      peer.update(to: new)
      guard let container = peer.container else { return }
      if peer.style?.layout != layout { (container as? Stack)?.realign(peer) }
      if container.readsChildProps || peer.style?.layout != layout {
        unsettled[ObjectIdentifier(container)] = container
      }
    }

    public func remove(_ host: HostID, from parent: HostID) {
      changing(parent).remove(peer(host))
      peer(host).container = nil
    }

    public func destroy(_ host: HostID) {
      let peer: Peer? = peers[host.index].take()
      if peer is ModalPeer { modals.removeAll { $0 === peer } }
      peer?.tearDown()
    }

    public func endCommit() {
      let containers: [any Container] = Array(unsettled.values)
      unsettled = [:]
      for container in containers { container.settle() }
      // Outer ones were created first, and an inner one follows the window around it.
      for modal in modals { modal.followPlaceholder() }
    }

    /// The host's ``GTKWidget``. For a host in a scrolled window or an overlay it is the inner one.
    public func refTarget(for host: HostID) -> Any? { peer(host).control }

    private func peer(_ host: HostID) -> Peer { peers[host.index]! }

    private func changing(_ host: HostID) -> any Container {
      let changed: any Container = host == .root ? container : peer(host).content
      unsettled[ObjectIdentifier(changed)] = changed
      return changed
    }
  }
#endif
