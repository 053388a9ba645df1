import Foundation
import Testing
import TokamakCore
import TokamakTestSupport

private struct Row: MarkupComponent {
  struct Props: Equatable {
    var title = ""
    var onSelect: Handler<()>?
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let count = hooks.state(0)
    Box.with(props.title) { Leaf.with("\(count.value)") }
  }
}

private struct Plain: PureLeafComponent {
  typealias Props = String

  static func render(props: String) -> AnyNode { Leaf.node(props) }
}

struct StrictModeTests {
  let fixture = Fixture()
  let log = EventLog()

  init() { fixture.root.isStrict = true }

  private func warnings(after nodes: [AnyNode]) throws -> [String] {
    for node in nodes { try fixture.render(node) }
    return fixture.warnings.drain()
  }

  @Test func rendersAndFirstEffectsRunTwiceAndUpdatesApplyOnce() throws {
    let probe = StateProbe(0)
    try fixture.render(
      component { hooks in
        let value = probe.read(hooks)
        log.add("r")
        hooks.traceEffects("", observing: value, to: log)
        if value == 1 { probe.state.set { $0 + 10 } }
        return Leaf.node("\(value)")
      })
    #expect(log.take() == "r r L+ P+ L- P- L+ P+" && fixture.root.renderCount == 1)
    probe.state.set { $0 + 1 }
    try fixture.flush()
    #expect(log.take() == "r r r r L- L+ P- P+" && fixture.outline == "11")
    try fixture.unmount()
    #expect(log.take() == "L- P-" && fixture.warnings.drain() == [])
  }

  @Test func storesAndBoundariesStillWork() throws {
    let (store, old, resource) = (Store(0), TestStore(), Resource<String>())
    let reader = component {
      Leaf.node("\($0.select(store) { $0 })\(old.read($0))\(try $0.use(resource))")
    }
    try fixture.render(
      Fragment.node([Suspense.node(reader, fallback: Plain.node("…")), caught(failing())]))
    resource.resolve("a")
    try fixture.flush()
    store.update { $0 = 1 }
    try fixture.flush()
    #expect(
      fixture.outline == "10a,broken" && old.subscriberCount == 1 && fixture.warnings.drain() == [])
  }

  @Test func anImpureRenderIsReportedOnce() throws {
    var next = 0
    func impure() -> AnyNode {
      component { _ in
        next += 1
        return AnyNode(Box.with("") { Leaf.with("\(next)") })
      }
    }
    let found = try warnings(after: [impure(), impure()])
    #expect(found.count == 1 && found.first?.contains(#"Leaf "1", and then Leaf "2""#) == true)
  }

  @Test func freshHandlersAndCollectionsAreNotImpure() throws {
    struct Props: Equatable {
      let handlers = Dictionary(uniqueKeysWithValues: (0..<8).map { ($0, Handler {}) })
      let many = Set(0..<500)
      let data = Data(repeating: 1, count: 99)
      let node = Row.node(.init(onSelect: Handler {}))
    }
    let node = component { _ in
      Fragment.node([
        Holder.node(Props()),
        caught(ForEach.node([1], id: \.self, observed: Null()) { _ in Holder.node(Props()) }),
      ])
    }
    #expect(try warnings(after: [node]) == [])
  }

  @Test func onlyRowsWithStateAndNoKeysAreWarnedOf() throws {
    func lists(_ row: (String) -> AnyNode) -> [AnyNode] {
      [["a", "b", "c"], ["c", "a", "b"]].map { Box.node("", $0.map(row)) }
    }
    #expect(try warnings(after: lists { Row.node(.init(title: $0)).key($0) }) == [])
    #expect(try warnings(after: lists(Plain.node)) == [])
    let found = try warnings(after: lists { Row.node(.init(title: $0, onSelect: Handler {})) })
    #expect(found.count == 1 && found.first?.contains("no keys seem to have been") == true)
  }

  @Test func onlyAPropThatAloneDefeatsSkippingIsWarnedOf() throws {
    func warnings(_ props: @escaping (Int, Hooks) -> Row.Props) throws -> [String] {
      let turn = StateProbe(0)
      try fixture.render(component { Row.node(props(turn.read($0), $0)) })
      for next in 1...8 {
        turn.state.set(next)
        try fixture.flush()
      }
      try fixture.unmount()
      return fixture.warnings.drain()
    }
    #expect(try warnings { turn, _ in .init(title: "\(turn)", onSelect: Handler {}) } == [])
    #expect(try warnings { .init(onSelect: $1.handler($0 / 2) { _ in }) } == [])
    let found = try warnings { _, _ in .init(onSelect: Handler {}) }
    #expect(
      found.count == 1 && found.first?.hasPrefix("The prop onSelect is a new Handler") == true)
  }

  @Test(arguments: [false, true]) func changedHooksNameBothCalls(isAdded: Bool) throws {
    let line = #line
    func node(_ hasExtra: Bool) -> AnyNode {
      hooksOnly { hooks in
        if hasExtra { _ = hooks.state(0) }
        _ = hooks.state(0)
      }
    }
    try fixture.render(node(!isAdded))
    let text = message { try fixture.render(node(isAdded)) }
    let (extra, usual) = ("\(#fileID):\(line + 3)", "\(#fileID):\(line + 4)")
    #expect(text.contains("\(isAdded ? "This" : "The last") render called: \(usual)\n"))
    #expect(
      text.contains(
        isAdded ? "called \(extra) in place of \(usual)." : "called \(usual) in place of \(extra).")
    )
  }

  @Test func aDifferentHookNamesBothCalls() throws {
    let line = #line
    try fixture.render(hooksOnly { _ = $0.state(0) })
    let text = message { try fixture.render(hooksOnly { _ = $0.ref(0) }) }
    #expect(
      text.contains(
        "called: \(#fileID):\(line + 1)\n  This render called: \(#fileID):\(line + 2)\n  In:"))
  }

  @Test func aSelectionThatMovesIsNotAReorder() throws {
    let tabs = (0..<3).map { chosen in
      Box.node("", (0..<3).map { Row.node(.init(title: "\($0 == chosen)")) })
    }
    #expect(try warnings(after: tabs) == [])
  }

  @Test func aValueThatKeepsItsContentInAnObjectIsNotUnstable() throws {
    struct Link: PureLeafComponent {
      typealias Props = URL
      static func render(props: URL) -> AnyNode { Null.node() }
    }
    #expect(try warnings(after: (0..<6).map { Link.node(URL(filePath: "/\($0)")) }) == [])
  }
}
