import Testing
import TokamakCore
import TokamakTestSupport

/// The look that a new reader takes at its store is no input, and hides no loop.
struct ReaderLoopTests {
  let fixture = Fixture()

  @Test(arguments: [false, true])
  func aLayoutLoopIsStoppedThoughItMountsAReaderOfAStoreThatNeverChanges(reads: Bool) throws {
    let store = TestStore()
    fixture.root.render(
      component { hooks in
        let count = hooks.state(0)
        hooks.layoutEffect { count.set(count.value + 1) }
        return hooksOnly { if reads { _ = store.read($0) } }.key(count.value)
      })
    var turns = 0
    while turns < 40, fixture.scheduler.runNext() { turns += 1 }
    #expect(turns < 40)
    #expect(fixture.errors.drain().count == 1)
  }

  @Test(arguments: [false, true])
  func anEffectLoopWarnsThoughItMountsAReaderOfAStoreThatNeverChanges(reads: Bool) throws {
    let store = TestStore()
    fixture.root.render(
      component { hooks in
        let count = hooks.state(0)
        hooks.effect { count.set(count.value + 1) }
        return hooksOnly { if reads { _ = store.read($0) } }.key(count.value)
      })
    for _ in 0..<2_500 { fixture.scheduler.runNext() }
    #expect(fixture.warnings.drain().count == 1)
  }
}
