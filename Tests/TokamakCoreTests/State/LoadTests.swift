import Synchronization
import Testing
import TokamakCore
import TokamakTestSupport

/// Loads that finish when a test says so.
private final class Server: Sendable {
  private let requests = Mutex<[(key: String, end: AsyncStream<Bool>.Continuation)]>([])
  private let events = AsyncStream<String>.makeStream()

  var requested: [String] { requests.withLock { $0.map(\.key) }.sorted() }

  func fetch(_ key: String) async throws -> String {
    let (answer, end) = AsyncStream<Bool>.makeStream()
    requests.withLock { $0.append((key, end)) }
    events.continuation.yield("start \(key)")
    for await succeeds in answer { if succeeds { return key.uppercased() } else { throw Broken() } }
    events.continuation.yield("cancel \(key)")
    throw CancellationError()
  }

  func answer(_ key: String, succeeding: Bool = true) {
    requests.withLock { $0.last { $0.key == key } }?.end.yield(succeeding)
  }

  /// The next events, in any order.
  func next(_ count: Int) async -> [String] {
    var seen: [String] = []
    for await event in events.stream.prefix(count) { seen.append(event) }
    return seen.sorted()
  }
}

private struct Loader: LeafComponent {
  struct Props: Equatable {
    let server: Unique<Server>
    let keys: [String]
  }

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let server = props.server.value
    return Leaf.node(
      // tokamak-ignore: hook-order, stale-capture
      try props.keys.map { key in try hooks.load(key) { try await server.fetch(key) } }.joined())
  }
}

@Suite(.timeLimit(.minutes(5)))
struct LoadTests {
  let fixture = Fixture()
  private let server = Server()

  private func loader(_ keys: String...) -> AnyNode {
    Loader.node(.init(server: Unique(server), keys: keys))
  }

  /// A load's result comes from its own task.
  private func run(until isDone: () -> Bool) async throws {
    while true {
      try Task.checkCancellation()
      fixture.scheduler.runAll()
      if isDone() { return }
      await Task.yield()
    }
  }

  @Test func eachKeyLoadsOnceAcrossAFirstSuspension() async throws {
    try fixture.render(
      waiting(loader("a", "b"), Box.node("box", waiting(loader("c"))), loader("d")))
    #expect(await server.next(3) == ["start a", "start c", "start d"] && fixture.outline == "wait")
    for key in ["d", "c", "a"] { server.answer(key) }
    try await run { server.requested.contains("b") }
    server.answer("b")
    try await run { !fixture.outline.contains("wait") }
    try fixture.render(
      waiting(loader("a", "b"), Box.node("box", waiting(loader("c"))), loader("d")))
    #expect(
      fixture.outline.hasPrefix("AB") && fixture.outline.hasSuffix("D")
        && server.requested == ["a", "b", "c", "d"])
  }

  @Test func aNewKeyOrAnUnmountCancelsIt() async throws {
    try fixture.render(waiting(loader("a")))
    #expect(await server.next(1) == ["start a"])
    try fixture.render(waiting(loader("b")))
    #expect(await server.next(2) == ["cancel a", "start b"])
    try fixture.render(Null.node())
    #expect(await server.next(1) == ["cancel b"])
  }

  @Test(.unmounting) func itFollowsItsKeyedRow() async throws {
    func list(_ keys: String...) -> AnyNode {
      waiting(ForEach.node(keys, id: \.self, observed: Null()) { loader($0) })
    }
    try fixture.render(list("a", "b"))
    #expect(await server.next(2) == ["start a", "start b"])
    try fixture.render(list("c", "b"))
    #expect(await server.next(2) == ["cancel a", "start c"])
    for key in ["b", "c"] { server.answer(key) }
    try await run { fixture.outline == "C,B" }
    #expect(server.requested == ["a", "b", "c"])
  }

  @Test(arguments: [true, false]) func aTransitionKeepsItsLoadsWhileItWaits(isFlushed: Bool)
    async throws
  {
    try fixture.render(waiting(Leaf.node("old")))
    func show(_ node: AnyNode) throws {
      withLane(.transition) { fixture.root.render(waiting(node, loader("b"), loader("c"))) }
      if isFlushed { try fixture.root.flush() } else { fixture.scheduler.runAll() }
    }
    try show(loader("x"))
    #expect(await server.next(3) == ["start b", "start c", "start x"])
    server.answer("c")
    try show(loader("a"))
    #expect(await server.next(2) == ["cancel x", "start a"] && fixture.outline == "old")
    for key in ["a", "b"] { server.answer(key) }
    try await run { fixture.outline == "A,B,C" }
    #expect(server.requested == ["a", "b", "c", "x"])
  }

  @Test func itsErrorGoesToABoundaryAndAResetLoadsAgain() async throws {
    var retry: Handler<()>?
    try fixture.render(
      ErrorBoundary.node(waiting(loader("a"))) { error, reset in
        retry = reset
        return Leaf.node("\(type(of: error))")
      })
    _ = await server.next(1)
    server.answer("a", succeeding: false)
    try await run { fixture.outline == "Broken" }
    retry?.value(())
    try fixture.root.flush()
    #expect(await server.next(1) == ["start a"] && fixture.outline == "wait")
  }

  @Test func aRootThatIsReleasedCancelsItsLoads() async throws {
    try Fixture().render(waiting(loader("a")))
    #expect(await server.next(2) == ["cancel a", "start a"])
  }

  private struct Row: LeafComponent {
    struct Props: Equatable {
      let server: Unique<Server>
      let name: String
    }

    static func render(props: Props, hooks: Hooks) throws -> AnyNode {
      let (server, name) = (props.server.value, props.name)
      // tokamak-ignore: stale-capture
      return Leaf.node(try hooks.load(0) { try await server.fetch(name) })
    }
  }

  private func rows(_ names: [String], line: UInt = #line) -> AnyNode {
    let sameID: (String) -> Int = { _ in 1 }
    return ForEach.node(names, id: sameID, observed: Null(), line: line) { [server] in
      Row.node(.init(server: Unique(server), name: $0))
    }
  }

  @Test(.unmounting) func aListThatIsWrittenElsewhereSharesNoLoad() async throws {
    try fixture.render(waiting(rows(["user"])))
    #expect(await server.next(1) == ["start user"])
    try fixture.render(waiting(rows(["product"])))
    #expect(await server.next(2) == ["cancel user", "start product"])
    server.answer("product")
    try await run { fixture.outline == "PRODUCT" }
  }

  @Test(.unmounting) func rowsWithOneIDShareNoLoad() async throws {
    try fixture.render(waiting(rows(["a", "b"])))
    #expect(await server.next(2) == ["start a", "start b"])
    for key in ["a", "b"] { server.answer(key) }
    try await run { fixture.outline == "A,B" }
  }

  @Test(.unmounting) func anEqualSetAsAKeyAboveALoadKeepsIt() async throws {
    for capacity in 20..<30 {
      var key = Set<Int>(minimumCapacity: capacity * capacity)
      key.formUnion(0..<9)
      try fixture.render(waiting(loader("a").key(key)))
    }
    #expect(await server.next(1) == ["start a"])
    server.answer("a")
    try await run { fixture.outline == "A" || server.requested.count > 1 }
    #expect(server.requested == ["a"])
  }

  private struct Version: Hashable {
    let id: Int
    let number: Int

    func hash(into hasher: inout Hasher) { hasher.combine(id) }
  }

  @Test(.unmounting) func anotherKeyWithTheSameHashSharesNoLoad() async throws {
    try fixture.render(waiting(loader("a").key(Version(id: 1, number: 12))))
    #expect(await server.next(1) == ["start a"])
    try fixture.render(waiting(loader("a").key(Version(id: 1, number: 21))))
    #expect(await server.next(2) == ["cancel a", "start a"])
  }

  /// Each try starts loads of which one finishes, and is not read before the next key.
  @Test(.unmounting) func keysThatTheUserTypesAreNeverRefused() async throws {
    let (monitor, typed) = (TaskMonitor {}, StateProbe(0))
    fixture.root.monitorTasks(with: monitor)
    try fixture.render(
      component { [self] hooks in
        let query = hooks.deferred(typed.read(hooks))
        return waiting(Fragment.node(query == 0 ? [] : (0..<16).map { loader("\(query).\($0)") }))
      })
    for query in 1...35 {
      typed.state.set(query)
      try fixture.flush()
      try await run { server.requested.contains("\(query).0") }
      server.answer("\(query).0")
      try await run { monitor.runningCount <= 15 }
      try #require(fixture.errors.drain().isEmpty)
    }
    try await run { server.requested.count { $0.hasPrefix("35.") } == 16 }
    for row in 1..<16 { server.answer("35.\(row)") }
    try await run { fixture.renderer.liveCount == 16 }
  }

  @Test func anIdentityThatIsNewInEachTryIsRefused() async throws {
    var tries = 0
    let flushes = Store(0)
    let content = component { hooks in
      tries += 1
      let inner = component { [current = flushes.value] hooks in
        // A load that finished within its own render would end the tries.
        try hooks.load(0) { while flushes.value == current { await Task.yield() } }
        return Null.node()
      }
      return inner.key(hooks.state(tries).value)
    }
    try fixture.render(Suspense.node(content, fallback: Leaf.node("wait")))
    let error = await #expect(throws: (any Error).self) {
      while tries < 100 {
        flushes.update { $0 += 1 }
        await Task.yield()
        try Task.checkCancellation()
        try fixture.flush()
      }
    }
    #expect("\(error!)".contains("or of a node above it") && tries == 26)
  }
}
