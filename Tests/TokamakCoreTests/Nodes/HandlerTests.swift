import Testing
import TokamakCore
import TokamakTestSupport

private struct Pressable: LeafComponent {
  typealias Props = Handler<()>

  static func render(props: Props, hooks: Hooks) -> AnyNode { Holder.node(props) }
}

private struct Large: Equatable {
  var texts = [String(repeating: "a", count: 40)]
  var wide = SIMD4<Double>(1, 2, 3, 4)
}

private struct Weak: Equatable {
  weak var token: LifetimeCounter.Token?
}

private func nothing() {}

@inline(never)
private func wrap<Value>(_ value: Value) -> Unique<Value> { Unique(value) }

struct HandlerTests {
  let log = EventLog()
  let lifetimes = LifetimeCounter()

  @Test func eachCallOfTheInitialiserIsANewIdentity() {
    let shared = { [log] in log.add("shared") }
    let sharedWithNumber = { [log] (number: Int) in log.add("\(number)") }
    let actions = (0..<2).flatMap { number in
      [
        Handler {}, Handler(nothing), Handler(shared), Handler { log.add("fresh\(number)") },
        wrap { (_: ()) in log.add("generic") },
      ]
    }
    let others: [Handler<Int>] = (0..<2).flatMap { number in
      [
        Handler { _ in }, Handler(sharedWithNumber), wrap(sharedWithNumber),
        Handler { log.add("\($0 + number)") },
      ]
    }
    #expect(actions.allSatisfy { one in actions.count { $0 == one } == 1 })
    #expect(others.allSatisfy { one in others.count { $0 == one } == 1 })
    for action in actions { action.value(()) }
    for other in others { other.value(7) }
    #expect(log.take() == "shared fresh0 generic shared fresh1 generic 7 7 7 7 7 8")
  }

  @Test func wrappingAHandlersValueGivesAnotherIdentity() {
    let (action, other) = (Handler { log.add("a") }, Handler<Int> { log.add("\($0)") })
    let (again, otherAgain) = (Handler<()>(action.value), Handler<Int>(other.value))
    #expect(again != action && otherAgain != other)
    again.value(())
    otherAgain.value(1)
    #expect(log.take() == "a 1")
  }

  @Test func closuresOfAnyTypeReadBack() async throws {
    let token = lifetimes.token(3)
    #expect(Unique { (a: Int, b: String) in "\(a)\(b)\(token)" }.value(1, "b") == "1b#3")
    #expect(await Unique { () async in token.number }.value() == 3)
    #expect(throws: Broken()) { try Unique { () throws -> Int in throw Broken() }.value() }
    #expect(Unique<(() -> Int)?> { token.number }.value?() == 3)
    #expect(Unique<(() -> Int)?>(nil).value == nil)
    #expect(Unique<@convention(c) () -> Int32> { 4 }.value() == 4)
    #expect(Unique((1, 2)).value == (1, 2) && Unique("text").value == "text")
  }

  @Test func whatAHandlerHoldsLivesAsLongAsItDoes() {
    func make() -> [Handler<()>] {
      let (fresh, shared, inner) = (lifetimes.token(1), lifetimes.token(2), lifetimes.token(3))
      let closure = { [log] in log.add("\(shared)") }
      let select = Handler<LifetimeCounter.Token> { [log] in log.add("\(inner)\($0)") }
      return [
        Handler { [log] in log.add("\(fresh)") }, Handler(closure), Handler(closure),
        select.bound(to: lifetimes.token(4)),
      ]
    }
    var handlers = make()
    for handler in handlers { handler.value(()) }
    #expect(log.take() == "#1 #2 #2 #3#4" && lifetimes.liveCount == 4)
    handlers = []
    #expect(lifetimes.liveCount == 0)
  }

  private func checkBinding<Argument: Equatable>(_ one: () -> Argument, _ other: Argument) throws {
    var received: [Argument] = []
    let (select, second) = (Handler<Argument> { received.append($0) }, Handler<Argument> { _ in })
    #expect(select.bound(to: one()) == select.bound(to: one()))
    #expect(second.bound(to: one()) == second.bound(to: one()))
    #expect(select.bound(to: one()) != select.bound(to: other))
    #expect(select.bound(to: one()) != second.bound(to: one()))
    #expect(select.bound(to: one()) != Handler {})
    for argument in [one(), other] { select.bound(to: argument).value(()) }
    #expect(received == [one(), other])

    let fixture = try Fixture(Pressable.node(select.bound(to: one())))
    #expect(try fixture.render(Pressable.node(select.bound(to: one()))) == HostCounts())
    #expect(fixture.root.renderCount == 1)
    #expect(try fixture.render(Pressable.node(select.bound(to: other))) == HostCounts(updated: 1))
    try fixture.unmount()
  }

  @Test func boundHandlersAreEqualWhenTheirPartsAre() throws {
    let token = lifetimes.token(1)
    try checkBinding({ 1 }, 2)
    try checkBinding({ Int?.none }, 2)
    try checkBinding({ String(repeating: "a", count: 40) }, "b")
    try checkBinding({ Large() }, Large(texts: []))
    try checkBinding({ AnyHashable(1) }, AnyHashable("a"))
    try checkBinding({ lifetimes.token(1) }, lifetimes.token(2))
    try checkBinding({ Weak(token: token) }, Weak())
    try checkBinding({ Leaf.node("a") }, Leaf.node("b"))
    extendLifetime(token)
  }

  @Test func handlersOfTwoTypesCanBeCompared() {
    #expect(Handler<Int> { _ in }.bound(to: 1) != Handler<String> { _ in }.bound(to: "1"))
  }

  @Test func strictModeShowsTheArgument() throws {
    let fixture = Fixture()
    fixture.root.isStrict = true
    try fixture.render(component { _ in Holder.node(Handler<Int> { _ in }.bound(to: 1)) })
    #expect(fixture.warnings.drain() == [])
    var next = 0
    let select = Handler<Int> { _ in }
    try fixture.render(
      component { _ in
        next += 1
        return Holder.node(select.bound(to: next))
      })
    let warnings = fixture.warnings.drain()
    #expect(warnings.count == 1 && warnings.first?.contains("Unique bound to 2") == true)
  }

  @Test func theProfileHasOnlyTheRendersForAnotherArgument() throws {
    let (select, profiler) = (Handler<Int> { _ in }, Profiler())
    let fixture = try Fixture(Pressable.node(select.bound(to: 1)))
    fixture.root.profiler = profiler
    for number in [1, 2, 2] { try fixture.render(Pressable.node(select.bound(to: number))) }
    let reasons = profiler.profile.commits.flatMap(\.renders).flatMap(\.reasons)
    #expect(reasons.map(\.summary) == ["props changed"])
  }
}
