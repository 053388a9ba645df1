import TokamakHTML

/// What all sessions of one app share. Nothing in it changes but the registry.
final class Site: Sendable {
  /// Threads and time, which tests replace.
  struct Runtime: Sendable {
    var makeScheduler: @Sendable () -> any Scheduler = {
      // With a target, all such queues share one thread for each core.
      DispatchScheduler(queue: DispatchQueue(label: "Tokamak session", target: .global()))
    }
    var now: @Sendable () -> Duration = { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }
    var after: @Sendable (Duration, @escaping @Sendable () -> Void) -> Void = { delay, work in
      DispatchQueue.global().asyncAfter(deadline: .now() + delay / .seconds(1), execute: work)
    }
  }

  let options: LiveOptions
  let runtime: Runtime
  let document: @Sendable (LiveRequest) -> HTMLDocument.Props
  let page: @Sendable (LiveRequest) -> AnyNode?
  let registry: Registry

  init(
    options: LiveOptions, runtime: Runtime,
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    options.check()
    (self.options, self.runtime, self.document, self.page) = (options, runtime, document, page)
    registry = Registry(limit: options.maximumSessions)
  }

  func report(_ kind: LiveProblem.Kind, _ description: String) {
    options.onProblem(LiveProblem(kind: kind, description: description))
  }
}

/// 128 bits from the system's generator for secrets, in hexadecimal.
func unguessableText() -> String {
  var generator: SystemRandomNumberGenerator = SystemRandomNumberGenerator()
  return (0..<2).map { _ in
    String((String(repeating: "0", count: 15) + String(generator.next(), radix: 16)).suffix(16))
  }.joined()
}
