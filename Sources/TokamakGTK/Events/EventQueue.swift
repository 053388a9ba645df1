#if GTK
  /// Hands events to their handlers one at a time, and has each one's updates committed before the
  /// next.
  ///
  /// It does so just after GTK has dealt with the event, and not in a signal. By then a control has
  /// finished its edit and placed its caret, and any widget can be removed safely.
  ///
  /// Sendable is sound because it is used on the main thread only, where its root answers too.
  final class EventQueue: @unchecked Sendable {
    private struct Event {
      let lane: Lane
      let source: ObjectIdentifier?
      let deliver: () -> Void
    }

    /// Nil until the renderer is attached, which is before it has any host to send an event.
    var root: RootLink?
    var isCommitting: Bool = false
    private var events: [Event] = []
    private var followUps: [() -> Void] = []
    private var isScheduled: Bool = false
    private var isDraining: Bool = false
    private var awaitsCommit: Bool = false

    /// - Parameter source: An event that has one takes the place of the last, if that has the same.
    func post(in lane: Lane, from source: AnyObject? = nil, _ deliver: @escaping () -> Void) {
      let event: Event = Event(
        lane: lane, source: source.map(ObjectIdentifier.init), deliver: deliver)
      if event.source != nil, events.last?.source == event.source { events.removeLast() }
      events.append(event)
      schedule()
    }

    /// Runs `body` when all events so far have been committed.
    func afterwards(_ body: @escaping () -> Void) {
      followUps.append(body)
      schedule()
    }

    /// Drains the queue before each input that reaches `widget`. When a frame begins, GTK emits all
    /// the input that it holds in one go, with no turn of the loop in between.
    func drain(beforeInputTo widget: GTKWidget) {
      let controller: OpaquePointer = gtk_event_controller_legacy_new()
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
      controller.on("event", self) { queue, _ in queue.drain() }
      gtk_widget_add_controller(widget, controller)
    }

    func drain() {
      guard !isDraining, !isCommitting else { return }
      isDraining = true
      defer { isDraining = false }
      while !awaitsCommit, !events.isEmpty || !followUps.isEmpty {
        guard !events.isEmpty else {
          followUps.removeFirst()()
          continue
        }
        let event: Event = events.removeFirst()
        withLane(event.lane, event.deliver)
        commit()
      }
    }

    private func commit() {
      guard let root else { return }
      awaitsCommit = true
      root.commitUrgentUpdates { [weak self] in
        self?.awaitsCommit = false
        self?.drain()
      }
    }

    private func schedule() {
      guard !isScheduled, !isDraining else { return }
      isScheduled = true
      // Ahead of the next input, and of drawing.
      callLater(priority: G_PRIORITY_HIGH) { [weak self] in
        self?.isScheduled = false
        self?.drain()
      }
    }
  }
#endif
