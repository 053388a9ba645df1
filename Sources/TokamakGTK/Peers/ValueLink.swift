#if GTK
  /// Keeps a widget's value and its props from chasing each other.
  ///
  /// Behind a relay, the props that answer one keystroke can arrive after the next. Applying them
  /// would undo that keystroke, so an answer to anything but the latest change is passed over. If no
  /// later answer comes, state has ignored those changes, and the props are applied after all.
  final class ValueLink<Value: Equatable> {
    private static var mostUnanswered: Int { 64 }
    private static var patienceInMilliseconds: guint { 300 }

    private var handler: Handler<Value>?
    private var lastProps: Value?
    private var unanswered: [Value] = []
    /// Counts changes from either side, so that a wait can tell whether any came during it.
    private var changes: Int = 0

    /// - Returns: The value to put in the widget of `peer`, if there is one.
    func take(_ props: some ValueControlProps<Value>, for peer: Peer) -> Value? {
      handler = props.valueHandler
      guard lastProps != props.value else { return nil }
      lastProps = props.value
      changes += 1
      unanswered.removeFirst(
        unanswered.lastIndex(of: props.value).map { $0 + 1 } ?? unanswered.count)
      if unanswered.isEmpty { return props.value }
      reapplyIfNothingFollows(in: peer)
      return nil
    }

    func userChose(_ value: Value) {
      changes += 1
      unanswered = unanswered.suffix(Self.mostUnanswered) + [value]
      handler?.value(value)
    }

    private func reapplyIfNothingFollows(in peer: Peer) {
      let callback: Callback<Void> = Callback { [weak self, weak peer, seen = changes] in
        guard let self, changes == seen else { return }
        (lastProps, unanswered) = (nil, [])
        peer?.reapply()
      }
      g_timeout_add_full(
        G_PRIORITY_DEFAULT_IDLE, Self.patienceInMilliseconds, callOnce, callback.retained,
        releaseCallback)
    }
  }
#endif
