#if GTK
  /// The children of a `StackView`.
  final class Stack: BoxContainer {
    private var props: StackView.Props = StackView.Props()

    init() { super.init(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)) }

    func apply(_ new: StackView.Props) {
      guard new != props else { return }
      props = new
      gtk_orientable_set_orientation(
        widget.opaque,
        new.axis == .horizontal ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL)
      gtk_box_set_spacing(widget.cast(), new.spacing.pixels)
      gtk_box_set_homogeneous(widget.cast(), (new.distribution == .fillEqually).gboolean)
      alignAll()
    }

    override func insert(_ child: Peer, before sibling: Peer?) {
      super.insert(child, before: sibling)
      realign(child)
    }

    func realign(_ child: Peer) { align(child, along: GTK_ALIGN_FILL) }

    /// Only equal spacing depends on a child's position, so the others need no pass over all.
    override func settle() {
      if props.distribution == .equalSpacing { alignAll() }
    }

    private func alignAll() {
      let all: [Peer] = children
      for child in all {
        let spread: GtkAlign =
          child === all.first
          ? GTK_ALIGN_START : child === all.last ? GTK_ALIGN_END : GTK_ALIGN_CENTER
        align(child, along: props.distribution == .equalSpacing ? spread : GTK_ALIGN_FILL)
      }
    }

    private func align(_ child: Peer, along: GtkAlign) {
      var (main, cross): (GtkAlign, GtkAlign) = (along, GTK_ALIGN_FILL)
      switch props.alignment {
      case .fill: cross = child.keepsItsSize ? GTK_ALIGN_START : GTK_ALIGN_FILL
      case .center: cross = GTK_ALIGN_CENTER
      case .leading, .top: cross = GTK_ALIGN_START
      case .trailing, .bottom: cross = GTK_ALIGN_END
      }
      if child.keepsItsSize, main == GTK_ALIGN_FILL { main = GTK_ALIGN_START }
      let isRow: Bool = props.axis == .horizontal
      gtk_widget_set_halign(child.outer, isRow ? main : cross)
      gtk_widget_set_valign(child.outer, isRow ? cross : main)

      for axis in [StackView.Props.Axis.horizontal, .vertical] {
        let isShared: Bool = axis == props.axis && props.distribution != .fill
        let expands: Bool? = isShared ? true : child.host?.ownClaim(along: axis)
        // A nested stack is left to GTK, which expands it if one of its own children does.
        if axis == .horizontal {
          gtk_widget_set_hexpand(child.outer, (expands == true).gboolean)
          gtk_widget_set_hexpand_set(child.outer, (expands != nil).gboolean)
        } else {
          gtk_widget_set_vexpand(child.outer, (expands == true).gboolean)
          gtk_widget_set_vexpand_set(child.outer, (expands != nil).gboolean)
        }
      }
    }
  }
#endif
