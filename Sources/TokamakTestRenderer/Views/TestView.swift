import TokamakKit
import TokamakLive

/// One mounted host. It stays the same object for as long as its host does.
public final class TestView {
  /// Where a host has its view, from when that is first asked for.
  struct Slot {
    fileprivate weak var view: TestView?
    /// In the root's: the views of mounted hosts, which keep their identity also while no test holds
    /// them.
    var kept: [HostHandle: TestView] = [:]
    /// In the root's: what takes the requests of links and forms.
    var browser: Errands?
    /// What has been entered in a tag that is not controlled.
    var draft: String?
  }

  let host: MountedHost<Slot>
  private var known: (version: Int, subviews: [TestView])?

  fileprivate init(_ host: MountedHost<Slot>) { self.host = host }

  /// Takes the views that it has kept apart in a loop, as they may be deep.
  deinit {
    var released: [TestView] = known.take()?.subviews ?? []
    while var view = released.popLast() {
      if isKnownUniquelyReferenced(&view) { released += view.known.take()?.subviews ?? [] }
    }
  }

  /// The host's node as of the last commit that changed its props.
  public var node: AnyNode { host.node }

  /// The attached children, in order. Those of a list are its cells.
  public var subviews: [TestView] {
    if let known, known.version == host.childrenVersion { return known.subviews }
    let views: [TestView] = host.children.map(\.view)
    known = (host.childrenVersion, views)
    return views
  }

  /// The node's props, or nil if they are of another type.
  public func props<Props>(_ type: Props.Type) -> Props? { host.props(type) }

  /// Visits the views below this one, parents first, with their depth from 0.
  func forEachDescendant(_ body: (TestView, _ depth: Int) -> Void) {
    host.walk { host, depth in
      body(host.view, depth)
      return true
    }
  }
}

extension MountedHost<TestView.Slot> {
  var view: TestView {
    if let view = peer.view { return view }
    let view: TestView = TestView(self)
    peer.view = view
    if isMounted { surface?.root.peer.kept[handle] = view }
    return view
  }
}
