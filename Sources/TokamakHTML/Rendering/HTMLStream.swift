/// One page for one response, rendered as it is sent. Releasing it cancels its loads.
public final class HTMLStream {
  /// When the content of a `Suspense` is sent.
  public enum Order: Sendable {
    /// In its place. What follows waits for it.
    case inOrder
    /// When it is ready, with a script that puts it in the place of the fallback.
    case outOfOrder
  }

  /// How a stream ended. Either way the page is whole.
  public enum Outcome: Sendable {
    /// All data came.
    case complete
    /// Some fallbacks stand.
    case deadlinePassed
  }

  /// Nil while it is in use, and when it has ended.
  private var page: Page?

  /// Starts the time for the deadline. Nothing renders yet.
  public init(_ node: AnyNode, order: Order = .inOrder, options: HTMLOptions = HTMLOptions()) {
    page = Page(
      node, settings: PageSettings(options), outOfOrder: order == .outOfOrder, allowsFallbacks: true
    )
  }

  /// Renders all that is outside the content of every `Suspense`, waits for its data, and holds it.
  ///
  /// Call it before you write the status of the response, or not at all.
  ///
  /// - Throws: An error that no boundary caught, one for a missed deadline, or `CancellationError`.
  public nonisolated(nonsending) func renderShell() async throws {
    let page: Page = try takePage()
    try await page.renderShell()
    self.page = page
  }

  /// Renders the rest, and hands the page's UTF-8 to `send` in chunks of at most 16 KiB.
  ///
  /// It goes on only when `send` has returned, and sends what is ready before it waits.
  ///
  /// - Throws: As `renderShell()` does, or what `send` throws. If the fallback of a `Suspense` can
  ///   stand for a component that failed, the page is finished first.
  @discardableResult
  public nonisolated(nonsending) func send(
    to send: nonisolated(nonsending) ([UInt8]) async throws -> Void
  ) async throws -> Outcome {
    let page: Page = try takePage()
    try await page.stream(to: send)
    return page.hasGivenUp ? .deadlinePassed : .complete
  }

  private func takePage() throws -> Page {
    guard let page = page.take() else { throw Spent() }
    return page
  }

  private struct Spent: Error, CustomStringConvertible {
    var description: String {
      "This HTMLStream has failed, has been sent, or is being sent. Make one for each response."
    }
  }
}
