/// What one renderer shows, and all that a person can do to it.
///
/// A ``KitRenderer`` keeps it in step with the root. Use it where that renderer's calls come.
public final class Surface<Peer> {
  /// The host that holds the tree. Its node is a default `View`.
  public let root: MountedHost<Peer>
  /// All input goes through it.
  public let events: EventQueue
  /// Called once the events so far have been committed, if the tree or the focus has changed.
  public var onChange: (() -> Void)?
  var keys: KeyTable<MountedHost<Peer>> = KeyTable()
  var modals: ModalStack<Peer> = ModalStack()
  var focus: FocusState<Peer> = FocusState()
  var portals: PortalRouter = PortalRouter()
  /// Whether the commit under way has changed something that portals go by.
  var arePortalsBehind: Bool = false
  private var hosts: HostTable<MountedHost<Peer>> = HostTable()
  private var measured: [HostHandle: MountedHost<Peer>] = [:]
  private var isChangeDue: Bool = false

  /// Creates an empty surface.
  public init(root peer: Peer, events: EventQueue = EventQueue()) {
    (root, self.events) = (MountedHost(View.node(), peer: peer), events)
    register(root, as: .root)
  }

  /// The host with that handle, or nil if it has been destroyed since.
  public subscript(handle: HostHandle) -> MountedHost<Peer>? { hosts[handle] }

  /// The host that the root calls by `id`.
  public func host(_ id: HostID) -> MountedHost<Peer> { hosts[id]! }

  /// The hosts whose style has an `Extent`. After a layout, report the size of each to that.
  public var measuredHosts: some Collection<MountedHost<Peer>> { measured.values }

  func add(_ host: MountedHost<Peer>, as id: HostID) {
    register(host, as: id)
    if host.type == ModalPresenter.self { modals.add(host) }
    focus.add(host)
    noteProps(of: id)
  }

  func noteProps(of id: HostID) {
    let host: MountedHost<Peer> = host(id)
    keys.note(id, node: host.node, at: host)
    portals.note(id, node: host.node)
    focus.noteProps(of: host)
    if host.style?.extent != nil {
      measured[host.handle] = host
    } else if !measured.isEmpty {
      measured[host.handle] = nil
    }
  }

  func forget(_ id: HostID) {
    let host: MountedHost<Peer> = host(id)
    (host.isMounted, hosts[id]) = (false, nil)
    focus.forget(host)
    keys.forget(id)
    portals.forget(id)
    if !measured.isEmpty { measured[host.handle] = nil }
  }

  func noteChange() {
    guard onChange != nil, !isChangeDue else { return }
    isChangeDue = true
    events.afterwards { [weak self] in
      self?.isChangeDue = false
      self?.onChange?()
    }
  }

  private func register(_ host: MountedHost<Peer>, as id: HostID) {
    hosts[id] = host
    host.handle = hosts.handle(for: id)!
    host.join(self)
  }
}
