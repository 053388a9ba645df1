#if GTK
  /// Keeps a widget's value and its props from chasing each other.
  ///
  /// From an edit until its updates are committed, the widget is ahead of its props and is left
  /// alone. Then it shows the props, also if they have not changed.
  final class ValueLink<Value: Equatable> {
    /// Whether an edit that the props do not take up is undone.
    var isControlled: Bool = true
    /// Whether an input method is in the middle of a text.
    var isComposing: Bool = false
    private(set) var handler: Handler<Value>?
    /// Nil if the widget may show something else.
    private var shown: Value?
    private var isAhead: Bool = false

    /// - Returns: The value to put in the widget, if there is one.
    func take(_ props: some ValueControlProps<Value>) -> Value? {
      handler = props.valueHandler
      guard !isAhead, !isComposing, shown != props.value else { return nil }
      shown = props.value
      return props.value
    }

    /// - Parameter also: Runs after the handler, as a part of the same event.
    func userChose(_ value: Value, in peer: Peer, lane: Lane, also: @escaping () -> Void = {}) {
      // One edit can signal twice, as when typing replaces a selection. Only its result counts.
      peer.post(in: lane, from: self) { [self] _ in
        handler?.value(value)
        also()
      }
      guard !isAhead else { return }
      isAhead = true
      peer.events?.afterwards { [self, weak peer] in
        isAhead = false
        if isControlled { shown = nil }
        peer?.reapply()
      }
    }
  }
#endif
