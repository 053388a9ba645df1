import Testing
import TokamakCore
import TokamakTestSupport

/// Readers in content that a `Suspense` hides.
struct HiddenReaderTests {
  let fixture = Fixture()

  @Test(arguments: [true, false])
  func aSuspendedRowThatTheChangeRemovesIsNotAsked(usesStore: Bool) throws {
    let store = Store([ready("a"), ready("b")])
    var subscribers: [() -> Void] = []
    var outOfRange = 0
    func read<T: Equatable>(_ hooks: Hooks, _ pick: @escaping ([Resource<String>]) -> T) -> T {
      // tokamak-ignore: hook-order
      if usesStore { return hooks.select(store, pick) }
      // tokamak-ignore: hook-order
      return hooks.store(Null()) { notify in
        subscribers.append(notify)
        return {}
      } snapshot: {
        pick(store.value)
      }
    }
    func write(_ change: (inout [Resource<String>]) -> Void) throws {
      store.update(change)
      for notify in subscribers { notify() }
      try fixture.flush()
    }
    let list = component { hooks in
      Fragment.node(
        (0..<read(hooks) { $0.count }).map { index in
          component { hooks in
            let item: Resource<String>? = read(hooks) {
              if index >= $0.count { outOfRange += 1 }  // `$0[index]` would trap
              return index < $0.count ? $0[index] : nil
            }
            return Leaf.node(try item.map(hooks.use) ?? "")
          }
        })
    }
    try fixture.render(Suspense.node(list, fallback: Leaf.node("wait")))
    try write { $0[1] = Resource() }
    #expect(fixture.outline == "wait")
    try write { $0.removeLast() }
    #expect(fixture.outline == "a")
    #expect(outOfRange == 0)
  }

  @Test func aHiddenReaderDoesNotRenderForAnEqualSelection() throws {
    let store = Store([0, 0])
    let resource = StateProbe(ready("a"))
    var renders = 0
    try fixture.render(
      Suspense.node(
        component { hooks in
          renders += 1
          _ = hooks.select(store) { $0[0] }
          return Leaf.node(try hooks.use(resource.read(hooks)))
        }, fallback: Leaf.node("wait")))
    resource.state.set(Resource())
    try fixture.flush()
    renders = 0
    for value in 1...10 {
      store.update { $0[1] = value }
      try fixture.flush()
    }
    #expect(renders == 0)
  }

  @Test(arguments: ["nothing", "select", "store"])
  func aResourceMadeInsideItsBoundaryIsRefusedThoughASelectorCapturesProps(reads: String) throws {
    struct Props { let name: Resource<String>, index: Int }
    let store = Store([1])
    weak var latest: Resource<String>?
    var loads = 0
    let content = component { hooks in
      let name = hooks.memo(0) {
        loads += 1
        return Resource<String>()
      }
      latest = name
      let props = Props(name: name, index: 0)
      return component { hooks in
        if reads == "select" { _ = hooks.select(store) { $0[props.index] } }
        if reads == "store" {
          _ = hooks.store(0, subscribe: { _ in {} }, snapshot: { store.value[props.index] })
        }
        return Leaf.node(try hooks.use(props.name))
      }
    }
    fixture.root.render(Suspense.node(content, fallback: Leaf.node("wait")))
    try fixture.runTurns()
    for _ in 0..<50 {
      latest?.resolve("x")
      try fixture.runTurns()
    }
    #expect(loads < 10)
    #expect(fixture.errors.drain().count == 1)
  }
}
