/// Renders a page that a script is going to adopt, as the first response of a live page is.
///
/// It waits for its data until the deadline of `options`. The fallback of a `Suspense` then stands.
/// It is assembled only when it is whole, so its head is complete and needs no script to mend it.
///
/// - Throws: An error that no boundary caught, one for a deadline that no fallback can stand for,
///   one for a page of more than `maximumSize` bytes, or `CancellationError`.
@_spi(Adoption)
public nonisolated(nonsending) func renderAdoptablePage(
  _ node: AnyNode, options: HTMLOptions, maximumSize: Int
) async throws -> [UInt8] {
  let settings: PageSettings = PageSettings(options, adoption: Adoption())
  return try await Page(node, settings: settings, outOfOrder: false, allowsFallbacks: true)
    .renderAll(maximumSize: maximumSize) { Array(bytes: $0) }
}

/// The error for a page that is larger than its caller allows.
@_spi(Adoption) public struct PageTooLarge: Error {}

/// Makes `hooks.nonce()` give `nonce` inside `child`, for a root that adopts a page.
@_spi(Adoption) public func provide(nonce: String?, to child: AnyNode) -> AnyNode {
  nonceContext.provider(nonce, child)
}
