import Foundation

/// One step, with all that comes before and after it.
package protocol Round {
  /// Reads `meter` just before the step, and just after it.
  func run<Reading>(reading meter: @escaping () -> Reading) throws -> (start: Reading, end: Reading)
}

package struct PlainRound<Input>: Round {
  private let prepare: () throws -> Input
  private let step: (Input) throws -> Void
  private let check: (Input) throws -> Void

  package init(
    prepare: @escaping () throws -> Input, step: @escaping (Input) throws -> Void,
    check: @escaping (Input) throws -> Void
  ) {
    (self.prepare, self.step, self.check) = (prepare, step, check)
  }

  package func run<Reading>(reading meter: @escaping () -> Reading) throws -> (
    start: Reading, end: Reading
  ) {
    let input: Input = try prepare()
    let start: Reading = meter()
    try step(input)
    let end: Reading = meter()
    try check(input)
    return (start, end)
  }
}

/// Runs in a task on the main actor, and reads the meter there, so that starting it is not counted.
package struct AsyncRound<Input>: Round {
  private let prepare: @MainActor () async throws -> Input
  private let step: @MainActor (Input) async throws -> Void
  private let check: @MainActor (Input) async throws -> Void

  package init(
    prepare: @escaping @MainActor () async throws -> Input,
    step: @escaping @MainActor (Input) async throws -> Void,
    check: @escaping @MainActor (Input) async throws -> Void
  ) {
    (self.prepare, self.step, self.check) = (prepare, step, check)
  }

  package func run<Reading>(reading meter: @escaping () -> Reading) throws -> (
    start: Reading, end: Reading
  ) {
    guard Thread.isMainThread else {
      throw BenchmarkError("measured an async step off the main thread")
    }
    // Sound because the task runs on this thread too.
    nonisolated(unsafe) let meter: () -> Reading = meter
    nonisolated(unsafe) var outcome: Result<(Reading, Reading), any Error>?
    Task { @MainActor [prepare, step, check] in
      do {
        let input: Input = try await prepare()
        let start: Reading = meter()
        try await step(input)
        let end: Reading = meter()
        try await check(input)
        outcome = .success((start, end))
      } catch {
        outcome = .failure(error)
      }
    }
    while true {
      if let outcome { return try outcome.get() }
      _ = RunLoop.main.run(mode: .default, before: .distantFuture)
    }
  }
}
