#if GTK
  import TokamakKit

  /// A widget that sends events.
  class ControlPeer: Peer {
    private var watchesPointer: Bool = false

    private var props: (any ControlProps)? { host?.props((any ControlProps).self) }

    final override func applyShared() {
      let props: (any ControlProps)? = props
      gtk_widget_set_sensitive(widget, (props?.isEnabled ?? true).gboolean)
      // Most controls never ask for these, and each controller is an object of its own.
      guard !watchesPointer, props?.handlers.keys.contains(where: { $0 != .touchUpInside }) == true
      else { return }
      watchesPointer = true
      watchPointer()
    }

    final func send(_ event: Event, in lane: Lane = .immediate) {
      guard !isApplying, props?.handlers(for: event).isEmpty == false else { return }
      host?.post(.send(event), in: lane)
    }

    private func watchPointer() {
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
    }
  }

  /// A control with a value.
  class ValuePeer<Value: Equatable>: ControlPeer {
    final let controlled: ControlledValue<Value> = ControlledValue()

    final func userChose(_ value: Value, in lane: Lane = .immediate) {
      noteEdit(to: value, of: controlled, in: lane)
    }
  }

  extension Peer {
    func noteEdit<Value>(to value: Value, of controlled: ControlledValue<Value>, in lane: Lane) {
      guard !isApplying, let host else { return }
      controlled.noteEdit(to: value, of: host, in: lane) { [weak self] in self?.reapply() }
    }
  }
#endif
