@_exported import Tokamak

/// Renders `node` to HTML in one pass, keeping no tree. Any number of threads may do so at once.
///
/// Hooks give their initial values and no effect runs. A suspended boundary gives its fallback.
///
/// - Throws: An error that no boundary caught.
public func renderHTML(_ node: AnyNode) throws -> String {
  try write(node).output.withBytes { String(decoding: $0) }
}

/// Appends the UTF-8 of ``renderHTML(_:)`` to `bytes`, which are left as they were if it throws.
public func renderHTML(_ node: AnyNode, into bytes: inout [UInt8]) throws {
  try write(node).output.withBytes { bytes.append(bytes: $0) }
}

/// Renders one page for each of `items`, on all cores.
///
/// - Returns: The pages in the order of `items`. One that fails does not affect the others.
public func renderHTMLPages<Item: Sendable>(
  _ items: some Collection<Item>, page: @Sendable (Item) throws -> AnyNode
) -> [Result<String, any Error>] {
  let all: [Item] = Array(items)
  return parallelMap(count: all.count) { index in Result { try renderHTML(page(all[index])) } }
}

/// Renders `node` to HTML, and hands the UTF-8 to `send` in order, in chunks of at most 16 KiB.
///
/// It goes on only when `send` has returned. It waits for each `Resource` rather than show a
/// fallback, and first sends what is ready. Content under an `ErrorBoundary` is held until it is
/// complete. A chunk may end in the middle of a character.
///
/// - Throws: An error that no boundary caught, one from `send`, or `CancellationError`.
public nonisolated(nonsending) func streamHTML(
  _ node: AnyNode, send: nonisolated(nonsending) ([UInt8]) async throws -> Void
) async throws {
  let writer: HTMLWriter = HTMLWriter()
  var walk: OnePassWalk = OnePassWalk(node, visitor: writer, waits: true)
  while true {
    try Task.checkCancellation()
    let progress: OnePassWalk.Progress = try walk.advance()
    while let chunk = writer.output.takeChunk(upTo: writer.settledEnd, whole: progress == .paused) {
      try await send(chunk)
      try Task.checkCancellation()
    }
    if progress == .finished { return }
    if progress == .waiting { await walk.waitForResource() }
  }
}

private func write(_ node: AnyNode) throws -> HTMLWriter {
  let writer: HTMLWriter = HTMLWriter()
  var walk: OnePassWalk = OnePassWalk(node, visitor: writer, waits: false)
  _ = try walk.advance()
  return writer
}
