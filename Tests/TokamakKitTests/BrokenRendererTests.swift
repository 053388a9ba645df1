import Testing
import TokamakConformance
import TokamakKit

/// One mistake that the author of a renderer might make.
enum Flaw: CaseIterable {
  case none, appendsEveryInsert, ignoresMoves, ignoresUpdates, mountsNoCells, showsWhatIsHidden
  case neverFocuses, ignoresModals, offersNoShortcuts, keepsRefusedEdits, commitsLate,
    ignoresPortals

  /// The part that must notice.
  var part: ConformancePart? {
    switch self {
    case .none: nil
    case .appendsEveryInsert, .ignoresUpdates: .tree
    case .ignoresMoves: .keyedMoves
    case .mountsNoCells: .lists
    case .showsWhatIsHidden: .hiddenContent
    case .neverFocuses: .focus
    case .ignoresModals: .modals
    case .offersNoShortcuts: .keys
    case .keepsRefusedEdits: .fields
    case .commitsLate: .staleEvents
    case .ignoresPortals: .portals
    }
  }
}

private final class Widget {
  var text: String?
  var children: [Widget] = []
  var isHidden = false
}

private final class FlawedRenderer: KitRenderer {
  static var cellMounting: CellMounting { .all }

  let flaw: Flaw
  let surface = Surface(root: Widget())

  init(_ flaw: Flaw) { self.flaw = flaw }

  func makePeer(for node: AnyNode) -> Widget { Widget() }

  func didUpdate(_ host: MountedHost<Widget>) {
    guard flaw != .ignoresUpdates || host.peer.text == nil else { return }
    host.peer.isHidden = host.style?.isHidden == true && flaw != .showsWhatIsHidden
    host.peer.text =
      host.props(Label.Props.self)?.text ?? host.props(Button.Props.self)?.text
      ?? host.props(Checkbox.Props.self)?.text ?? host.props(TextField.Props.self)?.value
  }

  func didInsert(_ host: MountedHost<Widget>) {
    guard let parent = host.parent else { return }
    if flaw == .mountsNoCells, CellList(parent.node) != nil { return }
    if flaw == .ignoresPortals, parent.type == Outlet.self { return }
    let next = flaw == .appendsEveryInsert ? nil : host.next?.peer
    let siblings = parent.peer.children
    parent.peer.children.insert(
      host.peer, at: siblings.firstIndex { $0 === next } ?? siblings.count)
  }

  func didMove(_ host: MountedHost<Widget>) {
    guard flaw != .ignoresMoves else { return }
    willRemove(host)
    didInsert(host)
  }

  func willRemove(_ host: MountedHost<Widget>) {
    host.parent?.peer.children.removeAll { $0 === host.peer }
  }
}

private struct FlawedDriver: ConformanceDriver {
  let renderer: FlawedRenderer
  let scheduler: ManualScheduler
  let root: Root<FlawedRenderer>

  init(_ flaw: Flaw) {
    (renderer, scheduler) = (FlawedRenderer(flaw), ManualScheduler())
    root = Root(renderer: renderer, scheduler: scheduler)
  }

  func show(_ node: AnyNode) {
    root.render(node)
    scheduler.runAll()
    if renderer.flaw == .neverFocuses { renderer.surface.noteFocus(on: nil) }
  }

  func read() -> [String] {
    func texts(_ widget: Widget) -> [String] {
      widget.isHidden ? [] : [widget.text ?? ""] + widget.children.flatMap(texts)
    }
    return texts(renderer.surface.root.peer)
  }

  func press(_ titles: [String]) {
    let hosts = renderer.surface.hosts
    for host in titles.compactMap({ title in hosts.first { $0.peer.text == title } }) {
      switch renderer.flaw {
      case .commitsLate: host.perform(.press)
      case .ignoresModals: host.post { $0.perform(.press) }
      default: host.post(.press)
      }
    }
    scheduler.runAll()
  }

  func type(_ keys: [KeyPress]) {
    for key in keys where renderer.flaw != .offersNoShortcuts || !key.isCommand {
      if renderer.flaw == .keepsRefusedEdits {
        renderer.surface.focused?.peer.text? += key.key.name
      }
      renderer.surface.press(key)
      scheduler.runAll()
    }
  }
}

@MainActor @Test(arguments: Flaw.allCases) func theSuiteFindsEachFlaw(_ flaw: Flaw) async {
  var failed: Set<ConformancePart> = []
  for check in ConformanceCheck.all where flaw.part ?? check.part == check.part {
    if await check.run(on: FlawedDriver(flaw)) != .passed { failed.insert(check.part) }
  }
  #expect(failed == Set([flaw.part].compactMap { $0 }))
}
