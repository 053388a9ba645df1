#if GTK
  import TokamakKit

  /// Ties a surface to the windows that it is in: their keys, their focus and their frames.
  final class Windows {
    private let surface: Surface<Peer>
    /// The GObject data key under which a widget holds the handle of its host, and a window is
    /// marked as watched.
    private let key: String = "tokamak-\(UUID())"
    private var shownModals: [MountedHost<Peer>] = []
    /// Whether the focus has moved since the last frame. A new widget has no place until then.
    private var hasFocusMoved: Bool = false

    init(of surface: Surface<Peer>) {
      self.surface = surface
      drainBeforeInput(to: surface.root.peer.widget)
    }

    /// Lets the host be found from its widgets.
    func mark(_ host: MountedHost<Peer>) {
      g_object_set_data(
        host.peer.widget.cast(), key, gpointer(bitPattern: UInt(host.handle.rawValue)))
    }

    /// Shows the modals that are open. Call it when a commit ends.
    func followSurface() {
      var parent: GTKWidget? = window(of: surface.root.peer.widget)
      let open: [MountedHost<Peer>] = parent == nil ? [] : surface.openModals
      if let parent { watch(parent) }
      for modal in shownModals.reversed() where !open.contains(where: { $0 === modal }) {
        gtk_widget_set_visible(modal.peer.control, 0)
      }
      shownModals = open
      for modal in open {
        if watch(modal.peer.control) { drainBeforeInput(to: modal.peer.control) }
        (modal.peer as? ModalPeer)?.show(over: parent!)
        parent = modal.peer.control
      }
    }

    /// Gives the focus to a host, or to the first control in it.
    func focus(_ host: MountedHost<Peer>) -> MountedHost<Peer>? {
      // Among a user's own widgets the tree may be out of sight, where GTK would still give it the focus.
      guard let front,
        !shownModals.isEmpty || gtk_widget_get_mapped(front) == 0
          || gtk_widget_get_mapped(surface.root.peer.widget) != 0
      else { return nil }
      if host === surface.root || host.peer is ModalPeer {
        // The window may be the user's own, with the focus on a widget of theirs.
        if gtk_root_get_focus(front.opaque) == nil {
          gtk_widget_child_focus(host.peer.control, GTK_DIR_TAB_FORWARD)
        }
        return focusedHost
      }
      let hasIt: Bool =
        focusedHost === host || host.peer.widget.focusInside != nil
        || gtk_widget_grab_focus(host.peer.control) != 0
        || gtk_widget_child_focus(host.peer.control, GTK_DIR_TAB_FORWARD) != 0
      return hasIt ? focusedHost : nil
    }

    private var front: GTKWidget? {
      shownModals.last?.peer.control ?? window(of: surface.root.peer.widget)
    }

    private var focusedHost: MountedHost<Peer>? {
      guard let focus = front.flatMap({ gtk_root_get_focus($0.opaque) }) else { return nil }
      // A list's row is around the widget of its cell.
      let start: GTKWidget =
        focus.isInstance(of: gtk_list_box_row_get_type())
          || focus.isInstance(of: gtk_flow_box_child_get_type())
        ? gtk_widget_get_first_child(focus) ?? focus : focus
      let handle: gpointer? = start.selfAndAncestors.lazy
        .compactMap { [key] in g_object_get_data($0.cast(), key) }.first { $0 != self.front?.raw }
      return handle.flatMap { surface[HostHandle(rawValue: UInt64(UInt(bitPattern: $0)))] }
    }

    private func window(of widget: GTKWidget) -> GTKWidget? { gtk_widget_get_root(widget)?.cast() }

    /// - Returns: False if it is watched already.
    @discardableResult
    private func watch(_ window: GTKWidget) -> Bool {
      guard g_object_get_data(window.cast(), key) == nil else { return false }
      g_object_set_data(window.cast(), key, window.raw)
      // On the window itself, as that gets the keys when nothing has the focus.
      for phase in [GTK_PHASE_CAPTURE, GTK_PHASE_BUBBLE] {
        let controller: OpaquePointer = gtk_event_controller_key_new()
        gtk_event_controller_set_propagation_phase(controller, phase)
        controller.on("key-pressed", self) { windows, emission in
          let press: KeyPress? = KeyPress(
            keyval: guint(emission.unsigned(at: 1)), state: emission.flags(at: 3))
          if let press, windows.take(press, in: window, isAhead: phase == GTK_PHASE_CAPTURE) {
            emission.stop()
          }
        }
        gtk_widget_add_controller(window, controller)
      }
      window.on("notify::focus-widget", self) { windows, _ in
        guard window == windows.front else { return }
        windows.hasFocusMoved = true
        gtk_widget_queue_draw(window)
        windows.surface.noteFocus(on: windows.focusedHost)
      }
      window.on("realize", self) { windows, _ in windows.watchFrames(of: window) }
      watchFrames(of: window)
      return true
    }

    /// - Parameter isAhead: Whether the focused control has yet to see it.
    private func take(_ press: KeyPress, in window: GTKWidget, isAhead: Bool) -> Bool {
      surface.events.drain()
      // Among a user's own widgets, the whole tree may be out of sight.
      let top: GTKWidget = surface.root.peer.widget
      guard window == front, gtk_widget_get_mapped(top) != 0, gtk_widget_is_sensitive(top) != 0
      else { return false }
      return isAhead ? surface.keyWillReachControl(press) : surface.keyDidPassControl(press)
    }

    private func watchFrames(of window: GTKWidget) {
      gtk_widget_get_frame_clock(window)?.on("after-paint", self) { windows, _ in
        windows.reportSizes()
        if window == windows.front { windows.revealFocus() }
      }
    }

    private func reportSizes() {
      for host in surface.measuredHosts where gtk_widget_get_mapped(host.peer.widget) != 0 {
        host.style?.extent?.report(
          Size(
            width: Double(gtk_widget_get_allocated_width(host.peer.widget)),
            height: Double(gtk_widget_get_allocated_height(host.peer.widget))))
      }
    }

    private func revealFocus() {
      guard hasFocusMoved, let focus = front.flatMap({ gtk_root_get_focus($0.opaque) }),
        let host = surface.focused
      else { return }
      hasFocusMoved = false
      for around in host.selfAndAncestors.dropFirst() {
        (around.peer as? ScrollPeer)?.reveal(focus)
      }
    }

    /// When a frame begins, GTK emits all the input that it holds in one go, with no turn of the loop
    /// in between.
    private func drainBeforeInput(to widget: GTKWidget) {
      let controller: OpaquePointer = gtk_event_controller_legacy_new()
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
      controller.on("event", surface.events) { events, _ in events.drain() }
      gtk_widget_add_controller(widget, controller)
    }
  }

  extension GTKWidget {
    fileprivate var selfAndAncestors: some Sequence<GTKWidget> {
      sequence(first: self) { gtk_widget_get_parent($0) }
    }

    /// The widget that has the focus, if it is this one or in it.
    var focusInside: GTKWidget? {
      gtk_widget_get_root(self).flatMap(gtk_root_get_focus).flatMap {
        $0 == self || gtk_widget_is_ancestor($0, self) != 0 ? $0 : nil
      }
    }

    /// For a widget that is about to be removed. GTK would move the focus only at the next frame,
    /// and lose the keys until then.
    func passFocusOutwards() {
      guard focusInside != nil else { return }
      gtk_root_set_focus(
        gtk_widget_get_root(self),
        selfAndAncestors.dropFirst().first { gtk_widget_get_focusable($0) != 0 })
    }
  }
#endif
