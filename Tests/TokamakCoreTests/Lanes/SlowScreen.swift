import TokamakCore
import TokamakTestSupport

/// One state above children that each take a whole time slice to render.
struct SlowScreen<Value> {
  let fixture = Fixture()
  /// `r:` for each render of the state's owner, and `c:` for each commit.
  let log = EventLog()
  private let probe: StateProbe<Value>

  init(_ initial: Value, slowChildren: Int = 0) throws {
    probe = StateProbe(initial)
    try fixture.render(
      component { [probe, log, scheduler = fixture.scheduler] hooks in
        let value = probe.read(hooks)
        log.add("r:\(value)")
        hooks.layoutEffect { log.add("c:\(value)") }
        return Fragment.node(
          (0..<slowChildren).map { _ in
            component { _ in
              scheduler.advance(by: .milliseconds(1))
              return Leaf.node("\(value)")
            }
          })
      })
    try fixture.runTurns()
    _ = log.take()
  }

  var state: State<Value> { probe.state }

  /// Runs every turn, and gives the committed values.
  func commits() throws -> String {
    try fixture.runTurns()
    return log.drain().filter { $0.hasPrefix("c:") }.joined(separator: " ")
  }
}

extension SlowScreen where Value == String {
  func append(_ text: String, in lane: Lane) { withLane(lane) { state.set { $0 + text } } }
}
