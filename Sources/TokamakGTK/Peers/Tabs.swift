#if GTK
  /// A `GtkNotebook`.
  final class TabsPeer: Peer, Container {
    private var pages: [Peer] = []
    private var selection: State<Int>?
    /// Adding and removing pages switches them too, which is not the user's doing.
    private var isRearranging: Bool = false

    init() {
      super.init(gtk_notebook_new())
      gtk_notebook_set_scrollable(widget.opaque, 1)
      widget.on("switch-page", self) { peer, emission in
        guard !peer.isApplying, !peer.isRearranging else { return }
        peer.host?.post(.setValue(emission.unsigned(at: 2)))
        peer.events?.afterwards { [weak peer] in peer?.reapply() }
      }
    }

    override var fillsItsParent: Bool { true }

    override func apply(_ node: AnyNode) {
      node.withProps(of: TabPresenter.self) { props, _ in selection = props.selectedIndex }
      showSelection()
    }

    override func tearDown() { selection = nil }

    var readsChildProps: Bool { false }

    func insert(_ child: Peer, before sibling: Peer?) {
      isRearranging = true
      let index: Int32 = Int32(pages.place(child, before: sibling))
      gtk_notebook_insert_page(widget.opaque, child.outer, nil, index)
      // GTK 4.8 never releases a tab that is passed along with its page.
      gtk_notebook_set_tab_label(widget.opaque, child.outer, (child as? TabPeer)?.tab.cast())
    }

    func move(_ child: Peer, before sibling: Peer?) {
      isRearranging = true
      gtk_notebook_reorder_child(
        widget.opaque, child.outer, Int32(pages.place(child, before: sibling)))
    }

    func remove(_ child: Peer) {
      isRearranging = true
      pages.removeAll { $0 === child }
      gtk_notebook_remove_page(widget.opaque, gtk_notebook_page_num(widget.opaque, child.outer))
    }

    func settle() {
      showSelection()
      isRearranging = false
    }

    private func showSelection() {
      if let index = selection?.value, pages.indices.contains(index) {
        gtk_notebook_set_current_page(widget.opaque, Int32(index))
      }
      host?.chosenTab = max(Int(gtk_notebook_get_current_page(widget.opaque)), 0)
    }
  }

  /// A page, and the tab that stands for it.
  final class TabPeer: CanvasPeer {
    let tab: Object = Object(new: gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6))
    private let icon: GTKWidget = gtk_image_new()
    private let titleLabel: GTKWidget = gtk_label_new(nil)
    private let badge: GTKWidget = gtk_label_new(nil)
    private var badgeCSS: StyleSheet = StyleSheet()
    private var image: Image?

    init() {
      super.init(fills: true)
      for part in [icon, titleLabel, badge] { gtk_box_append(tab.cast(), part) }
      gtk_widget_set_valign(badge, GTK_ALIGN_CENTER)
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: TabItem.self) { props, _ in
        gtk_label_set_text(titleLabel.opaque, props.title ?? "")
        gtk_label_set_text(badge.opaque, props.badgeValue ?? "")
        gtk_widget_set_visible(badge, (props.badgeValue != nil).gboolean)
        let color: Color = props.badgeColor ?? 0xC92A2A
        badgeCSS.set(
          ["background: \(color.css()); color: white; border-radius: 9px; padding: 0 6px"],
          on: badge)
        gtk_widget_set_visible(icon, (props.image != nil).gboolean)
        guard image != props.image else { return }
        image = props.image
        withExtendedLifetime(image?.texture) {
          gtk_image_set_from_paintable(icon.opaque, $0?.opaque)
        }
      }
    }
  }
#endif
