/// Something that the user does to a control. The `all` cases stand for groups of the others.
public enum Event: CaseIterable, Hashable, Sendable {
  case touchDown, touchDownRepeat
  case touchDragInside, touchDragOutside, touchDragEnter, touchDragExit
  case touchUpInside, touchUpOutside, touchCancel
  case valueChanged
  case editingDidBegin, editingChanged, editingDidEnd, editingDidEndOnExit
  case allTouchEvents, allEditingEvents, allEvents
  case hoverEnter, hoverExit, contextualMenu

  /// The group that this event is in, other than `allEvents`.
  fileprivate var group: Event? {
    switch self {
    case .touchDown, .touchDownRepeat, .touchDragInside, .touchDragOutside, .touchDragEnter,
      .touchDragExit, .touchUpInside, .touchUpOutside, .touchCancel:
      .allTouchEvents
    case .editingDidBegin, .editingChanged, .editingDidEnd, .editingDidEndOnExit:
      .allEditingEvents
    default:
      nil
    }
  }
}

/// What a control does for each event.
public typealias EventHandlers = [Event: Handler<()>]

/// The props of a view that the user operates.
public protocol ControlProps {
  /// What the control does for each event.
  var handlers: EventHandlers { get }
  /// Whether the user can operate it.
  var isEnabled: Bool { get }
}

extension ControlProps {
  /// The handlers that a renderer calls for `event`: its own, then those of its groups.
  public func handlers(for event: Event) -> [Handler<()>] {
    let handlers: EventHandlers = handlers
    let keys: [Event?] = [event, event.group, event == .allEvents ? nil : .allEvents]
    return keys.compactMap { $0.flatMap { handlers[$0] } }
  }
}

/// The props of a view that shows a value which the user can change.
public protocol ValueControlProps<Value> {
  /// What the control edits.
  associatedtype Value

  /// The value to show.
  var value: Value { get }
  /// Gets each value that the user chooses.
  var valueHandler: Handler<Value>? { get }
}

/// The props of a control that can take part in an HTML form.
public protocol FormControlProps {
  /// The name under which a form submits its value. With none, the form leaves it out.
  var name: String? { get set }
  /// The `id` of its element, for a `label` to name.
  var elementID: String? { get set }
}

extension FormControlProps {
  /// The same props with a ``name``.
  public func named(_ name: String) -> Self {
    var props: Self = self
    props.name = name
    return props
  }

  /// The same props with an ``elementID``.
  public func identified(by id: String) -> Self {
    var props: Self = self
    props.elementID = id
    return props
  }
}
