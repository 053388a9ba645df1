#if GTK
  /// A bar with the title and a way back, above a `GtkStack` that shows the last child.
  final class NavigationPeer: Peer, Container {
    private let back: GTKWidget = gtk_button_new_from_icon_name("go-previous-symbolic")
    private let titleLabel: GTKWidget = gtk_label_new(nil)
    private var screens: [Peer] = []
    private var props: NavigationController.Props?
    private var shownCount: Int = 0

    init() {
      super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), control: gtk_stack_new())
      let bar: GTKWidget = gtk_center_box_new()
      gtk_widget_add_css_class(bar, "toolbar")
      gtk_widget_set_size_request(bar, -1, 46)
      gtk_widget_set_tooltip_text(back, "Back")
      gtk_label_set_ellipsize(titleLabel.opaque, PANGO_ELLIPSIZE_END)
      gtk_center_box_set_start_widget(bar.opaque, back)
      gtk_center_box_set_center_widget(bar.opaque, titleLabel)
      gtk_widget_set_vexpand(control, 1)
      for part in [bar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), control] {
        gtk_box_append(widget.cast(), part)
      }
      back.on("clicked", self) { peer, _ in peer.host?.post(.pop) }
    }

    override var fillsItsParent: Bool { true }

    override func apply(_ node: AnyNode) {
      node.withProps(of: NavigationController.self) { new, _ in props = new }
      settle()
    }

    var readsChildProps: Bool { true }

    func insert(_ child: Peer, before sibling: Peer?) {
      screens.place(child, before: sibling)
      gtk_stack_add_child(control.opaque, child.outer)
    }

    func move(_ child: Peer, before sibling: Peer?) { screens.place(child, before: sibling) }

    func remove(_ child: Peer) {
      screens.removeAll { $0 === child }
      gtk_stack_remove(control.opaque, child.outer)
    }

    func settle() {
      let shown: [Peer] = screens.filter { gtk_widget_get_visible($0.widget) != 0 }
      // A popped screen is gone at once, so only a push can slide.
      let slides: Bool = props?.pushAnimated == true && shown.count > shownCount
      shownCount = shown.count
      gtk_stack_set_transition_type(
        control.opaque,
        slides ? GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT : GTK_STACK_TRANSITION_TYPE_NONE)
      if let top = shown.last { gtk_stack_set_visible_child(control.opaque, top.outer) }
      gtk_widget_set_visible(back, (shown.count > 1).gboolean)

      let item: NavigationItem.Props? = (shown.last as? ScreenPeer)?.props
      let isLarge: Bool =
        item?.titleMode == .large
        || (item?.titleMode != .standard && props?.prefersLargeTitles == true)
      gtk_label_set_text(titleLabel.opaque, item?.title ?? "")
      gtk_widget_remove_css_class(titleLabel, isLarge ? "heading" : "title-2")
      gtk_widget_add_css_class(titleLabel, isLarge ? "title-2" : "heading")
    }
  }

  final class ScreenPeer: CanvasPeer {
    private(set) var props: NavigationItem.Props?

    override func apply(_ node: AnyNode) {
      node.withProps(of: NavigationItem.self) { new, _ in props = new }
    }
  }

  extension Array where Element == Peer {
    /// Inserts or moves `child`, and gives its new index.
    @discardableResult
    mutating func place(_ child: Peer, before sibling: Peer?) -> Int {
      removeAll { $0 === child }
      let index: Int = firstIndex { $0 === sibling } ?? count
      insert(child, at: index)
      return index
    }
  }
#endif
