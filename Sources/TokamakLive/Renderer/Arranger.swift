import TokamakHTML

/// Does, once in a commit, what depends on all the children of a host: the sections of a list, the
/// bar of tabs, the route that shows, and the option that is chosen.
final class Arranger {
  private static var hidden: DOMNode.Attribute { DOMNode.Attribute(name: "hidden", value: "") }

  /// What a client can have mounted in one list.
  private static var mostCells: Int { 1_000 }

  private let shaper: HostShaper
  private var waiting: [Host] = []
  /// Those with a value. While there is none, no change has to look for one above it.
  private var selects: Set<HostID> = []

  private var document: Document { shaper.document }

  init(shaper: HostShaper) { self.shaper = shaper }

  /// Call it when a host's props or children have changed.
  func note(_ host: Host) {
    if case .select = host.role { selects.insert(host.id) }
    schedule(host)
    // A text is in an option, in a group, in a select.
    for ancestor in host.selfAndAncestors.dropFirst().prefix(selects.isEmpty ? 0 : 3) {
      if case .select = ancestor.role { schedule(ancestor) }
    }
  }

  func schedule(_ host: Host) {
    switch host.role {
    case .plain, .cell, .window, .tab, .filled: return
    case .holder, .list, .tabs, .routes, .select: break
    }
    if !host.needsArranging { waiting.append(host) }
    host.needsArranging = true
  }

  func forget(_ host: Host) {
    host.needsArranging = false
    if !selects.isEmpty { selects.remove(host.id) }
  }

  func arrangeAll() throws {
    defer { waiting = [] }
    for host in waiting where host.needsArranging {
      host.needsArranging = false
      switch host.role {
      case .holder(let node):
        let holdsAny: Bool = host.hasChildNodes || host.firstChild != nil
        shaper.shape(host, as: try node(holdsAny ? [Null.node()] : []).htmlParts())
      case .list(let list): arrangeCells(of: host, onSelect: list.onSelect)
      case .tabs(let props, let chosen): try arrangeTabs(of: host, props, chosen: chosen)
      case .routes(let props): try arrangeRoutes(of: host, props)
      case .select(let value): chooseOptions(of: host, value: value)
      case .plain, .cell, .window, .tab, .filled: break
      }
    }
  }

  /// - Parameter value: Nil if the select no longer has one.
  func chooseOptions(of select: Host, value: String?) {
    select.first.walk { node in
      guard node.isElement("option") else { return true }
      let choice: DOMNode.Attribute? = value.map {
        DOMNode.Attribute(name: "selected", value: node.optionValue == $0 ? "" : nil)
      }
      document.impose(choice, on: node)
      return false
    }
  }

  private func arrangeCells(of list: Host, onSelect: Handler<CellPath>?) {
    shaper.placeChildren(of: list)
    if case .window(let window) = list.firstChild?.role { arrangeWindow(window, of: list.first) }
    for cell in list.children {
      guard case .cell(let path) = cell.role else { continue }
      var listening: Listening = Listening()
      if let onSelect { listening.on(.select) { _ in onSelect.value(path) } }
      document.setListening(listening, on: cell.first)
    }
  }

  /// The script keeps room for the cells that are not mounted, and asks for them as they come near.
  private func arrangeWindow(_ window: CellWindow.Props, of list: DOMNode) {
    var (listening, extent): (Listening, DOMNode.Attribute?) = (
      list.listening.without(.window), nil
    )
    if window.mounted.count < window.count {
      extent = DOMNode.Attribute(
        name: "data-tk-window",
        value: "\(window.mounted.lowerBound) \(window.mounted.upperBound) \(window.count)")
      listening.on(.window) { message in
        guard let start = Int(message[0]), let end = Int(message[1]), let columns = Int(message[2]),
          (0..<window.count).contains(start), start < end
        else { return }
        window.request.value(
          CellWindow.Request(
            positions: start..<min(end, start + Self.mostCells),
            columns: min(columns, Self.mostCells)))
      }
    }
    document.impose(extent, on: list)
    document.setListening(listening, on: list)
  }

  private func arrangeTabs(of host: Host, _ props: TabPresenter.Props, chosen: Int) throws {
    let tabs: [(host: Host, node: AnyNode)] = host.children.compactMap {
      if case .tab(let item) = $0.role { ($0, TabItem.node(item, Null.node())) } else { nil }
    }
    shaper.shape(host, as: try TabPresenter.node(props, tabs.map(\.node)).htmlParts())
    let selected: Int = max(0, props.selectedIndex?.value ?? min(chosen, tabs.count - 1))
    for (index, button) in host.elements("button").enumerated() {
      document.impose(index == selected ? nil : Self.hidden, on: tabs[index].host.first)
      document.impose(
        DOMNode.Attribute(name: "aria-selected", value: "\(index == selected)"), on: button)
      var listening: Listening = Listening()
      listening.on(.click) { [weak self, weak host] _ in
        if let state = props.selectedIndex { return state.set(index) }
        guard let self, let host else { return }
        host.role = .tabs(props, chosen: index)
        schedule(host)
      }
      document.setListening(listening, on: button)
    }
  }

  private func arrangeRoutes(of host: Host, _ props: NavigationController.Props) throws {
    let routes: [Host] = host.children.filter(\.hasElement)
    var parts: [HTMLPart] = try NavigationController.node(props, []).htmlParts()
    if routes.count > 1, case .element(let element, let content) = parts[0] {
      parts[0] = .element(element, content: try Button.node("Back").htmlParts().closed + content)
    }
    shaper.shape(host, as: parts)
    for route in routes {
      for node in route.topNodes where node.kind == .element {
        document.impose(route === routes.last ? nil : Self.hidden, on: node)
      }
    }
    var listening: Listening = Listening()
    listening.on(.click) { _ in props.onPop.value(()) }
    for button in host.elements("button") { document.setListening(listening, on: button) }
  }
}

extension [HTMLPart] {
  /// With no place for children.
  fileprivate var closed: [HTMLPart] {
    compactMap {
      if case .element(let element, let content) = $0 {
        return .element(element, content: content.closed)
      }
      return $0 == .children ? nil : $0
    }
  }
}
