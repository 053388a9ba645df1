#if GTK
  final class CellWindowPeer: Peer {
    private(set) var props: CellWindow.Props?

    init() { super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)) }

    override func apply(_ node: AnyNode) {
      props = node.withProps(of: CellWindow.self) { props, _ in props }
    }
  }

  final class CellPeer: CanvasPeer {
    private(set) var props: CellSlot.Props?

    init() { super.init(fills: true) }

    override func apply(_ node: AnyNode) {
      props = node.withProps(of: CellSlot.self) { props, _ in props }
    }
  }
#endif
