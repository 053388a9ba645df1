#if GTK
  @_exported import CGTK
  @_exported import Tokamak

  /// Opens a window on `node`, and returns when the user closes it. Call it on the main thread.
  ///
  /// - Throws: If there is no display.
  @available(*, noasync, message: "It runs the main loop itself; call it from synchronous code.")
  public func runWindow(
    _ node: AnyNode, title: String, size: Size = Size(width: 640, height: 480)
  ) throws {
    let window: GTKWindow = try GTKWindow(title: title, size: size)
    let root: Root = Root(renderer: window.renderer, scheduler: GLibScheduler())
    root.render(node)
    window.run()
    root.unmount()
  }

  /// A top-level window, with a renderer for a root of your own. Use it on the main thread.
  public final class GTKWindow {
    private struct NoDisplay: Error, CustomStringConvertible {
      var description: String {
        let variables: [String] = ["DISPLAY", "WAYLAND_DISPLAY"].map {
          "\($0) is \(ProcessInfo.processInfo.environment[$0].map { "'\($0)'" } ?? "not set")"
        }
        return """
          GTK cannot open a display: \(variables.joined(separator: " and ")). \
          Run the program in a desktop session, or under xvfb-run.
          """
      }
    }

    /// Fills the window. It can serve one root.
    public let renderer: GTKRenderer
    private let window: Object
    private var isOpen: Bool = true

    /// Creates the window and shows it.
    ///
    /// - Throws: If there is no display.
    public init(title: String, size: Size = Size(width: 640, height: 480)) throws {
      guard gtk_init_check() != 0, gdk_display_get_default() != nil else { throw NoDisplay() }
      window = Object(retaining: gtk_window_new())
      renderer = GTKRenderer()
      gtk_window_set_title(window.cast(), title)
      gtk_window_set_default_size(window.cast(), size.width.pixels, size.height.pixels)
      gtk_window_set_child(window.cast(), renderer.widget)
      window.on("close-request", self) { window, emission in
        window.close()
        emission.stop()
      }
      gtk_window_present(window.cast())
    }

    deinit { gtk_window_destroy(window.cast()) }

    /// The `GtkWindow`.
    public var widget: GTKWidget { window.cast() }

    /// Runs the main loop until the window is closed. `Timer` and the main queue run too.
    @available(*, noasync, message: "It runs the main loop itself; call it from synchronous code.")
    public func run() {
      precondition(Thread.isMainThread, "GTKWindow.run() must be called on the main thread.")
      MainLoop.run { isOpen }
    }

    /// Hides the window, and makes ``run()`` return.
    public func close() {
      isOpen = false
      gtk_widget_set_visible(widget, 0)
      g_main_context_wakeup(nil)
    }
  }
#endif
