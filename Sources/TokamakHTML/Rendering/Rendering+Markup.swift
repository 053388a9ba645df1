// The entry points again, for markup. A node chooses the other forms, so that closures which return
// nodes infer their types as they would without these.

/// `renderHTML(_:options:)` for markup.
@inlinable @_disfavoredOverload
public func renderHTML(_ markup: some Markup, options: HTMLOptions = HTMLOptions()) throws -> String
{
  try renderHTML(AnyNode(markup), options: options)
}

/// `renderHTML(_:into:options:)` for markup.
@inlinable @_disfavoredOverload
public func renderHTML(
  _ markup: some Markup, into bytes: inout [UInt8], options: HTMLOptions = HTMLOptions()
) throws {
  try renderHTML(AnyNode(markup), into: &bytes, options: options)
}

/// `renderXML(_:)` for markup.
@inlinable @_disfavoredOverload
public func renderXML(_ markup: some Markup) throws -> String { try renderXML(AnyNode(markup)) }

/// `renderText(_:options:)` for markup.
@inlinable @_disfavoredOverload
public func renderText(_ markup: some Markup, options: HTMLOptions = HTMLOptions()) throws -> String
{
  try renderText(AnyNode(markup), options: options)
}

/// `renderCompleteHTML(_:options:)` for markup.
@inlinable @_disfavoredOverload
public nonisolated(nonsending) func renderCompleteHTML(
  _ markup: some Markup, options: HTMLOptions = HTMLOptions()
) async throws -> String {
  try await renderCompleteHTML(AnyNode(markup), options: options)
}

/// `renderCompleteText(_:options:)` for markup.
@inlinable @_disfavoredOverload
public nonisolated(nonsending) func renderCompleteText(
  _ markup: some Markup, options: HTMLOptions = HTMLOptions()
) async throws -> String {
  try await renderCompleteText(AnyNode(markup), options: options)
}

/// `streamHTML(_:send:)` for markup.
@inlinable @_disfavoredOverload
public nonisolated(nonsending) func streamHTML(
  _ markup: some Markup, send: nonisolated(nonsending) ([UInt8]) async throws -> Void
) async throws {
  try await streamHTML(AnyNode(markup), send: send)
}

/// `renderHTMLPages(_:page:)` for markup.
@inlinable @_disfavoredOverload
public func renderHTMLPages<Item: Sendable, Page: Markup>(
  _ items: some Collection<Item>, page: @Sendable (Item) throws -> Page
) -> [Result<String, any Error>] {
  renderHTMLPages(items) { item -> AnyNode in AnyNode(try page(item)) }
}

/// `exportHTMLPages(_:options:pagesAtOnce:page:save:)` for markup.
@inlinable @_disfavoredOverload
public nonisolated(nonsending) func exportHTMLPages<Item: Sendable, Page: Markup>(
  _ items: some Sequence<Item>, options: HTMLOptions = HTMLOptions(), pagesAtOnce: Int = 64,
  page: @escaping @Sendable (Item) throws -> Page,
  save: @escaping @Sendable (Item, _ page: String) async throws -> Void
) async throws {
  try await exportHTMLPages(
    items, options: options, pagesAtOnce: pagesAtOnce,
    page: { item -> AnyNode in AnyNode(try page(item)) }, save: save)
}

extension HTMLStream {
  /// A stream of markup.
  @inlinable @_disfavoredOverload
  public convenience init(
    _ markup: some Markup, order: Order = .inOrder, options: HTMLOptions = HTMLOptions()
  ) {
    self.init(AnyNode(markup), order: order, options: options)
  }
}
