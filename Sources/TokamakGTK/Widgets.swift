#if GTK
  import TokamakKit

  /// The peers of one ``GTKRenderer``, and their places in each other.
  final class Widgets: KitRenderer {
    static var cellMounting: CellMounting { .onRequest }

    let surface: Surface<Peer>
    private let windows: Windows
    /// Containers whose children have changed, which arrange them once when the commit ends.
    private var unsettled: [ObjectIdentifier: any Container] = [:]

    init() {
      // Not in a signal, but just after it: by then a control has finished its edit and placed its
      // caret, and any widget can be removed safely. That is ahead of the next input, and of drawing.
      let events: EventQueue = EventQueue { callLater(priority: G_PRIORITY_HIGH, $0) }
      surface = Surface(root: CanvasPeer(fills: true), events: events)
      windows = Windows(of: surface)
      // A user's own window may come after the first commit.
      surface.root.peer.widget.on("map", self) { widgets, _ in
        events.afterwards { [weak widgets] in
          widgets?.beginCommit()
          widgets?.endCommit()
        }
      }
    }

    func makePeer(for node: AnyNode) -> Peer {
      guard surface.events.commit != nil else {
        fatalError(
          """
          A GTKRenderer has no link to its root. A renderer that wraps it must conform to \
          InteractiveRenderer, and pass on cellMounting and attach(to:).
          """)
      }
      return TokamakGTK.makePeer(for: node.componentType)
    }

    func didUpdate(_ host: MountedHost<Peer>) {
      let (peer, old): (Peer, Style?) = (host.peer, host.peer.style)
      if peer.host == nil { windows.mark(host) }
      peer.host = host
      peer.reapply()
      if host.style?.maximumWidth != old?.maximumWidth { limitWidth(of: host) }
      // Sizes are reported after a frame.
      if host.style?.extent != nil { gtk_widget_queue_draw(peer.widget) }
      guard let container = host.parent?.peer.content else { return }
      let isRestyled: Bool =
        host.style?.layout != old?.layout || host.style?.takesSpareRoom != old?.takesSpareRoom
      if isRestyled { (container as? Stack)?.realign(peer) }
      if isRestyled || container.readsChildProps {
        unsettled[ObjectIdentifier(container)] = container
      }
    }

    func didInsert(_ host: MountedHost<Peer>) {
      container(of: host).insert(host.peer, before: host.next?.peer)
    }

    func didMove(_ host: MountedHost<Peer>) {
      container(of: host).move(host.peer, before: host.next?.peer)
    }

    func willRemove(_ host: MountedHost<Peer>) {
      host.peer.widget.passFocusOutwards()
      container(of: host).remove(host.peer)
    }

    func didDestroy(_ host: MountedHost<Peer>) { host.peer.tearDown() }

    func didCommit() {
      let containers: [any Container] = Array(unsettled.values)
      unsettled = [:]
      for container in containers { container.settle() }
      windows.followSurface()
    }

    func moveFocus(into host: MountedHost<Peer>) -> MountedHost<Peer>? { windows.focus(host) }

    private func container(of host: MountedHost<Peer>) -> any Container {
      let changed: any Container = host.parent!.peer.content
      unsettled[ObjectIdentifier(changed)] = changed
      return changed
    }

    /// A peer's first limit gives it another outermost widget.
    private func limitWidth(of host: MountedHost<Peer>) {
      guard host.parent != nil, host.peer.outer == host.peer.widget else {
        return host.peer.limitWidth()
      }
      let focus: GTKWidget? = host.peer.widget.focusInside
      container(of: host).remove(host.peer)
      host.peer.limitWidth()
      didInsert(host)
      if let focus { gtk_root_set_focus(gtk_widget_get_root(focus), focus) }
    }
  }
#endif
