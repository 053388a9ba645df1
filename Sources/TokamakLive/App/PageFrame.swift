import TokamakHTML

/// What stands around an app's node, in the first HTML and on the root.
///
/// The node has the same position in both, as `hooks.id()` comes from that.
enum PageFrame {
  private static let styles: String = """
    #tk-live{display:contents}#tk-live [hidden]{display:none!important}\
    #tk-notice{position:fixed;z-index:1000;top:8px;left:50%;translate:-50%;padding:8px 16px;\
    border-radius:8px;background:#1c1f24;color:#fff;font:14px system-ui,sans-serif}\
    #tk-notice:empty{padding:0}
    """

  static func html(_ node: AnyNode, in document: HTMLDocument.Props, nonce: String) -> AnyNode {
    let content: AnyNode = wrap(node, navigator: Navigator.inert)
    let source: String = "\(Script.path)?\(Script.version)"
    return HTMLDocument.node(document) {
      Element.node(.init("div", attributes: ["id": "tk-live"]), content)
      Element.node(.init("div", attributes: ["id": "tk-notice", "role": "status"]))
      Element.node(.init("style", attributes: ["nonce": nonce]), TextNode.node(styles))
      Element.node(.init("script", attributes: ["defer": "", "nonce": nonce, "src": source]))
    }
  }

  /// HTML waits for a load that has no `Suspense` above it, where a root would fail.
  private static func wrap(_ node: AnyNode, navigator: Unique<Navigator>) -> AnyNode {
    Navigator.context.provider(navigator, Suspense.node(node, fallback: Null.node()))
  }

  /// Fragments stand for the document, its output, `html`, `body` and the container.
  static func live(_ node: AnyNode, navigator: Unique<Navigator>) -> AnyNode {
    [0, 0, 1, 1, 0].reduce(wrap(node, navigator: navigator)) { inner, index in
      Fragment.node(Array(repeating: Null.node(), count: index) + [inner])
    }
  }
}
