import Dispatch
import TokamakHTML

/// What all sessions and first responses of one app share.
final class Site: Sendable {
  let options: LiveOptions
  let runtime: Runtime
  let document: @Sendable (LiveRequest) -> HTMLDocument.Props
  let page: @Sendable (LiveRequest) -> AnyNode?
  let origins: OriginPolicy
  let registry: Registry
  /// For the first responses that are being rendered.
  let renders: Quota
  /// For the connections that have no session yet. They are counted apart, so that a full server
  /// still lets its visitors resume. As many may come at once as there are sessions, and a few more.
  let strangers: Quota
  let uploads: UploadPolicy
  /// Has a member for each session that has ended, for as long as its actions run.
  let lastActions: DispatchGroup = DispatchGroup()
  private let refusals: RefusalLog

  init(
    options: LiveOptions, runtime: Runtime,
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) -> AnyNode?
  ) {
    options.check()
    (self.options, self.runtime, self.document, self.page) = (options, runtime, document, page)
    origins = OriginPolicy(options.origins) {
      options.onProblem(LiveProblem(kind: .warning, description: $0))
    }
    registry = Registry(limit: options.maximumSessions)
    renders = Quota(limit: options.maximumPendingResponses)
    strangers = Quota(limit: min(options.maximumSessions, .max - 16) + 16)
    uploads = UploadPolicy(options)
    refusals = RefusalLog()
  }

  /// Returns when the actions of the sessions that have ended are done, or at the deadline.
  func waitForLastActions() async {
    let (ends, sender): (AsyncStream<Bool>, AsyncStream<Bool>.Continuation) =
      AsyncStream.makeStream()
    let deadline: Alarm = runtime.alarm(after: options.stoppingDeadline) { sender.yield(false) }
    lastActions.notify(queue: .global()) { sender.yield(true) }
    // In a task of its own, as a server is often stopped by cancelling the one that ran it.
    let haveEnded: Bool? = await Task { await ends.first { _ in true } }.value
    extendLifetime(deadline)
    guard haveEnded == false else { return }
    report(
      .error,
      """
      Actions were still running after LiveOptions.stoppingDeadline, so what they write may be \
      lost. Allow more time.
      """)
  }

  func report(_ kind: LiveProblem.Kind, _ description: String) {
    let text: String? =
      kind == .refusal ? refusals.entry(for: description, at: runtime.now()) : description
    if let text { options.onProblem(LiveProblem(kind: kind, description: text)) }
  }
}

/// 128 bits from the system's generator for secrets, in hexadecimal.
func unguessableText() -> String {
  var generator: SystemRandomNumberGenerator = SystemRandomNumberGenerator()
  return (0..<2).map { _ in
    String((String(repeating: "0", count: 15) + String(generator.next(), radix: 16)).suffix(16))
  }.joined()
}
