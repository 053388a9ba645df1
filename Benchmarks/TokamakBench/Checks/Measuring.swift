import Dispatch
import TokamakBenchmark

/// The time on the clock that `DispatchScheduler` uses.
var uptime: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

func time(_ body: () throws -> Void) rethrows -> Duration {
  let start: Duration = uptime
  try body()
  return uptime - start
}

extension Bench {
  /// Measures going from the tree `before` to the tree `after`, which must take exactly `calls`.
  func measure(
    nodes: Int? = nil, from before: @autoclosure @escaping () -> AnyNode,
    to after: @autoclosure @escaping () -> AnyNode, calls: HostCounts
  ) throws {
    try measure(
      nodes: nodes, prepare: { try self.render(before()) }, step: { try self.render(after()) },
      check: { _, actual in try actual.verify(calls) })
  }
}

/// At least `minimum` results of `take`, and as many more as fit in `duration`.
func samples<Sample>(
  for duration: Duration, atLeast minimum: Int = 9, _ take: (Int) throws -> Sample
) rethrows -> [Sample] {
  var samples: [Sample] = []
  let deadline: Duration = uptime + duration
  while samples.count < minimum || uptime < deadline { samples.append(try take(samples.count)) }
  return samples
}

/// The middle value of samples that are not empty.
func median<Value: Comparable>(_ samples: [Value]) -> Value {
  samples.sorted()[samples.count / 2]
}

extension HostCounts {
  func verify(_ expected: HostCounts) throws {
    try require(self == expected, "expected \(expected); got \(self)")
  }
}

extension NullRenderer {
  /// Throws unless the calls since the last check are `expected`.
  func verify(_ expected: HostCounts) throws {
    defer { counts = HostCounts() }
    try counts.verify(expected)
  }
}

/// The median ratio of the times of two jobs, which alternate so that noise hits both alike.
func timeRatio(
  of job: () throws -> Void, to yardstick: () throws -> Void, for duration: Duration
) throws -> Double {
  median(try samples(for: duration) { _ in try time(job) / time(yardstick) })
}

func require(_ holds: Bool, _ fault: @autoclosure () -> String) throws(WrongResult) {
  if !holds { throw WrongResult(description: fault()) }
}
