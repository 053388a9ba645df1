/// Keeps the value of a toolkit's control and that of its props from chasing each other.
///
/// From an edit until its updates are committed, the control is ahead of its props and is left alone.
/// Then it shows the props, also if they have not changed. A text control with no handler keeps what
/// is typed.
public final class ControlledValue<Value: Equatable> {
  /// Whether an input method is in the middle of a text, which is then left alone too.
  public var isComposing: Bool = false
  private var keepsEdits: Bool = false
  /// The value last put in the control, or nil if the control may show something else.
  private var shown: Value?
  private var isAhead: Bool = false

  /// Creates the state for a control that shows nothing yet.
  public init() {}

  /// Call it whenever props are applied.
  ///
  /// - Returns: The value to put in the control, if there is one.
  public func take(_ props: some ValueControlProps<Value>) -> Value? {
    keepsEdits = Value.self == String.self && !props.hearsChanges
    guard !isAhead, !isComposing, shown != props.value else { return nil }
    shown = props.value
    return props.value
  }

  /// Call it when a person has changed the control.
  ///
  /// `reapply` applies the host's latest props again.
  public func noteEdit(
    to value: Value, of host: MountedHost<some Any>, in lane: Lane = .immediate,
    reapply: @escaping () -> Void
  ) {
    let wasAhead: Bool = isAhead
    isAhead = true
    // One edit can signal twice, as when typing replaces a selection. Only its result counts.
    host.post(in: lane, from: self) { if $0.obstacle == nil { $0.perform(.setValue(value)) } }
    guard !wasAhead else { return }
    host.surface?.events.afterwards { [self, weak host] in
      isAhead = false
      if !keepsEdits { shown = nil }
      if host?.isMounted == true { reapply() }
    }
  }
}
