#if GTK
  /// Ties one host's `Focus` to its widget.
  final class FocusLink {
    private unowned let peer: Peer
    private var focus: Focus?
    private var isFocused: Bool = false

    init(_ peer: Peer) {
      self.peer = peer
      let controller: OpaquePointer = gtk_event_controller_focus_new()
      controller.on("enter", self) { link, _ in link.report(isFocused: true) }
      controller.on("leave", self) { link, _ in link.report(isFocused: false) }
      gtk_widget_add_controller(peer.widget, controller)
    }

    /// Call it after each update. It cannot tell another focus from a later value of the same, and
    /// for that the two reports cancel out.
    func adopt(_ new: Focus?) {
      guard new != focus else { return }
      let old: Focus? = focus
      (focus, isFocused) = (new, peer.widget.holdsFocus)
      guard isFocused else { return }
      peer.events?.post(in: .immediate) {
        old?.report(isFocused: false)
        new?.report(isFocused: true)
      }
    }

    /// - Returns: False if it is requested, and the widget cannot take it yet.
    func grabIfRequested() -> Bool {
      guard peer.isMounted, peer.style?.focus?.isRequested == true else { return true }
      guard let window = gtk_widget_get_root(peer.widget), canShow(in: window.cast()) else {
        return false
      }
      guard peer.widget.holdsFocus || gtk_widget_grab_focus(peer.control) != 0 else { return false }
      report(isFocused: true)
      return true
    }

    func tearDown() { if isFocused { report(isFocused: false) } }

    /// GTK would give the focus to a widget on a tab that is not selected.
    private func canShow(in window: GTKWidget) -> Bool {
      gtk_widget_get_mapped(window) == 0
        ? gtk_widget_get_visible(peer.widget) != 0 : gtk_widget_get_mapped(peer.widget) != 0
    }

    private func report(isFocused: Bool) {
      self.isFocused = isFocused
      // Not through the peer, as it is also for one that has gone.
      if let focus {
        peer.events?.post(in: .immediate) { focus.report(isFocused: isFocused) }
      }
    }
  }

  extension GTKWidget {
    fileprivate var holdsFocus: Bool {
      guard let current = gtk_widget_get_root(self).flatMap(gtk_root_get_focus) else {
        return false
      }
      return current == self || gtk_widget_is_ancestor(current, self) != 0
    }

    /// For a widget that is about to be removed. GTK would move the focus only at the next frame,
    /// and lose the keys until then.
    func passFocusOutwards() {
      guard holdsFocus else { return }
      let around: some Sequence<GTKWidget> = sequence(first: self) { gtk_widget_get_parent($0) }
        .dropFirst()
      gtk_root_set_focus(
        gtk_widget_get_root(self), around.first { gtk_widget_get_focusable($0) != 0 })
    }
  }
#endif
