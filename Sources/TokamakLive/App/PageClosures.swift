import TokamakHTML

/// Throws from a render what a page's closure has thrown, so that both are dealt with in one way.
enum FailedPage: PureLeafComponent {
  static func render(props error: Unique<any Error>) throws -> AnyNode {
    throw (error.value as? FormErrors).map(PageStatus.init) ?? error.value
  }
}

/// The page of a closure that awaits. As a load, it has the deadline, and keeps the old page meanwhile.
enum AwaitedPage: LeafComponent {
  /// Sendable is sound because the closure that made the node has returned, and only the root reads it.
  private struct Content: @unchecked Sendable {
    let node: AnyNode?
  }

  static func render(props page: Unique<@Sendable () async throws -> AnyNode?>, hooks: Hooks) throws
    -> AnyNode
  {
    let content: Content = try hooks.load(page) {
      do { return Content(node: try await page.value()) } catch let errors as FormErrors {
        throw PageStatus(errors)
      }
    }
    guard let node = content.node else { throw PageStatus.notFound }
    return node
  }
}
