#if GTK
  /// A modal window. In its parent it leaves an invisible placeholder, which tells it whether it is
  /// attached, and to which window.
  final class ModalPeer: Peer {
    private let window: Object = Object(retaining: gtk_window_new())
    private let canvas: Canvas = Canvas(fills: true)
    private var coversParent: Bool = false

    init() {
      super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), control: window.cast())
      gtk_widget_set_visible(widget, 0)
      gtk_window_set_child(window.cast(), canvas.frame)
      gtk_window_set_title(window.cast(), "")
      gtk_window_set_modal(window.cast(), 1)
      // State decides when it goes away.
      gtk_window_set_deletable(window.cast(), 0)
      window.on("close-request", self) { _, emission in emission.stop() }
    }

    override var isPlaceholder: Bool { true }

    override func makeContent() -> any Container { canvas }

    override func apply(_ node: AnyNode) {
      node.withProps(of: ModalPresenter.self) { props, _ in
        coversParent = ![nil, .pageSheet, .formSheet, .popover].contains(props.presentationStyle)
      }
    }

    override func tearDown() { gtk_window_destroy(window.cast()) }

    /// A modal window that is hidden hides those inside it. A user's own may not be shown yet.
    private func isShown(_ parent: OpaquePointer) -> Bool {
      gtk_widget_get_visible(parent.cast()) != 0 || gtk_window_get_modal(parent.cast()) == 0
    }

    func followPlaceholder() {
      guard let parent = gtk_widget_get_root(widget), isShown(parent) else {
        return gtk_widget_set_visible(control, 0)
      }
      guard gtk_widget_get_visible(control) == 0 else { return }
      gtk_window_set_transient_for(window.cast(), parent.cast())
      gtk_window_set_default_size(
        window.cast(), coversParent ? gtk_widget_get_width(parent.cast()) : 320,
        coversParent ? gtk_widget_get_height(parent.cast()) : 120)
      gtk_window_present(window.cast())
    }
  }
#endif
