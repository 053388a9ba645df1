#if GTK
  /// A widget that sends events.
  class ControlPeer: Peer {
    private var props: (any ControlProps)?
    private var watchesPointer: Bool = false

    final override func applyShared(_ boxed: Any) {
      props = boxed as? any ControlProps
      gtk_widget_set_sensitive(widget, (props?.isEnabled ?? true).gboolean)
      // Most controls never ask for these, and each controller is an object of its own.
      guard !watchesPointer, props?.handlers.keys.contains(where: { $0 != .touchUpInside }) == true
      else { return }
      watchesPointer = true
      watchPointerAndFocus()
    }

    final func send(_ event: Event, in lane: Lane = .immediate) {
      guard !isApplying, props?.handlers(for: event).isEmpty == false else { return }
      post(in: lane) { $0.callHandlers(for: event) }
    }

    fileprivate final func callHandlers(for event: Event) {
      guard let props, props.isEnabled else { return }
      for handler in props.handlers(for: event) { handler.value(()) }
    }

    private func watchPointerAndFocus() {
      let click: OpaquePointer = gtk_gesture_click_new()
      gtk_gesture_single_set_button(click, 0)
      // Ahead of the widget's own gestures, which claim the press.
      gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE)
      click.on("pressed", self) { peer, emission in
        switch Int32(gtk_gesture_single_get_current_button(emission.object(at: 0))) {
        case GDK_BUTTON_SECONDARY:
          peer.send(.contextualMenu)
        case GDK_BUTTON_PRIMARY:
          peer.send(.touchDown)
          if emission.integer(at: 1) > 1 { peer.send(.touchDownRepeat) }
        default:
          break
        }
      }
      let motion: OpaquePointer = gtk_event_controller_motion_new()
      motion.on("enter", self) { peer, _ in peer.send(.hoverEnter, in: .input) }
      motion.on("leave", self) { peer, _ in peer.send(.hoverExit, in: .input) }
      for controller in [click, motion] { gtk_widget_add_controller(widget, controller) }

      guard widget.isInstance(of: gtk_editable_get_type()) else { return }
      let focus: OpaquePointer = gtk_event_controller_focus_new()
      focus.on("enter", self) { peer, _ in peer.send(.editingDidBegin) }
      focus.on("leave", self) { peer, _ in peer.send(.editingDidEnd) }
      gtk_widget_add_controller(widget, focus)
    }
  }

  /// A control with a value.
  class ValuePeer<Value: Equatable>: ControlPeer {
    final let link: ValueLink<Value> = ValueLink()

    final func userChose(_ value: Value, event: Event = .valueChanged, in lane: Lane = .immediate) {
      guard !isApplying else { return }
      link.userChose(value, in: self, lane: lane) { [weak self] in self?.callHandlers(for: event) }
    }
  }
#endif
