import Observation
import Testing
import TokamakTestSupport

@testable import TokamakCore

@Suite(.unmounting) struct ObserveTests {
  @Observable final class Model {
    var title = "a"
    var subtitle = "x"
    var showsSubtitle = false
  }

  let fixture = Fixture()
  let log = EventLog()
  let model = Model()

  @Test func onlyThePropertiesThatTheLatestRenderReadAreFollowed() throws {
    try fixture.render(
      hooksOnly { log.add($0.observe { model.showsSubtitle ? model.subtitle : model.title }) })
    for change: (Model) -> Void in [
      { $0.subtitle = "y" }, { $0.title = "b" }, { $0.showsSubtitle = true }, { $0.title = "c" },
      { $0.subtitle = "z" },
    ] {
      change(model)
      try fixture.flush()
    }
    #expect(log.take() == "a b y z")
  }

  @Test func aRenderWhoseOutputIsDroppedGoesOnFollowing() throws {
    let same = StateProbe(0)
    try fixture.render(component { Leaf.node("\(same.read($0))\($0.observe { model.title })") })
    same.state.set(0)
    try fixture.flush()
    withLane(.immediate) {
      same.state.set(0)
      model.title = "b"
    }
    try fixture.flush()
    #expect(fixture.outline == "0b")
  }

  @Test func whatTheClosureThrowsReachesABoundary() throws {
    try fixture.render(caught(hooksOnly { try $0.observe { throw Broken() } }))
    #expect(fixture.outline == "broken")
  }

  @Test func aModelThatNeverChangesKeepsNothingOfOldRenders() throws {
    weak var alarm: AnyObject?
    try fixture.render(hooksOnly { _ = $0.observe { model.title } })
    if let dependency = fixture.root.gate.top.fiber.children[0]?.firstCell?.dependency {
      alarm = Mirror(reflecting: dependency).descendant("alarm") as AnyObject
    }
    #expect(alarm != nil)
    try fixture.render(hooksOnly { _ = $0.observe { model.title } })
    #expect(alarm == nil)
    try fixture.unmount()
    try fixture.runTurns()
    model.title = "b"
    #expect(!fixture.scheduler.runNext())
  }
}
