#if GTK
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
