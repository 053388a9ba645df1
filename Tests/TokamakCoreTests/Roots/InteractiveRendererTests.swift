import Dispatch
import Testing
import TokamakCore
import TokamakTestSupport

/// Keeps the name of each leaf, and a handle for each name.
private final class Names: InteractiveRenderer, @unchecked Sendable {
  // Sendable is sound because a test uses it on one queue at a time.
  static let cellMounting = CellMounting.all
  var link: RootLink?
  var table = HostTable<String>()
  var handles: [String: HostHandle] = [:]
  var keys: [AnyHashable?] = []

  func attach(to root: RootLink) { link = root }

  func create(_ host: HostID, node: borrowing AnyNode) {
    table[host] = node.props.value as? String
    handles[table[host]!] = table.handle(for: host)
    keys.append(node.keyValue)
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    table[host] = new.props.value as? String
  }
  func destroy(_ host: HostID) { table[host] = nil }
  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
  func remove(_ host: HostID, from parent: HostID) {}
}

struct InteractiveRendererTests {
  private let names = Names()

  @Test func aHandleGoesStaleWhenItsIDIsUsedAgain() throws {
    let root = Root(renderer: names, scheduler: ManualScheduler())
    for node in [Leaf.node("row").key(7), Null.node(), Leaf.node("Delete all").key("b")] {
      root.render(node)
      try root.flush()
    }
    let (old, new) = (try #require(names.handles["row"]), try #require(names.handles["Delete all"]))
    #expect(UInt32(truncatingIfNeeded: old.rawValue) == UInt32(truncatingIfNeeded: new.rawValue))
    #expect(
      names.table[old] == nil && names.table[new] == "Delete all"
        && names.table[HostHandle(rawValue: .max)] == nil)
    #expect(names.keys == [7, "b"])
  }

  @Test func aLinkCommitsWhatIsUrgentAndOutlivesItsRoot() throws {
    let (probe, log) = (StateProbe("a"), EventLog())
    var root: Root? = Root(renderer: names, scheduler: ManualScheduler())
    root?.render(probe.node { Leaf.node($0) })
    try root?.flush()
    withLane(.transition) { probe.state.set { $0 + "t" } }
    probe.state.set { $0 + "u" }
    names.link?.commitUrgentUpdates { [names] in log.add(names.table[names.handles["a"]!]!) }
    root = nil
    names.link?.commitUrgentUpdates { log.add("gone") }
    #expect(log.take() == "au gone")
  }

  @Test func behindARelayTheAnswerFollowsTheCommit() async {
    let (front, back) = (DispatchQueue(label: "front"), DispatchQueue(label: "back"))
    back.suspend()
    let root = Root(
      renderer: RelayRenderer(names, queue: front), scheduler: DispatchScheduler(queue: back))
    root.render(Leaf.node("a"))
    let seen: [String] = await withCheckedContinuation { answer in
      front.async { [names] in
        back.resume()
        names.link!.commitUrgentUpdates { answer.resume(returning: Array(names.handles.keys)) }
      }
    }
    #expect(seen == ["a"])
    extendLifetime(root)
  }
}
