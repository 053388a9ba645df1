/// What passes between a root's work and the calls that reach the root meanwhile. Copies share it.
struct Requests: BitwiseCopyable {
  struct Calls: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    static var flush: Calls { Calls(rawValue: 1) }
    static var unmount: Calls { Calls(rawValue: 2) }
    static var teardown: Calls { Calls(rawValue: 4) }
    static var flushUrgent: Calls { Calls(rawValue: 8) }
  }

  enum Phase {
    case idle, working, tornDown
  }

  struct State {
    var phase: Phase = .idle
    /// Those that wait for the work under way to end.
    var calls: Calls = []
    var uncaughtErrors: [any Error] = []
  }

  private let state: Shared<State>

  init(in arena: Arena) { state = Shared(State(), in: arena) }

  func destroy() { state.destroy() }

  var phase: Phase {
    get { state.value.phase }
    nonmutating set { state.value.phase = newValue }
  }

  func contains(_ call: Calls) -> Bool { state.value.calls.contains(call) }
  var asksToFinish: Bool { !state.value.calls.subtracting(.teardown).isEmpty }
  func add(_ calls: Calls) { state.value.calls.formUnion(calls) }
  func remove(_ calls: Calls) { state.value.calls.subtract(calls) }

  func report(_ error: any Error) { state.value.uncaughtErrors.append(error) }

  func takeErrors() -> [any Error] {
    guard !state.value.uncaughtErrors.isEmpty else { return [] }
    defer { state.value.uncaughtErrors = [] }
    return state.value.uncaughtErrors
  }
}
