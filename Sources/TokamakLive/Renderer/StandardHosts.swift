import TokamakHTML
import TokamakKit

/// A standard component that is more on a live page than its HTML.
protocol StandardHost: HostComponent {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role
  static func wire(_ props: Props, _ children: Children, to wiring: inout Wiring)
}

extension StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .plain }
  static func wire(_ props: Props, _ children: Children, to wiring: inout Wiring) {}

  static func describe(
    _ host: Host, view: borrowing HostView, parts: [HTMLPart], shaper: HostShaper,
    focus: FocusTracker
  ) {
    let (node, hasChildNodes): (AnyNode, Bool) = (view.childlessNode, view.hasChildNodes)
    let list: CellList? = self is any ListHost.Type ? CellList(node) : nil
    node.withProps(of: Self.self) { props, children in
      host.role = list.map { .list($0) } ?? role(props, was: host.role)
      switch host.role {
      // The arranger shapes these, with all their children.
      case .tabs, .routes: if host.own.isEmpty { shaper.shape(host, as: parts) }
      default: shaper.shape(host, as: parts)
      }
      if case .holder = host.role { host.hasChildNodes = hasChildNodes }
      var wiring: Wiring = Wiring(host, in: shaper.document)
      if let control = props as? any ControlProps { wiring.connectPointer(to: control) }
      wire(props, children, to: &wiring)
      if let wish = (props as? any StyleProps)?.style?.focus {
        focus.connect(wish, of: host.id, to: &wiring.top)
      }
      // The arranger has the listener of a list.
      if list == nil || !wiring.top.isEmpty {
        shaper.document.setListening(wiring.top, on: host.first)
      }
    }
  }
}

/// Connects the elements of a standard component to the handlers in its props.
struct Wiring {
  let host: Host
  private let document: Document
  /// That of its outermost element.
  var top: Listening = Listening()

  fileprivate init(_ host: Host, in document: Document) {
    (self.host, self.document) = (host, document)
  }

  fileprivate mutating func connect(_ kind: EventKind, to event: Event, of props: some ControlProps)
  {
    for handler in props.handlers(for: event) { top.on(kind) { _ in handler.value(()) } }
  }

  fileprivate mutating func connectPointer(to props: some ControlProps) {
    guard !props.handlers.isEmpty, props.isEnabled else { return }
    let events: [(EventKind, Event)] = [
      (.click, .touchUpInside), (.doubleClick, .touchDownRepeat), (.pointerDown, .touchDown),
      (.pointerEnter, .hoverEnter), (.pointerLeave, .hoverExit), (.contextMenu, .contextualMenu),
    ]
    for (kind, event) in events { connect(kind, to: event, of: props) }
  }

  /// - Parameters:
  ///   - element: The one that holds the value, if that is not the outermost.
  ///   - read: Nil for what is no value. The client undoes that, and one that is out of range.
  fileprivate mutating func connectValue<Props: ValueControlProps>(
    _ kind: EventKind, of props: Props, choices: Int = 0, on element: DOMNode? = nil,
    read: @escaping (ClientMessage) -> Props.Value?
  ) {
    var listening: Listening = element == nil ? top : Listening()
    listening.isControlled = true
    listening.on(kind) { message in
      if let value = read(message), props.admits(value, choices: choices) { props.deliver(value) }
    }
    if let element { document.setListening(listening, on: element) } else { top = listening }
  }
}

// MARK: Controls

extension Button: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .holder { node(props, $0) } }
}

extension TextField: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.input, of: props) { $0.value }
    wiring.connect(.focus, to: .editingDidBegin, of: props)
    wiring.connect(.blur, to: .editingDidEnd, of: props)
    wiring.connect(.enter, to: .editingDidEndOnExit, of: props)
  }
}

extension TextView: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.input, of: props) { $0.value }
  }
}

extension Switch: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.change, of: props) { $0.isChecked }
  }
}

extension Checkbox: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.change, of: props, on: wiring.host.elements("input")[0]) { $0.isChecked }
  }
}

extension Slider: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.input, of: props) { Float($0.value) }
  }
}

extension Stepper: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.change, of: props) {
      guard let number = Double($0.value), number.isFinite else { return nil }
      return max(props.minimumValue, min(number, props.maximumValue))
    }
  }
}

extension DatePicker: StandardHost {
  static func wire(_ props: Props, _: Null, to wiring: inout Wiring) {
    wiring.connectValue(.change, of: props) { Date(fieldValue: $0.value) }
  }
}

extension Picker: StandardHost {
  static func wire(_ props: Props, _ titles: [String], to wiring: inout Wiring) {
    wiring.connectValue(.change, of: props, choices: titles.count) { Int($0.value) }
  }
}

extension SegmentedControl: StandardHost {
  static func wire(_ props: Props, _ titles: [String], to wiring: inout Wiring) {
    let (name, kind): (String, EventKind) =
      props.name == nil ? ("button", .click) : ("input", .change)
    for (index, element) in wiring.host.elements(name).enumerated() {
      wiring.connectValue(kind, of: props, choices: titles.count, on: element) { _ in
        index == props.value ? nil : index
      }
    }
  }
}

// MARK: Views and presenters

extension Label: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .holder { node(props, $0) } }
}

extension ImageView: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .holder { node(props, $0) } }
}

private protocol ListHost {}

extension ListView: StandardHost, ListHost {}
extension CollectionView: StandardHost, ListHost {}

extension CellSlot: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .cell(props.path) }
}

extension TabPresenter: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role {
    if case .tabs(_, let chosen) = old {
      .tabs(props, chosen: chosen)
    } else {
      .tabs(props, chosen: 0)
    }
  }
}

extension TabItem: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .tab(props) }
}

extension NavigationController: StandardHost {
  static func role(_ props: Props, was old: Host.Role) -> Host.Role { .routes(props) }
}
