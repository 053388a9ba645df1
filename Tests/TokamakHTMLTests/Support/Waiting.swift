import Synchronization
import TokamakHTML
import TokamakTestSupport

/// Steps that run one at a time, each when the page has nothing else to do. After the last, the
/// deadline passes.
final class Script: @unchecked Sendable {
  // Sound because only the task that renders calls it.
  private var steps: [() -> Void]

  init(_ steps: [() -> Void]) { self.steps = steps }

  func options(nonce: String? = nil, hasDeadline: Bool = false) -> HTMLOptions {
    var options = HTMLOptions(nonce: nonce, deadline: hasDeadline ? .seconds(3_600) : nil) { _ in }
    options.beforeWaiting = { [self] in
      guard !steps.isEmpty else { return true }
      steps.removeFirst()()
      return false
    }
    return options
  }
}

/// Lets no load finish until `count` are in flight.
final class Barrier: Sendable {
  private let count: Int
  private let waiting = Mutex<[CheckedContinuation<Void, Never>]>([])
  private let arrivals = Atomic(0)

  init(of count: Int) { self.count = count }

  var started: Int { arrivals.load(ordering: .relaxed) }

  func arrive() async {
    await withCheckedContinuation { waiter in
      let released = waiting.withLock { waiting -> [CheckedContinuation<Void, Never>] in
        waiting.append(waiter)
        guard arrivals.add(1, ordering: .relaxed).newValue >= count else { return [] }
        defer { waiting = [] }
        return waiting
      }
      for waiter in released { waiter.resume() }
    }
  }
}

func streamed(_ node: AnyNode, _ order: HTMLStream.Order, _ options: HTMLOptions = HTMLOptions())
  async throws -> String
{
  var bytes: [UInt8] = []
  try await HTMLStream(node, order: order, options: options).send { bytes += $0 }
  return String(decoding: bytes, as: UTF8.self)
}

func waiting(_ child: AnyNode) -> AnyNode { Suspense.node(child, fallback: text("wait")) }

/// Shows `content` once `resource` has a value.
func after(_ resource: Resource<String>, _ content: AnyNode) -> AnyNode {
  component { hooks in
    _ = try hooks.use(resource)
    return content
  }
}
