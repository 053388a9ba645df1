#if GTK
  /// Runs GLib's loop and Foundation's together, so that `Timer`, the main queue and the main actor
  /// work in a GTK program. Neither is polled on a timer, so an idle program uses no CPU.
  enum MainLoop {
    private static let watcher: DispatchQueue = DispatchQueue(label: "TokamakGTK.poll")

    static func run(while isRunning: () -> Bool) {
      let previous: GPollFunc? = g_main_context_get_poll_func(nil)
      g_main_context_set_poll_func(nil) { MainLoop.wait(for: $0, count: $1, timeout: $2) }
      while isRunning() { g_main_context_iteration(nil, 1) }
      g_main_context_set_poll_func(nil, previous)
    }

    /// GLib's wait. Another thread watches its descriptors while this one is in Foundation's loop,
    /// and whichever has news first wakes the other.
    private static func wait(
      for descriptors: UnsafeMutablePointer<GPollFD>?, count: guint, timeout: gint
    )
      -> gint
    {
      if timeout == 0 || g_poll(descriptors, count, 0) > 0 {
        _ = RunLoop.main.run(mode: .default, before: .distantPast)
      } else {
        // Sound because this thread does not touch the descriptors until the watcher is done.
        nonisolated(unsafe) let watched: UnsafeMutablePointer<GPollFD>? = descriptors
        watcher.async {
          g_poll(watched, count, timeout)
          DispatchQueue.main.async {}
        }
        _ = RunLoop.main.run(mode: .default, before: .distantFuture)
        g_main_context_wakeup(nil)
        watcher.sync {}
        // If its block were left on the queue, it would end the next wait, and so on for ever.
        _ = RunLoop.main.run(mode: .default, before: .distantPast)
      }
      return g_poll(descriptors, count, 0)
    }
  }
#endif
