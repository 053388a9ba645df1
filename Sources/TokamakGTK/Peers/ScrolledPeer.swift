#if GTK
  /// A widget in a scrolled window.
  class ScrolledPeer: Peer {
    private var padding: String?
    /// The scroll controllers that are switched off, with their phases.
    private var muted: [(controller: Object, phase: GtkPropagationPhase)] = []

    init(around content: GTKWidget, control: GTKWidget? = nil) {
      super.init(gtk_scrolled_window_new(), control: control ?? content)
      gtk_scrolled_window_set_child(widget.opaque, content)
    }

    override var extraCSS: [String?] { [padding] }

    func apply(_ given: ScrollOptions?) {
      let options: ScrollOptions = given ?? ScrollOptions()
      func policy(_ showsBar: Bool) -> GtkPolicyType {
        !options.isScrollEnabled
          ? GTK_POLICY_NEVER : showsBar ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL
      }
      gtk_scrolled_window_set_policy(
        widget.opaque, policy(options.showsHorizontalScrollIndicator),
        policy(options.showsVerticalScrollIndicator))
      if options.isScrollEnabled != muted.isEmpty { toggleWheel() }
      let inset: ScrollOptions.EdgeInsets = options.contentInset
      let sides: [String] = [inset.top, inset.right, inset.bottom, inset.left].map {
        "\($0.pixels)px"
      }
      padding = inset == .init() ? nil : "padding: \(sides.joined(separator: " "))"
    }

    /// GTK 4.8 swallows the wheel also where it cannot scroll, and a view around this one would
    /// stand still.
    private func toggleWheel() {
      guard muted.isEmpty else {
        for (controller, phase) in muted {
          gtk_event_controller_set_propagation_phase(controller.opaque, phase)
        }
        muted = []
        return
      }
      let all: Object = Object(new: gtk_widget_observe_controllers(widget))
      muted = (0..<g_list_model_get_n_items(all.opaque))
        .map { Object(new: OpaquePointer(g_list_model_get_item(all.opaque, $0))) }
        .filter { $0.isInstance(of: gtk_event_controller_scroll_get_type()) }
        .map { ($0, gtk_event_controller_get_propagation_phase($0.opaque)) }
      for (controller, _) in muted {
        gtk_event_controller_set_propagation_phase(controller.opaque, GTK_PHASE_NONE)
      }
    }
  }
#endif
