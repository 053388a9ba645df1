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

  /// A list behind a renderer that is not interactive, and so brings it no cells. It has them in a
  /// root of its own, which context and boundaries do not reach.
  final class ListInOwnRoot: Peer {
    private let root: Root<GTKRenderer> = Root(renderer: GTKRenderer(), scheduler: GLibScheduler())

    init() { super.init(root.renderer.widget) }

    override var stretches: (horizontally: Bool, vertically: Bool) { (true, true) }

    override func apply(_ node: AnyNode) {
      root.render(node)
      do { try root.flush() } catch { complain("A list cell failed: \(error)") }
    }

    override func tearDown() { root.unmount() }
  }
#endif
