import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct ClockTests {
  let log = EventLog()

  private func sleeper(_ name: String, for seconds: Int) -> AnyNode {
    hooksOnly { [log] hooks in
      let clock = hooks.clock()
      hooks.task(name, seconds) {
        let start = clock.now
        do {
          try await clock.sleep(for: .seconds(seconds))
          log.add("\(name):\(start.duration(to: clock.now).components.seconds)")
        } catch {
          log.add("\(name):\(type(of: error))")
        }
      }
    }
  }

  @Test func sleepsEndInTheOrderOfTheirDeadlines() throws {
    let fixture = try Fixture(
      Fragment.node([
        sleeper("c", for: 9), sleeper("a", for: 2), sleeper("b", for: 2), sleeper("z", for: 0),
      ]))
    try fixture.runTurns()
    fixture.scheduler.advance(by: .milliseconds(1_999))
    try fixture.runTurns()
    #expect(log.take() == "z:0")
    fixture.scheduler.advance(by: .milliseconds(8_001))
    #expect(log.take() == "")
    try fixture.runTurns()
    #expect(log.take() == "a:10 b:10 c:10")
  }

  @Test func cancellingEndsASleepAtOnce() throws {
    let fixture = try Fixture(sleeper("a", for: .max / 2))
    try fixture.runTurns()
    try fixture.unmount()
    try fixture.runTurns()
    #expect(log.take() == "a:CancellationError")
  }

  @Test func aCancelledAlarmLetsGoOfItsClosure() {
    let (scheduler, lifetimes) = (ManualScheduler(), LifetimeCounter())
    let cancels = (0..<3).map { number in
      scheduler.setAlarm(at: .seconds(1)) { [log, token = Kept(object: lifetimes.token())] in
        extendLifetime(token)
        log.add("\(number)")
      }
    }
    cancels[1]()
    #expect(lifetimes.liveCount == 2)
    scheduler.advance(by: .seconds(1))
    #expect(log.take() == "0 2" && lifetimes.liveCount == 0)
  }
}
