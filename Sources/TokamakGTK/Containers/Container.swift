#if GTK
  /// What holds and places the children of a host.
  protocol Container: AnyObject {
    /// Whether it shows parts of its children's props, such as their titles.
    var readsChildProps: Bool { get }

    func insert(_ child: Peer, before sibling: Peer?)
    /// Keeps the widget in the window throughout, so that it keeps its focus.
    func move(_ child: Peer, before sibling: Peer?)
    func remove(_ child: Peer)
    /// Ends a commit in which its children, or their layouts, have changed.
    func settle()
  }

  /// The children of a `GtkBox`.
  class BoxContainer: Container {
    let widget: GTKWidget
    private let reference: Object
    private var peers: [GTKWidget: Peer] = [:]

    init(_ box: GTKWidget) {
      reference = Object(retaining: box)
      widget = box
    }

    var readsChildProps: Bool { false }

    /// In order. Placeholders that take no room are left out.
    final var children: [Peer] {
      sequence(state: gtk_widget_get_first_child(widget)) {
        (next: inout GTKWidget?) -> GTKWidget? in
        defer { next = next.flatMap(gtk_widget_get_next_sibling) }
        return next
      }.compactMap { peers[$0] }.filter { !$0.isPlaceholder }
    }

    /// The box's own child that stands for `child`.
    func slot(of child: Peer) -> GTKWidget { child.outer }

    func insert(_ child: Peer, before sibling: Peer?) {
      let slot: GTKWidget = slot(of: child)
      peers[slot] = child
      gtk_box_insert_child_after(widget.cast(), slot, predecessor(of: sibling))
    }

    func move(_ child: Peer, before sibling: Peer?) {
      let (slot, previous): (GTKWidget, GTKWidget?) = (slot(of: child), predecessor(of: sibling))
      if previous != slot { gtk_box_reorder_child_after(widget.cast(), slot, previous) }
    }

    func remove(_ child: Peer) {
      let slot: GTKWidget = slot(of: child)
      peers[slot] = nil
      gtk_box_remove(widget.cast(), slot)
    }

    func settle() {}

    private func predecessor(of sibling: Peer?) -> GTKWidget? {
      guard let sibling else { return gtk_widget_get_last_child(widget) }
      return gtk_widget_get_prev_sibling(slot(of: sibling))
    }
  }
#endif
