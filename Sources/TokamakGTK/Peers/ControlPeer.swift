#if GTK
  /// A widget that sends events.
  class ControlPeer: Peer {
    private var props: (any ControlProps)?
    private var watchesPointer: Bool = false

    override func apply(_ node: AnyNode) {
      props = node.props.value as? any ControlProps
      gtk_widget_set_sensitive(widget, (props?.isEnabled ?? true).gboolean)
      // Most controls never ask for these, and each controller is an object of its own.
      guard !watchesPointer, props?.handlers.keys.contains(where: { $0 != .touchUpInside }) == true
      else { return }
      watchesPointer = true
      watchPointerAndFocus()
    }

    final func send(_ event: Event, in lane: Lane = .immediate) {
      guard !isApplying, let props else { return }
      withLane(lane) { for handler in props.handlers(for: event) { handler.value(()) } }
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

  /// Keeps a widget's value and its props from chasing each other.
  ///
  /// Behind a relay, the props that answer one keystroke can arrive after the next. Applying them
  /// would undo that keystroke, so an answer to anything but the latest change is passed over.
  struct ValueLink<Value: Equatable> {
    private static var mostUnanswered: Int { 64 }

    private var handler: Handler<Value>?
    private var lastProps: Value?
    private var unanswered: [Value] = []

    /// - Returns: The value to put in the widget, if there is one.
    mutating func take(_ props: some ValueControlProps<Value>) -> Value? {
      handler = props.valueHandler
      guard lastProps != props.value else { return nil }
      lastProps = props.value
      unanswered.removeFirst(
        unanswered.lastIndex(of: props.value).map { $0 + 1 } ?? unanswered.count)
      return unanswered.isEmpty ? props.value : nil
    }

    /// Notes a change by the user.
    ///
    /// - Returns: What tells the props' handler, to be called once this value is no longer in use.
    mutating func changed(to value: Value) -> () -> Void {
      unanswered = unanswered.suffix(Self.mostUnanswered) + [value]
      return { [handler] in handler?.value(value) }
    }
  }

  /// A control with a value.
  class ValuePeer<Value: Equatable>: ControlPeer {
    final var link: ValueLink<Value> = ValueLink()

    final func userChose(_ value: Value, event: Event = .valueChanged, in lane: Lane = .immediate) {
      guard !isApplying else { return }
      let notify: () -> Void = link.changed(to: value)
      withLane(lane) {
        notify()
        send(event, in: lane)
      }
    }
  }
#endif
