/// A renderer that leaves its tree and the rules of input to a ``Surface``.
///
/// Make peers, and follow the changes that concern you. The calls of `HostRenderer` are implemented
/// here, so do not implement them again.
public protocol KitRenderer: InteractiveHostRenderer {
  /// What the renderer keeps for each host. It may be `Void`.
  associatedtype Peer

  /// The same one for as long as the renderer lives.
  var surface: Surface<Peer> { get }

  /// Makes the peer of a new host. ``didUpdate(_:)`` follows.
  func makePeer(for node: AnyNode) -> Peer
  /// The host is new, or has new props.
  func didUpdate(_ host: MountedHost<Peer>)
  /// The host is now in its `parent`, before its `next`.
  func didInsert(_ host: MountedHost<Peer>)
  /// It has another `next` in the same parent. Keep its widget attached, so that it keeps the focus.
  func didMove(_ host: MountedHost<Peer>)
  /// It is about to leave its parent.
  func willRemove(_ host: MountedHost<Peer>)
  /// It is gone for good. Children come first.
  func didDestroy(_ host: MountedHost<Peer>)
  /// All changes of a commit have come. The focus is settled after this.
  func didCommit()

  /// Gives the keyboard's focus to the host, or to the first control inside it. A toolkit with a focus
  /// of its own moves that here, and tells ``Surface/noteFocus(on:)`` when a person has.
  ///
  /// - Returns: The host that has it now, or nil to be asked again after the next commit.
  func moveFocus(into host: MountedHost<Peer>) -> MountedHost<Peer>?
}

extension KitRenderer {
  /// Does nothing.
  public func didUpdate(_ host: MountedHost<Peer>) {}
  /// Does nothing.
  public func didInsert(_ host: MountedHost<Peer>) {}
  /// Does nothing.
  public func didMove(_ host: MountedHost<Peer>) {}
  /// Does nothing.
  public func willRemove(_ host: MountedHost<Peer>) {}
  /// Does nothing.
  public func didDestroy(_ host: MountedHost<Peer>) {}
  /// Does nothing.
  public func didCommit() {}

  /// Picks the first control that can be reached, or else the host itself if it has a `Focus`.
  public func moveFocus(into host: MountedHost<Peer>) -> MountedHost<Peer>? {
    surface.firstControl(in: host) ?? (host.style?.focus == nil ? nil : host)
  }
}

extension KitRenderer where Peer == Void {
  /// For a renderer that keeps nothing of its own for a host.
  public func makePeer(for node: AnyNode) {}
}

// MARK: The root's calls

extension KitRenderer {
  /// Has the surface's events commit through `root`.
  public func attach(to root: RootLink) { surface.events.commit = root.commitUrgentUpdates }

  /// Holds the events back.
  public func beginCommit() { surface.events.isCommitting = true }

  /// Adds a detached host to the surface.
  public func create(_ id: HostID, in parent: HostID, view: borrowing HostView) {
    create(id, keeping: view.childlessNode)
  }

  /// The same for a renderer that is given nodes, and passes its calls on.
  public func create(_ id: HostID, keeping node: AnyNode) {
    let host: MountedHost<Peer> = MountedHost(node, peer: makePeer(for: node))
    surface.add(host, as: id)
    didUpdate(host)
  }

  /// Gives a host its new node.
  public func update(_ id: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    update(id, keeping: new.childlessNode)
  }

  /// The same for a renderer that is given nodes, and passes its calls on.
  public func update(_ id: HostID, keeping node: AnyNode) {
    surface.host(id).update(to: node)
    surface.noteProps(of: id)
    if node.componentType == PortalAnchor.self || node.componentType == Outlet.self {
      surface.arePortalsBehind = true
    }
    didUpdate(surface.host(id))
  }

  /// Links a host into the tree.
  public func insert(_ id: HostID, into parent: HostID, before sibling: HostID?) {
    surface.arePortalsBehind = true
    guard !surface.portals.takes(id, insertedInto: parent) else { return }
    link(id, into: parent, before: sibling)
  }

  /// Moves a host among its siblings.
  public func move(_ id: HostID, in parent: HostID, before sibling: HostID?) {
    surface.host(id).detach()
    surface.host(parent).insert(surface.host(id), before: sibling.map(surface.host))
    didMove(surface.host(id))
  }

  /// Takes a host out of the tree.
  public func remove(_ id: HostID, from parent: HostID) {
    surface.arePortalsBehind = true
    unlink(id)
  }

  /// Makes a host's handle stale.
  public func destroy(_ id: HostID) {
    routePortals()
    let host: MountedHost<Peer> = surface.host(id)
    surface.forget(id)
    didDestroy(host)
  }

  /// Settles portals, modals and the focus, and lets the events go on.
  public func endCommit() {
    routePortals()
    surface.settleModals()
    didCommit()
    surface.settleFocus(by: moveFocus)
    surface.noteChange()
    surface.events.isCommitting = false
  }

  /// The peer, unless that is `Void`.
  public func refTarget(for id: HostID) -> Any? {
    Peer.self == Void.self ? nil : surface.host(id).peer
  }

  private func link(_ id: HostID, into parent: HostID, before sibling: HostID?) {
    surface.host(parent).insert(surface.host(id), before: sibling.map(surface.host))
    didInsert(surface.host(id))
  }

  private func unlink(_ id: HostID) {
    willRemove(surface.host(id))
    surface.host(id).detach()
  }

  private func routePortals() {
    guard surface.arePortalsBehind else { return }
    surface.arePortalsBehind = false
    guard !surface.portals.isEmpty else { return }
    var portals: PortalRouter = surface.portals
    let isAttached: (HostID) -> Bool = { [surface] in surface.host($0).isAttached }
    portals.settle(isAttached: isAttached) { content, from, to in
      if from != nil { unlink(content) }
      if let to { link(content, into: to, before: nil) }
    }
    surface.portals = portals
  }
}
