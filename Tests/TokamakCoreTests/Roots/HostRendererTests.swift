import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

/// Writes down all that views tell it.
private final class Reader: HostRenderer {
  let log = EventLog()
  var kept: [AnyNode] = []
  private var names: [HostID: String] = [.root: "root"]

  private func name(of view: borrowing HostView) -> String {
    view.withProps(of: Box.self) { $0 } ?? view.withProps(of: Leaf.self) { $0 }
      ?? view.withProps(of: Picker.self) { $0 } ?? "\(view.componentType)"
  }

  private func describe(_ view: borrowing HostView) -> String {
    let key = view.keyValue.map { "#\($0)" } ?? ""
    let data = view.data(of: Picker.self).map { "[\($0.joined())]" } ?? ""
    return name(of: view) + key + data + (view.hasChildNodes ? "+" : "")
  }

  func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
    names[host] = name(of: view)
    kept.append(view.childlessNode)
    log.add("\(names[parent] ?? "?")/\(describe(view))")
  }

  func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    names[host] = name(of: new)
    log.add("\(describe(old))>\(describe(new))")
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
  func remove(_ host: HostID, from parent: HostID) {}
  func destroy(_ host: HostID) { names[host] = nil }
}

/// Passes its calls on, and notes how many children each box has.
private final class Forwarder<Inner: Renderer>: Renderer {
  let inner: Inner
  let log = EventLog()

  init(_ inner: Inner) { self.inner = inner }

  func create(_ host: HostID, node: borrowing AnyNode) {
    node.withProps(of: Box.self) { log.add("\($0)\($1.count)") }
    inner.create(host, node: node)
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    inner.update(host, from: old, to: new)
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
  func remove(_ host: HostID, from parent: HostID) {}
  func destroy(_ host: HostID) {}
  func endCommit() { inner.endCommit() }
}

private struct Card: MarkupComponent {
  typealias Props = Int

  static func body(props step: Int, hooks: Hooks) -> some Markup { markup(step) }

  static func markup(_ step: Int) -> some Markup {
    Box.with("top\(step)") {
      Box.with("inner") {
        Leaf.with("leaf\(step)")
        Picker.with("picker", ["a", "\(step)"])
      }
      Box.with("empty") { Null.node() }
      if step > 0 { Box.with("arm") { Leaf.with("late") } }
      Box.with("keyed") { Leaf.with("last") }.key("k")
    }
  }

  static func nodes(_ step: Int) -> AnyNode {
    Box.node("top\(step)") {
      Box.node("inner") {
        Leaf.node("leaf\(step)")
        Picker.node("picker", ["a", "\(step)"])
      }
      Box.node("empty") { Null.node() }
      if step > 0 { Box.node("arm") { Leaf.node("late") } }
      Box.node("keyed") { Leaf.node("last") }.key("k")
    }
  }
}

struct HostRendererTests {
  enum Form: CaseIterable { case nodes, markup, component }

  private let reader = Reader()
  private let queue = DispatchQueue(label: "toolkit")

  private func show(_ form: Form, steps: Range<Int>, on renderer: some HostRenderer) throws {
    let root = Root(renderer: renderer, scheduler: ManualScheduler())
    for step in steps {
      switch form {
      case .nodes: root.render(Card.nodes(step))
      case .markup: root.render(AnyNode(Card.markup(step)))
      case .component: root.render(Card.node(step))
      }
      try root.flush()
    }
    root.unmount()
    queue.sync {}
  }

  private func read(_ form: Form, steps: Range<Int>, isRelayed: Bool) throws {
    guard isRelayed else { return try show(form, steps: steps, on: reader) }
    try show(form, steps: steps, on: RelayRenderer(reader, queue: queue))
  }

  @Test(arguments: Form.allCases, [false, true])
  func viewsTellTheSameInEveryForm(form: Form, isRelayed: Bool) throws {
    try read(form, steps: 0..<2, isRelayed: isRelayed)
    let calls = reader.log.drain()
    #expect(
      calls.prefix(7) == [
        "root/top0+", "top0/inner+", "inner/leaf0", "inner/picker[a0]", "top0/empty+",
        "top0/keyed#k+", "keyed/last",
      ])
    #expect(
      calls.dropFirst(7) == [
        "top0+>top1+", "leaf0>leaf1", "picker[a0]>picker[a1]", "top1/arm+", "arm/late",
      ])
  }

  @Test(arguments: Form.allCases, [false, true])
  func childlessNodesOutliveTheTree(form: Form, isRelayed: Bool) throws {
    try read(form, steps: 1..<2, isRelayed: isRelayed)
    #expect(
      reader.kept == [
        Box.node("top1"), Box.node("inner"), Leaf.node("leaf1"), Picker.node("picker", ["a", "1"]),
        Box.node("empty"), Box.node("arm"), Leaf.node("late"), Box.node("keyed").key("k"),
        Leaf.node("last"),
      ])
    #expect(
      try Fixture(Fragment.node(reader.kept)).outline
        == "top1,inner,leaf1,picker,empty,arm,late,keyed,last")
  }

  @Test(arguments: Form.allCases)
  func aRendererOfNodesGetsChildrenBehindARelay(form: Form) throws {
    let last = Forwarder(NullRenderer())
    try show(form, steps: 1..<2, on: RelayRenderer(last, queue: queue))
    #expect(last.log.take() == "top14 inner2 empty1 arm1 keyed1")
  }

  @Test func aRendererOfNodesCanPassItsCallsToARelay() throws {
    let last = Forwarder(NullRenderer())
    try show(.component, steps: 0..<2, on: Forwarder(RelayRenderer(last, queue: queue)))
    #expect(last.log.take() == "top04 inner2 empty1 keyed1 arm1" && last.inner.counts.updated == 3)
  }
}
