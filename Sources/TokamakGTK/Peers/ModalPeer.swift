#if GTK
  /// A modal window.
  final class ModalPeer: PlaceholderPeer {
    private let window: Object = Object(retaining: gtk_window_new())
    private let canvas: Canvas = Canvas(fills: true)
    private var coversParent: Bool = false

    init() {
      super.init(control: window.cast())
      gtk_window_set_child(window.cast(), canvas.frame)
      gtk_window_set_title(window.cast(), "")
      gtk_window_set_modal(window.cast(), 1)
      // State decides when it goes away.
      gtk_window_set_deletable(window.cast(), 0)
      window.on("close-request", self) { _, emission in emission.stop() }
    }

    override func makeContent() -> any Container { canvas }

    override func apply(_ node: AnyNode) {
      node.withProps(of: ModalPresenter.self) { props, _ in
        coversParent = ![nil, .pageSheet, .formSheet, .popover].contains(props.presentationStyle)
      }
    }

    override func tearDown() { gtk_window_destroy(window.cast()) }

    func show(over parent: GTKWidget) {
      guard gtk_widget_get_visible(control) == 0 else { return }
      gtk_window_set_transient_for(window.cast(), parent.cast())
      gtk_window_set_default_size(
        window.cast(), coversParent ? gtk_widget_get_width(parent) : 320,
        coversParent ? gtk_widget_get_height(parent) : 120)
      gtk_window_present(window.cast())
    }
  }
#endif
