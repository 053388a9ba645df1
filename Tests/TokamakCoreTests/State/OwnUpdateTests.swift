import Testing
import TokamakCore
import TokamakTestSupport

/// Sets that come from a render, an updater or an effect, and what tells them from a loop.
@Suite(.unmounting) struct OwnUpdateTests {
  let fixture = Fixture()
  let log = EventLog()

  @Test func aSetInsideAnUpdaterIsAnOrdinaryLaterUpdate() throws {
    let (count, isDirty) = (StateProbe(0), StateProbe(false))
    try fixture.render(component { Leaf.node("\(count.read($0)) \(isDirty.read($0))") })
    fixture.renderer.onCommit = { [log] in log.add($0.outline) }
    count.state.set { (value: Int) -> Int in
      isDirty.state.set(true)
      return value + 1
    }
    try fixture.flush()
    #expect(log.drain() == ["1 false", "1 true"])
  }

  @Test func anActionSentDuringARenderIsAppliedOnce() throws {
    try fixture.render(
      hooksOnly { hooks in
        let isBig = hooks.state(false)
        let sum = hooks.reducer(0) { (sum: inout Int, _: ()) in sum += isBig.value ? 10 : 1 }
        if sum.value < 20 {
          sum.send(())
          isBig.set(!isBig.value)
        }
        log.add("\(sum.value)")
      })
    #expect(log.take() == "0 10 11 21")
  }

  @Test func aSetDuringARenderTakesItsPlaceInARebase() throws {
    let text = StateProbe("")
    try fixture.render(
      component { hooks in
        if text.read(hooks) == "u" { text.state.set { $0 + "r" } }
        return Leaf.node(text.state.value)
      })
    withLane(.transition) { text.state.set { $0 + "t" } }
    text.state.set { $0 + "u" }
    try fixture.runTurn()
    #expect(fixture.outline == "ur")
    try fixture.runTurns()
    #expect(fixture.outline == "tur")
  }

  @Test(arguments: [(true, 120, false), (false, 1_100, true), (false, 1_100, false)])
  func setsFromOutsideTripNoLoopGuard(isLayout: Bool, samples: Int, flushes: Bool) throws {
    var left = samples
    fixture.root.render(
      component { hooks in
        let (position, mirror) = (hooks.state(0), hooks.state(0))
        let follow = { mirror.set(position.value) }
        if isLayout {
          hooks.layoutEffect(position.value, closure: follow)
        } else {
          hooks.effect(position.value, closure: follow)
        }
        if left > 0 {
          left -= 1
          onAnotherThread { withLane(isLayout ? .immediate : .normal) { position.set { $0 + 1 } } }
        }
        return Leaf.node("\(mirror.value)")
      })
    _ = try flushes ? fixture.flush() : fixture.runTurn()
    #expect(left > 0, "a flood must not keep the call or the turn")
    try fixture.runTurns()
    #expect(fixture.outline == "\(samples)")
    #expect(fixture.errors.drain().isEmpty && fixture.warnings.drain().isEmpty)
  }

  @Test func notANumberEqualsItself() throws {
    let theme = Context(default: 0.0)
    let reader = hooksOnly { hooks in log.add("read:\(hooks.context(theme))") }
    let tick = StateProbe(0)
    try fixture.render(
      component { hooks in
        _ = tick.read(hooks)
        hooks.effect(Double.nan) { log.add("double") }
        hooks.effect(Float?.some(.nan)) { log.add("optional") }
        hooks.effect([AnyEquatable(Double.nan), AnyEquatable(1)]) { log.add("list") }
        hooks.memo(Double.nan) { log.add("memo") }
        return theme.provider(.nan, reader)
      })
    #expect(log.take() == "memo read:nan double optional list")
    tick.state.set(1)
    try fixture.flush()
    #expect(log.take() == "")
  }
}
