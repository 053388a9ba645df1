import Testing
import TokamakCore
import TokamakTestSupport

/// A ref that belongs to no mounted component. Only `Hooks` can make one.
func makeHostRef() throws -> Ref<HostSnapshot?> {
  var ref: Ref<HostSnapshot?>?
  _ = try Fixture(hooksOnly { ref = $0.ref(type: HostSnapshot.self) })
  return try #require(ref)
}

struct RefTests {
  let first: Ref<HostSnapshot?>
  let second: Ref<HostSnapshot?>

  init() throws {
    (first, second) = (try makeHostRef(), try makeHostRef())
  }

  @Test func aRefIsOneBoxForEveryRenderAndWritingItRendersNothing() throws {
    var boxes: [Ref<Int>] = []
    let fixture = Fixture()
    for initial in [1, 2] { try fixture.render(hooksOnly { boxes.append($0.ref(initial)) }) }
    #expect(boxes[0] === boxes[1])
    #expect(boxes[1].value == 1)
    boxes[0].value = 5
    try fixture.runTurns()
    #expect(boxes.map(\.value) == [5, 5])
  }

  @Test func aRefIsFilledAtMountAndClearedAtUnmount() throws {
    #expect(first.value == nil)
    let fixture = try Fixture(Box.node("box", Leaf.node("leaf", ref: second), ref: first))
    #expect([first.value, second.value] == fixture.renderer.visibleHosts)
    try fixture.unmount()
    #expect(first.value == nil && second.value == nil)
  }

  @Test func aHostMayGainChangeAndLoseItsRef() throws {
    let fixture = try Fixture(Leaf.node("a"))
    #expect(try fixture.render(Leaf.node("a", ref: first)) == HostCounts(updated: 1))
    #expect(try fixture.render(Leaf.node("a", ref: first)) == HostCounts())
    #expect(first.value?.name == "a")
    #expect(try fixture.render(Leaf.node("a", ref: second)) == HostCounts(updated: 1))
    #expect(first.value == nil && second.value?.name == "a")
    #expect(try fixture.render(Leaf.node("a")) == HostCounts(updated: 1))
    #expect(second.value == nil)
  }

  @Test func oldRefsAreClearedThenNewOnesFilledBeforeLayoutEffects() throws {
    let (fixture, log) = (Fixture(), EventLog())
    let steps = [
      ([Leaf.node("a", ref: first), Leaf.node("b", ref: second)], "ab"),
      ([Leaf.node("a", ref: second), Leaf.node("b", ref: first)], "ba"),
      ([Leaf.node("a", ref: first), Null.node()], "a-"),
      ([Null.node(), Leaf.node("c", ref: first)], "c-"),
      ([Box.node("d", ref: first), Box.node("e", Leaf.node("f", ref: second))], "df"),
      ([Leaf.node("g", ref: second)], "-g"),
    ]
    for (hosts, names) in steps {
      let watcher = hooksOnly { hooks in
        hooks.layoutEffect { log.add((first.value?.name ?? "-") + (second.value?.name ?? "-")) }
      }
      try fixture.render(Fragment.node([watcher] + hosts))
      #expect(log.take() == names)
    }
  }

  @Test func aRemovedComponentStillSeesItsRefInItsLayoutCleanup() throws {
    let log = EventLog()
    let fixture = try Fixture(
      component { hooks in
        let ref = hooks.ref(type: HostSnapshot.self)
        hooks.finalizedLayoutEffect { { log.add("L-\(ref.value?.name ?? "nil")") } }
        hooks.finalizedEffect { { log.add("P-\(ref.value?.name ?? "nil")") } }
        return Leaf.node("a", ref: ref)
      })
    try fixture.render(Null.node())
    #expect(log.take() == "L-a P-nil")
  }

  @Test func aRendererWithNoTargetsLeavesRefsEmpty() throws {
    let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
    root.render(Leaf.node("a", ref: first))
    try root.flush()
    #expect(root.renderer.counts.created == 1)
    #expect(first.value == nil)
  }

  @Test func theErasedUpdateStoresATarget() throws {
    let fixture = try Fixture(Leaf.node("a"))
    let target = try #require(fixture.renderer.visibleHosts.first)
    (Leaf.self as any AnyRefComponent.Type).update(ref: first, with: target)
    #expect(first.value == target)
  }

  @Test func aRefStaysFilledWhileItsHostIsHidden() throws {
    let fixture = Fixture()
    let resource = StateProbe(ready("a"))
    var latest: Ref<HostSnapshot?>?
    let content = component { hooks in
      let ref = hooks.ref(type: HostSnapshot.self)
      latest = ref
      return Leaf.node(try hooks.use(resource.read(hooks)), ref: ref)
    }
    try fixture.render(Suspense.node(content, fallback: Null.node()))
    let ref = try #require(latest)
    try #require(ref.value != nil)
    resource.state.set(Resource<String>())
    try fixture.flush()
    #expect(ref.value != nil)
    try fixture.unmount()
    #expect(ref.value == nil)
  }
}
