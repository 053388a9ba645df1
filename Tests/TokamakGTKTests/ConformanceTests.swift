#if GTK
  import Testing
  import TokamakConformance

  @testable import TokamakGTK

  @MainActor private struct GTKDriver: ConformanceDriver {
    let screen: Screen

    func show(_ node: AnyNode) throws { try screen.render(node) }

    func read() -> [String] {
      shown.compactMap {
        $0.isInstance(of: gtk_entry_get_type())
          ? gtk_editable_get_text($0.opaque)
          : $0.isInstance(of: gtk_label_get_type()) ? gtk_label_get_text($0.opaque) : nil
      }.map { String(cString: $0) }
    }

    func press(_ titles: [String]) throws {
      let buttons = try titles.map { title in
        let label = shown.first {
          $0.isInstance(of: gtk_label_get_type())
            && String(cString: gtk_label_get_text($0.opaque)) == title
        }
        return try #require(label.flatMap { gtk_widget_get_ancestor($0, gtk_button_get_type()) })
      }
      for button in buttons {
        var instance = GValue()
        g_value_init_from_instance(&instance, button)
        g_signal_emitv(&instance, g_signal_lookup("clicked", gtk_button_get_type()), 0, nil)
        g_value_unset(&instance)
      }
      try screen.waitForFrame()
    }

    func type(_ keys: [KeyPress]) throws {
      let names: [KeyPress.Key: String] = [.enter: "Return", .backspace: "BackSpace"]
      let modifiers: [(KeyPress.Modifiers, String)] = [
        (.shift, "shift"), (.control, "ctrl"), (.alt, "alt"),
      ]
      let chords = keys.map { press in
        (modifiers.filter { press.modifiers.contains($0.0) }.map(\.1) + [
          names[press.key] ?? press.key.name
        ])
        .joined(separator: "+")
      }
      // With no window manager, nothing gives a new window the keyboard.
      let title = modals.isEmpty ? screen.title : UUID().uuidString
      if let modal = modals.last {
        gtk_window_set_title(modal.cast(), title)
        try screen.wait { gtk_widget_get_mapped(modal) != 0 }
        gdk_display_sync(gdk_display_get_default())
      }
      try screen.keys(chords.joined(separator: " "), in: title)
    }

    private var modals: [GTKWidget] {
      let all = gtk_window_get_toplevels()
      return (0..<g_list_model_get_n_items(all)).map {
        Object(new: OpaquePointer(g_list_model_get_item(all, $0))).cast()
      }.filter {
        gtk_window_get_transient_for($0.cast()) == screen.window.widget.cast()
          && gtk_widget_get_visible($0) != 0
      }
    }

    private var shown: [GTKWidget] {
      (screen.widgets() + modals.flatMap(screen.widgets)).filter { gtk_widget_get_mapped($0) != 0 }
    }
  }

  extension GTKTests {
    @Test(arguments: ConformanceCheck.all) func gtkConforms(_ check: ConformanceCheck) async throws
    {
      let screen = try Screen(Null.node())
      let result = await check.run(on: GTKDriver(screen: screen))
      #expect(result == .passed)
      screen.root?.unmount()
    }
  }
#endif
