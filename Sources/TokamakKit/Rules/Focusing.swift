/// Who has the keyboard's focus in one surface, and who is to get it.
struct FocusState<Peer> {
  fileprivate var holder: MountedHost<Peer>?
  /// The hosts whose `Focus` has asked for the focus and not got it yet, oldest first.
  fileprivate var requests: [MountedHost<Peer>] = []
  private var requesters: Set<HostHandle> = []
  /// Each `Focus` that was last told that the focus is in its host.
  fileprivate var reported: [Focus] = []
  /// Whether the focus is to go to the first control, as at the start and when a modal opens or
  /// closes.
  fileprivate var isSeeking: Bool = true
  fileprivate weak var preferred: MountedHost<Peer>?
  /// The controls and the lists, so that a commit need not search a tree in which none is of use.
  private var candidates: [HostHandle: MountedHost<Peer>] = [:]
  /// Whether a type of host belongs among the candidates. It is cached, as the casts are slow.
  private var isCandidate: [ObjectIdentifier: Bool] = [:]

  /// False if no host can take the focus.
  var mayFindControl: Bool {
    candidates.values.contains {
      ($0.isControl || CellList($0.node)?.onSelect != nil) && $0.obstacle == nil
    }
  }

  mutating func add(_ host: MountedHost<Peer>) {
    let type: ObjectIdentifier = ObjectIdentifier(host.type)
    if isCandidate[type] == nil {
      isCandidate[type] = host.mayBeControl || CellList(host.node) != nil
    }
    if isCandidate[type] == true { candidates[host.handle] = host }
  }

  mutating func forget(_ host: MountedHost<Peer>) { candidates[host.handle] = nil }

  mutating func noteProps(of host: MountedHost<Peer>) {
    guard host.style?.focus?.isRequested == true, requesters.insert(host.handle).inserted else {
      return
    }
    requests.append(host)
  }

  mutating func seek(preferring host: MountedHost<Peer>?) { (isSeeking, preferred) = (true, host) }

  fileprivate mutating func keepRequests(_ kept: [MountedHost<Peer>]) {
    (requests, requesters) = (kept, Set(kept.map(\.handle)))
  }
}

extension Surface {
  /// The host that has the keyboard's focus.
  public var focused: MountedHost<Peer>? { focus.holder }

  /// Moves the focus, or says that the toolkit has. Each `Focus` at or around the host is told, and a
  /// text field gets `editingDidBegin` and `editingDidEnd`.
  public func noteFocus(on host: MountedHost<Peer>?) {
    let (old, told): (MountedHost<Peer>?, [Focus]) = (focus.holder, focus.reported)
    let new: [Focus] = host?.selfAndAncestors.compactMap { $0.style?.focus } ?? []
    (focus.holder, focus.reported) = (host, new)
    if host != nil { focus.isSeeking = false }
    let (left, entered): (MountedHost<Peer>?, MountedHost<Peer>?) =
      old === host ? (nil, nil) : (old, host)
    // One `Focus` from two renders compares unequal. It is then told false and true in one event,
    // which cancel out.
    if told != new || left?.type == TextField.self || entered?.type == TextField.self {
      events.post {
        for focus in told { focus.report(isFocused: false) }
        if let left, left.isMounted, left.type == TextField.self {
          left.perform(.send(.editingDidEnd))
        }
        if let entered, entered.isMounted, entered.type == TextField.self {
          entered.perform(.send(.editingDidBegin))
        }
        for focus in new { focus.report(isFocused: true) }
      }
    }
    if old !== host { noteChange() }
  }

  /// Call it when a commit ends.
  func settleFocus(by move: (MountedHost<Peer>) -> MountedHost<Peer>?) {
    var holder: MountedHost<Peer>? = nil
    if !focus.requests.isEmpty {
      let wanted: [MountedHost<Peer>] = focus.requests.filter {
        $0.isMounted && $0.style?.focus?.isRequested == true
      }
      focus.keepRequests(
        wanted.filter { host in
          guard host.obstacle == nil, let taker = move(host) else { return true }
          holder = taker
          return false
        })
    }
    holder = holder ?? focused.flatMap { $0.obstacle == nil ? $0 : nil }
    if holder == nil, focus.isSeeking {
      holder =
        focus.preferred.flatMap { $0.obstacle == nil ? move($0) : nil } ?? move(topModal ?? root)
    }
    noteFocus(on: holder)
  }

  /// The first control that can be reached at or below `top`.
  func firstControl(in top: MountedHost<Peer>) -> MountedHost<Peer>? {
    guard top !== root || focus.mayFindControl else { return nil }
    var next: MountedHost<Peer>? = top
    while let host = next, !host.takesFocus { next = step(from: host, in: top, backwards: false) }
    return next
  }

  /// Does what Tab does. It goes round at the end.
  ///
  /// - Returns: False if there is no control.
  func advanceFocus(backwards: Bool) -> Bool {
    let top: MountedHost<Peer> = topModal ?? root
    let start: MountedHost<Peer> = focused.flatMap { $0.obstacle == nil ? $0 : nil } ?? top
    var host: MountedHost<Peer> = start
    repeat {
      host = step(from: host, in: top, backwards: backwards) ?? top
    } while !host.takesFocus && host !== start
    if host.takesFocus { noteFocus(on: host) }
    return host.takesFocus
  }

  /// The neighbour in the order of the tree, passing over what is inside a host with an obstacle.
  /// Forwards it is nil at the end, and backwards `top` is preceded by the last.
  private func step(from host: MountedHost<Peer>, in top: MountedHost<Peer>, backwards: Bool)
    -> MountedHost<Peer>?
  {
    func isOpen(_ host: MountedHost<Peer>) -> Bool { host === top || host.ownObstacle == nil }
    guard backwards else {
      if isOpen(host), let child = host.firstChild { return child }
      return host.selfAndAncestors.lazy.prefix { $0 !== top }.compactMap(\.next).first { _ in true }
    }
    guard let before = host === top ? top : host.previous else { return host.parent }
    var last: MountedHost<Peer> = before
    while isOpen(last), let child = last.lastChild { last = child }
    return last
  }
}

extension MountedHost {
  /// Whether a person can give it the keyboard's focus, where they can reach it.
  public var isControl: Bool {
    if type == NavigationController.self { return firstChild?.next != nil }
    guard type == CellSlot.self else { return mayBeControl }
    return parent.flatMap { CellList($0.node) }?.onSelect != nil
  }

  fileprivate var mayBeControl: Bool {
    type == TextView.self || type == TabPresenter.self || type == NavigationController.self
      || props((any ControlProps).self) != nil
  }

  fileprivate var takesFocus: Bool { isControl && ownObstacle == nil }
}
