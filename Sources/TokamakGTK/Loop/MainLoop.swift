#if GTK
  /// Runs GLib's loop and Foundation's in turns, so that `Timer`, the main queue and the main actor
  /// work in a GTK program. Neither is polled on a timer, so an idle program uses no CPU.
  ///
  /// Foundation's runs only between GLib's iterations. From `prepare` to `check`, GTK's Wayland
  /// source holds the right to read from the display, and a block that talked to it would wait for
  /// ever.
  enum MainLoop {
    private static let watcher: DispatchQueue = DispatchQueue(label: "TokamakGTK.poll")

    static func run(while isRunning: () -> Bool) {
      precondition(
        g_main_context_acquire(nil) != 0, "Another thread is running GLib's main context.")
      defer { g_main_context_release(nil) }
      var descriptors: [GPollFD] = []
      while isRunning() {
        // This runs the timers and the blocks that are due.
        let nextTimer: Date = RunLoop.main.limitDate(forMode: .default) ?? .distantFuture
        guard let timeout = iterate(&descriptors), isRunning() else { continue }
        wait(for: descriptors, timeout: timeout, orUntil: nextTimer)
      }
    }

    /// One iteration of GLib's that does not block.
    ///
    /// - Returns: If it had nothing to do, for how many milliseconds it would wait for
    ///   `descriptors`.
    private static func iterate(_ descriptors: inout [GPollFD]) -> gint? {
      // Older versions of these calls do not take nil for the default.
      let context: OpaquePointer = g_main_context_default()
      var (priority, timeout): (gint, gint) = (0, 0)
      g_main_context_prepare(context, &priority)
      while case let count = g_main_context_query(
        context, priority, &timeout, &descriptors, gint(descriptors.count)),
        count != descriptors.count
      {
        descriptors = Array(repeating: GPollFD(), count: Int(count))
      }
      let hasNews: Bool = g_poll(&descriptors, guint(descriptors.count), 0) > 0
      guard g_main_context_check(context, priority, &descriptors, gint(descriptors.count)) != 0
      else {
        return hasNews || timeout == 0 ? nil : timeout
      }
      g_main_context_dispatch(context)
      return nil
    }

    /// Another thread watches GLib's descriptors while this one is in Foundation's loop, and
    /// whichever has news first wakes the other. A timer does not end that loop by itself, so its
    /// date does.
    private static func wait(for descriptors: [GPollFD], timeout: gint, orUntil nextTimer: Date) {
      watcher.async {
        var watched: [GPollFD] = descriptors
        g_poll(&watched, guint(watched.count), timeout)
        DispatchQueue.main.async {}
      }
      _ = RunLoop.main.run(mode: .default, before: nextTimer)
      g_main_context_wakeup(nil)
      watcher.sync {}
    }
  }
#endif
