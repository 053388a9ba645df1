import Testing
import Tokamak
import TokamakTestRenderer

extension Hooks {
  fileprivate func ticks(every interval: Double, onStart: Handler<Timer>) -> Int {
    let count = state(0)
    finalizedEffect(interval) {
      let timer = Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in
        count.set { $0 + 1 }
      }
      onStart.value(timer)
      return { timer.invalidate() }
    }
    return count.value
  }
}

private struct Stopwatch: LeafComponent {
  struct Props: Equatable {
    let interval: Double
    let onStart: Handler<Timer>
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    Label.node("\(hooks.ticks(every: props.interval, onStart: props.onStart))")
  }
}

/// The intervals are days long, so a timer fires only when the test fires it.
@MainActor final class TimerTests {
  private var timers: [Timer] = []

  private func stopwatch(days: Double) -> AnyNode {
    let onStart = Handler<Timer> { [unowned self] in timers.append($0) }
    return Stopwatch.node(.init(interval: days * 86_400, onStart: onStart))
  }

  @Test func ticksRenderWithoutRestartingTheTimer() throws {
    let renderer = TestRenderer(stopwatch(days: 1), scheduler: ManualScheduler())
    for tick in 1...3 {
      try #require(timers.first).fire()
      try renderer.flush()
      #expect(try renderer.find(Label.self).text == "\(tick)")
    }
    #expect(timers.map(\.isValid) == [true])
  }

  @Test func aNewIntervalAndTheUnmountEachStopTheTimer() throws {
    let renderer = TestRenderer(stopwatch(days: 1), scheduler: ManualScheduler())
    renderer.render(stopwatch(days: 2))
    try renderer.flush()
    #expect(timers.map(\.isValid) == [false, true])

    renderer.unmount()
    #expect(timers.map(\.isValid) == [false, false])
  }
}
