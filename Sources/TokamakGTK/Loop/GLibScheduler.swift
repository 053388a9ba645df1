#if GTK
  /// Runs turns on GLib's main loop, which is GTK's, on the main thread.
  ///
  /// Turns have idle priority, so input and drawing go ahead of each slice of a transition.
  public struct GLibScheduler: Scheduler {
    private static let mainQueue: DispatchScheduler = DispatchScheduler(queue: .main)

    /// Creates a scheduler on the default main context.
    public init() {}

    public var now: Duration { .microseconds(g_get_monotonic_time()) }

    public var isCurrent: Bool? { Self.mainQueue.isCurrent }

    public func enqueue(_ turn: @escaping @Sendable () -> Void) {
      callLater(priority: G_PRIORITY_DEFAULT_IDLE, turn)
    }
  }

  /// Runs `body` from GLib's main loop. Any thread may call this.
  func callLater(priority: gint, _ body: @escaping () -> Void) {
    g_idle_add_full(priority, callOnce, Callback<Void>(body).retained, releaseCallback)
    // GLib wakes its loop only for other threads, but a `Timer` fires while this one waits for it.
    g_main_context_wakeup(nil)
  }
#endif
