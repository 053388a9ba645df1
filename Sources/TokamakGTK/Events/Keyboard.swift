#if GTK
  /// A `Shortcut` or a `KeyListener`. Its invisible widget tells where it is.
  final class KeyPeer: Peer {
    fileprivate var shortcut: Shortcut.Props?
    fileprivate var listener: KeyListener.Props?

    init() {
      super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
      gtk_widget_set_visible(widget, 0)
    }

    override var isPlaceholder: Bool { true }

    override func apply(_ node: AnyNode) {
      shortcut = node.withProps(of: Shortcut.self) { props, _ in props }
      listener = node.withProps(of: KeyListener.self) { props, _ in props }
    }

    fileprivate func works(in window: GTKWidget) -> Bool {
      // A canvas keeps each child in a holder that is as invisible as that.
      var parent: GTKWidget? = gtk_widget_get_parent(widget)
      if container is Canvas { parent = parent.flatMap(gtk_widget_get_parent) }
      guard let parent, gtk_widget_get_root(widget) == window.opaque else { return false }
      return gtk_widget_get_mapped(parent) != 0 && gtk_widget_is_sensitive(parent) != 0
    }
  }

  /// Hands the key presses of the windows that a tree is in to its shortcuts and listeners.
  final class Keyboard {
    private let events: EventQueue
    /// In the order in which they were made.
    private var peers: [KeyPeer] = []
    /// The key under which a window notes that it has this keyboard's controllers.
    private let mark: String = "tokamak-keyboard-\(UUID())"

    init(events: EventQueue) { self.events = events }

    func add(_ peer: KeyPeer) { peers.append(peer) }
    func remove(_ peer: KeyPeer) { peers.removeAll { $0 === peer } }

    /// Call it when a commit ends, and when the tree has come into a window.
    func watchWindows() {
      for peer in peers {
        // On the window itself, as that gets the keys when nothing has the focus.
        guard let window = gtk_widget_get_root(peer.widget),
          g_object_get_data(window.cast(), mark) == nil
        else { continue }
        g_object_set_data(window.cast(), mark, window.raw)
        for phase in [GTK_PHASE_CAPTURE, GTK_PHASE_BUBBLE] {
          let controller: OpaquePointer = gtk_event_controller_key_new()
          gtk_event_controller_set_propagation_phase(controller, phase)
          controller.on("key-pressed", self) { keyboard, emission in
            guard
              let press = KeyPress(
                keyval: guint(emission.unsigned(at: 1)), state: emission.flags(at: 3))
            else { return }
            if keyboard.take(press, in: window.cast(), isAhead: phase == GTK_PHASE_CAPTURE) {
              emission.stop()
            }
          }
          gtk_widget_add_controller(window.cast(), controller)
        }
      }
    }

    /// - Parameter isAhead: Whether the focused control has yet to see it.
    private func take(_ press: KeyPress, in window: GTKWidget, isAhead: Bool) -> Bool {
      events.drain()
      let working: [KeyPeer] = peers.reversed().filter { $0.works(in: window) }
      for peer in working where isAhead && peer.listener != nil {
        peer.post { $0.listener?.value(press) }
      }
      guard isAhead == press.isCommand,
        let peer = working.first(where: { $0.shortcut?.keyPress == press })
      else { return false }
      peer.post { $0.shortcut?.action.value(()) }
      return true
    }
  }

  extension KeyPress {
    private static let names: [Int32: String] = [
      GDK_KEY_Return: "Enter", GDK_KEY_KP_Enter: "Enter", GDK_KEY_Escape: "Escape",
      GDK_KEY_Tab: "Tab",
      GDK_KEY_ISO_Left_Tab: "Tab", GDK_KEY_BackSpace: "Backspace", GDK_KEY_Delete: "Delete",
      GDK_KEY_Insert: "Insert", GDK_KEY_Up: "ArrowUp", GDK_KEY_Down: "ArrowDown",
      GDK_KEY_Left: "ArrowLeft",
      GDK_KEY_Right: "ArrowRight", GDK_KEY_Home: "Home", GDK_KEY_End: "End",
      GDK_KEY_Page_Up: "PageUp",
      GDK_KEY_Page_Down: "PageDown",
    ]

    /// Nil for a modifier by itself, and for a key with no name.
    init?(keyval: guint, state: guint) {
      let code: Int32 = Int32(truncatingIfNeeded: keyval)
      let function: String? =
        (GDK_KEY_F1...GDK_KEY_F24).contains(code) ? "F\(code - GDK_KEY_F1 + 1)" : nil
      let character: String? = Unicode.Scalar(gdk_keyval_to_unicode(keyval)).flatMap {
        $0 < " " ? nil : String($0)
      }
      guard let name = Self.names[code] ?? function ?? character else { return nil }
      let masks: [(guint, Modifiers)] = [
        (tokamak_shift_mask, .shift), (tokamak_control_mask, .control), (tokamak_alt_mask, .alt),
        (tokamak_meta_mask, .meta),
      ]
      self.init(Key(name: name), Modifiers(masks.filter { state & $0.0 != 0 }.map(\.1)))
    }
  }
#endif
