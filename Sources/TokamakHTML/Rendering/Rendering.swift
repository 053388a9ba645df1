@_exported import Tokamak

/// Renders `node` to HTML in one pass, keeping no tree. Any number of threads may do so at once.
///
/// Hooks give their initial values and no effect runs. A suspended boundary gives its fallback.
///
/// - Throws: An error that no boundary caught.
public func renderHTML(_ node: AnyNode, options: HTMLOptions = HTMLOptions()) throws -> String {
  try withHTML(of: node, options: options) { String(joined: $0) }
}

/// Renders `node` to an XML document, such as a feed, a sitemap or an SVG file, in one pass.
public func renderXML(_ node: AnyNode) throws -> String {
  try renderHTML(node, options: HTMLOptions(syntax: .xml))
}

/// Renders what a reader would see of `node` as plain text, such as the text part of an e-mail.
///
/// Paragraphs are set apart by an empty line, items have a dash or a number, the cells of a row have
/// tabs between them, and a link is followed by its address. Like `renderHTML`, it never waits.
///
/// - Throws: An error that no boundary caught.
public func renderText(_ node: AnyNode, options: HTMLOptions = HTMLOptions()) throws -> String {
  try withHTML(of: node, options: options.forText, PlainText.of(html:))
}

/// `renderText` with all the data of `node`, for which it waits as `renderCompleteHTML` does.
public nonisolated(nonsending) func renderCompleteText(
  _ node: AnyNode, options: HTMLOptions = HTMLOptions()
) async throws -> String {
  let settings: PageSettings = PageSettings(options.forText)
  return try await Page(node, settings: settings, outOfOrder: false, allowsFallbacks: false)
    .renderAll(then: PlainText.of(html:))
}

/// Renders `node` with all its data. Its loads run together, and no `Suspense` shows its fallback.
///
/// - Throws: An error that no boundary caught, one for a missed deadline, or `CancellationError`.
public nonisolated(nonsending) func renderCompleteHTML(
  _ node: AnyNode, options: HTMLOptions = HTMLOptions()
) async throws -> String {
  try await Page(node, settings: PageSettings(options), outOfOrder: false, allowsFallbacks: false)
    .renderAll { String(joined: $0) }
}

/// Appends the UTF-8 of `renderHTML(_:options:)` to `bytes`, which are left as they were if it
/// throws.
///
/// The page is written straight into the array's spare capacity. So use one array again and again,
/// and empty it with `removeAll(keepingCapacity: true)`.
public func renderHTML(
  _ node: AnyNode, into bytes: inout [UInt8], options: HTMLOptions = HTMLOptions()
) throws {
  try ByteBuffer.append(to: &bytes) { buffer in
    let settings: PageSettings = PageSettings(options)
    let writer: HTMLWriter = HTMLWriter(
      at: settings.start(outOfOrder: false), settings: settings, output: buffer)
    var page: ByteBuffer = ByteBuffer()
    do {
      // A host may have kept the writer, which must not keep the array's memory.
      defer { swap(&page, &writer.output) }
      settings.begin(writer)
      let session: OnePassSession = OnePassSession(waits: false, profiler: options.profiler)
      var walk: OnePassWalk = OnePassWalk(settings.top(node), in: session, visitor: writer)
      _ = try walk.advance()
      try writer.assemble()
      session.finish(bytes: writer.output.end - writer.output.start)
    }
    return page
  }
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
/// complete. A chunk may end in the middle of a character. ``HTMLStream`` has more options.
///
/// - Throws: An error that no boundary caught, one from `send`, or `CancellationError`.
public nonisolated(nonsending) func streamHTML(
  _ node: AnyNode, send: nonisolated(nonsending) ([UInt8]) async throws -> Void
) async throws {
  try await HTMLStream(node).send(to: send)
}

/// For each thread, the memory of its last page, unless that was over a megabyte.
private let spareBytes: ThreadLocal<[UInt8]> = ThreadLocal()

private func withHTML<Result>(of node: AnyNode, options: HTMLOptions, _ body: (Bytes) -> Result)
  throws
  -> Result
{
  // It is taken out, as a component may render a page of its own.
  var bytes: [UInt8] = spareBytes.exchange(for: [])
  defer {
    bytes.removeAll(keepingCapacity: bytes.capacity <= 1 << 20)
    _ = spareBytes.exchange(for: bytes)
  }
  try renderHTML(node, into: &bytes, options: options)
  return bytes.withBytes(body)
}
