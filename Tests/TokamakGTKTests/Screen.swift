#if GTK
  import Testing
  import TokamakTestSupport

  @testable import TokamakGTK

  /// A real window, driven through the X server as a user would drive it.
  @MainActor
  final class Screen {
    let window: GTKWindow
    let title = UUID().uuidString
    private(set) var root: Root<GTKRenderer>?

    init(_ node: AnyNode? = nil, size: Size = Size(width: 400, height: 300)) throws {
      window = try GTKWindow(title: title, size: size)
      guard let node else { return }
      root = Root(renderer: window.renderer, scheduler: GLibScheduler())
      try render(node)
    }

    func render(_ node: AnyNode) throws {
      root?.render(node)
      try root?.flush()
      try waitForFrame()
    }

    /// Runs the main loop until `condition` holds. The limit only turns a hang into a failure.
    func wait(at location: SourceLocation = #_sourceLocation, until condition: () -> Bool) throws {
      let deadline = Date(timeIntervalSinceNow: 20)
      let heartbeat = g_timeout_add(50, { _ in 1 }, nil)
      defer { g_source_remove(heartbeat) }
      while !condition() {
        try #require(Date() < deadline, "It never happened.", sourceLocation: location)
        g_main_context_iteration(nil, 1)
      }
    }

    /// After two frames, all that was changed before has been laid out.
    func waitForFrame() throws {
      try wait { gtk_widget_get_mapped(window.widget) != 0 }
      let clock = gtk_widget_get_frame_clock(window.widget)
      let start = gdk_frame_clock_get_frame_counter(clock)
      try wait {
        gtk_widget_queue_draw(window.widget)
        return gdk_frame_clock_get_frame_counter(clock) >= start + 2
      }
    }

    func widgets(under top: GTKWidget? = nil) -> [GTKWidget] {
      var (found, child) = (
        [GTKWidget](),
        gtk_widget_get_first_child(top ?? gtk_widget_get_first_child(window.renderer.widget))
      )
      while let current = child {
        // GTK lends its one tooltip to whichever window the pointer is over.
        if String(cString: g_type_name_from_instance(current.cast())) != "GtkTooltipWindow" {
          found += [current] + widgets(under: current)
        }
        child = gtk_widget_get_next_sibling(current)
      }
      return found
    }

    func all(_ type: GType) -> [GTKWidget] { widgets().filter { $0.isInstance(of: type) } }

    func named(_ name: String) throws -> GTKWidget {
      try #require(widgets().first { String(cString: gtk_widget_get_name($0)) == name })
    }

    /// The texts of the labels that show.
    var texts: [String] {
      all(gtk_label_get_type()).filter { gtk_widget_get_mapped($0) != 0 }
        .map { String(cString: gtk_label_get_text($0.opaque)) }.filter { !$0.isEmpty }
    }

    func frame(of widget: GTKWidget) -> [Int] {
      var bounds = graphene_rect_t()
      _ = gtk_widget_compute_bounds(widget, window.widget, &bounds)
      return [bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height].map {
        Int($0)
      }
    }

    func click(_ widget: GTKWidget, button: Int = 1) throws {
      try waitForFrame()
      let box = frame(of: widget)
      try xdotool(
        "search", "--name", title, "windowfocus", "mousemove", "--window", "%1",
        "\(box[0] + box[2] / 2)", "\(box[1] + box[3] / 2)", "click", "--window", "0", "\(button)")
    }

    func click(_ text: String) throws {
      try click(
        try #require(
          all(gtk_label_get_type()).first {
            gtk_widget_get_mapped($0) != 0 && String(cString: gtk_label_get_text($0.opaque)) == text
          }))
    }

    /// Presses keys as fast as the X server takes them, and waits until all have had their effect.
    func keys(_ names: String, in window: String? = nil) throws {
      try xdotool(
        [
          "search", "--name", window ?? title, "windowfocus", "key", "--window", "0", "--delay",
          "0",
        ]
          + names.split(separator: " ").map(String.init))
      gdk_display_sync(gdk_display_get_default())
      try waitForFrame()
      while g_main_context_iteration(nil, 0) != 0 {}
    }

    var entries: [String] {
      all(gtk_entry_get_type()).map { String(cString: gtk_editable_get_text($0.opaque)) }
    }

    var scroll: UnsafeMutablePointer<GtkAdjustment> {
      gtk_scrolled_window_get_vadjustment(all(gtk_scrolled_window_get_type())[0].opaque)
    }

    func xdotool(_ arguments: String...) throws { try xdotool(arguments) }

    private func xdotool(_ arguments: [String]) throws {
      let (process, ended) = (Process(), EventLog())
      process.executableURL = URL(filePath: "/usr/bin/xdotool")
      process.arguments = arguments
      process.terminationHandler = { ended.add("\($0.terminationStatus)") }
      try process.run()
      var status = ""
      try wait {
        status = ended.take()
        return !status.isEmpty
      }
      try #require(status == "0")
    }
  }

  func named(_ identifier: String, _ constraints: Constraint...) -> Style {
    let accessibility = Accessibility(identifier: identifier)
    return constraints.isEmpty
      ? Style(accessibility: accessibility) : Style(constraints, accessibility: accessibility)
  }

  /// All GTK tests share one display and one main loop.
  @MainActor @Suite(.serialized) struct GTKTests {}
#endif
