import TokamakHTML

/// Gives a test the pages of an app, for a root of its own.
@_spi(Testing) public final class PageSource {
  private let site: Site
  private let navigator: Unique<Navigator>
  private var number: Int = 0

  /// - Parameter go: Gets each address that a page asks for, which is empty for its own, and whether
  ///   components that stay keep their state.
  public init(of app: LiveApp, go: @escaping @Sendable (String, _ keepsState: Bool) -> Void) {
    site = app.site
    navigator = Unique(
      Navigator(
        request: {
          if $0.change == .load || $0.text.isPathOnThisSite { go($0.text, $0.change != .load) }
        },
        decide: { status, replacesPage in
          if replacesPage { go(status.destination?.text ?? "", false) }
          return replacesPage
        }))
  }

  /// What a session would render for `request`.
  public func node(for request: LiveRequest) -> AnyNode {
    number += 1
    let page: AnyNode = PageFrame.hearingStatuses(
      of: site.page(request) ?? Null.node(), number: number)
    return Navigator.context.provider(navigator, Suspense.node(page, fallback: Null.node()))
  }
}
