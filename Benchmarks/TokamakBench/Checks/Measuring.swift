import Dispatch
import TokamakCore

/// The time on the clock that `DispatchScheduler` uses.
var uptime: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

func time(_ body: () throws -> Void) rethrows -> Duration {
  let start: Duration = uptime
  try body()
  return uptime - start
}

/// The middle value of samples that are not empty.
func median<Value: Comparable>(_ samples: [Value]) -> Value {
  samples.sorted()[samples.count / 2]
}

extension NullRenderer {
  /// Throws unless the calls since the last check are `expected`.
  func verify(_ expected: HostCounts) throws {
    defer { counts = HostCounts() }
    guard counts == expected else {
      throw WrongResult(description: "expected \(expected); got \(counts)")
    }
  }
}

/// The median ratio of the times of two jobs, which alternate so that noise hits both alike.
func timeRatio(
  of job: () throws -> Void, to yardstick: () throws -> Void, for duration: Duration
) throws -> Double {
  var ratios: [Double] = []
  let deadline: Duration = uptime + duration
  while ratios.count < 9 || uptime < deadline { ratios.append(try time(job) / time(yardstick)) }
  return median(ratios)
}

func require(_ holds: Bool, _ fault: @autoclosure () -> String) throws(WrongResult) {
  if !holds { throw WrongResult(description: fault()) }
}
