/// Renders one complete page for each of `items` on all cores, and hands each to `save`.
///
/// Only `pagesAtOnce` pages are under way at a time, so memory does not grow with their number. One
/// that fails does not stop the others.
///
/// - Parameters:
///   - items: They are read as they are needed.
///   - options: For each page. A deadline counts from the start of that page.
///   - pagesAtOnce: More than there are cores, so that some load while others render.
///   - page: Gives the node for an item.
///   - save: Gets each page, in any order and on several threads at once.
/// - Throws: An ``ExportError`` if any page could not be rendered or saved, or `CancellationError`.
public nonisolated(nonsending) func exportHTMLPages<Item: Sendable>(
  _ items: some Sequence<Item>, options: HTMLOptions = HTMLOptions(), pagesAtOnce: Int = 64,
  page: @escaping @Sendable (Item) throws -> AnyNode,
  save: @escaping @Sendable (Item, _ page: String) async throws -> Void
) async throws {
  typealias Failure = ExportError<Item>.Failure
  precondition(pagesAtOnce > 0, "pagesAtOnce must be at least 1, and is \(pagesAtOnce).")
  var report: ExportError<Item> = ExportError()
  try await withThrowingTaskGroup(of: Failure?.self) { group in
    for item in items {
      if report.pageCount >= pagesAtOnce, let result = try await group.next() { report.add(result) }
      try Task.checkCancellation()
      report.pageCount += 1
      group.addTask {
        do {
          try await save(item, renderCompleteHTML(page(item), options: options))
          return nil
        } catch {
          return Failure(item: item, error: error)
        }
      }
    }
    while let result = try await group.next() { report.add(result) }
  }
  guard report.failureCount > 0 else { return }
  try Task.checkCancellation()
  throw report
}

/// The pages that an export could not render or save. It has saved all the others.
public struct ExportError<Item: Sendable>: Error, CustomStringConvertible {
  /// One such page.
  public struct Failure: Sendable {
    /// Its item.
    public let item: Item
    /// What went wrong.
    public let error: any Error
  }

  /// The first 1,000 to fail.
  public private(set) var failures: [Failure] = []
  /// How many failed.
  public private(set) var failureCount: Int = 0
  fileprivate var pageCount: Int = 0

  /// How many failed, and the causes of the first few.
  public var description: String {
    (["\(failureCount) of \(pageCount) pages failed."]
      + failures.prefix(5).map { "\($0.item): \($0.error)" })
      .joined(separator: "\n")
  }

  fileprivate mutating func add(_ failure: Failure?) {
    guard let failure else { return }
    failureCount += 1
    if failures.count < 1_000 { failures.append(failure) }
  }
}
