@_spi(Adoption) import TokamakCore
@_spi(Adoption) import TokamakHTML

/// What stands around an app's node, in the first HTML and on the root.
///
/// The node has the same position in both, as `hooks.id()` comes from that.
enum PageFrame {
  private static let styles: String = """
    #tk-live{display:contents}#tk-live [hidden]:not([hidden=until-found i]){display:none!important}\
    [data-live-loading],[data-live-loading] a,[data-live-pending]:not(input,textarea){cursor:progress}\
    [data-tk-window]>ul:empty{display:none}\
    [data-tk-window]::before,[data-tk-window]::after{content:"";display:block;overflow-anchor:none}\
    [data-tk-window]::before{height:var(--tk-above)}[data-tk-window]::after{height:var(--tk-below)}\
    #tk-notice{position:fixed;z-index:1000;top:8px;left:50%;translate:-50%;padding:8px 16px;\
    border-radius:8px;background:#1c1f24;color:#fff;font:14px system-ui,sans-serif}\
    #tk-notice:empty{padding:0}
    """

  static func html(
    _ node: AnyNode, in document: HTMLDocument.Props, navigator: Navigator, nonce: String
  ) -> AnyNode {
    // Fragments stand for the root's boundary. Inside a real one, a page cannot pause to be measured.
    let container: AnyNode = Element.node(
      .init("div", attributes: ["id": "tk-live"]), nest(node, at: [0, 0, 0]))
    // Fragments stand for the three levels of the root's `Suspense`. With a real one here, a page
    // that misses its deadline would be an empty success.
    let content: AnyNode = nest(container, at: [0, 0, 0])
    let source: String = "\(Script.path)?\(Script.version)"
    return HTMLDocument.node(document.forLivePage) {
      Element.node(.init("style", attributes: ["nonce": nonce]), TextNode.node(styles))
      Element.node(.init("script", attributes: ["nonce": nonce]), TextNode.node(Script.early))
      Navigator.context.provider(Unique(navigator), content)
      Element.node(.init("div", attributes: ["id": "tk-notice", "role": "status"]))
      Element.node(.init("script", attributes: ["defer": "", "nonce": nonce, "src": source]))
    }
  }

  /// - Parameter number: Comes back as the renderer's `shownPage` when this node is committed.
  static func live(_ node: AnyNode, number: Int, navigator: Unique<Navigator>, nonce: String?)
    -> AnyNode
  {
    // HTML waits for a load that has no `Suspense` above it, where a root would fail.
    let waiting: AnyNode = Suspense.node(
      PageContainer.node(number, hearingStatuses(of: node, number: number)), fallback: Null.node())
    // Fragments stand for `body`, `html` and the document's output, and the nonce's provider for
    // the document.
    let content: AnyNode = Navigator.context.provider(navigator, waiting)
    return provide(nonce: nonce, to: nest(content, at: [2, 1, 1]))
  }

  /// Tells the navigator of a status that no boundary of the app's takes.
  static func hearingStatuses(of node: AnyNode, number: Int) -> AnyNode {
    ErrorBoundary.node(
      node, resetKey: number,
      announced: {
        Verdict.node(Verdict.Props(status: $0 as? PageStatus ?? PageStatus(500), hasPage: false))
      })
  }

  /// - Parameter positions: That among its siblings at each level, from the innermost on.
  private static func nest(_ node: AnyNode, at positions: [Int]) -> AnyNode {
    positions.reduce(node) { Fragment.node(Array(repeating: Null.node(), count: $1) + [$0]) }
  }
}
