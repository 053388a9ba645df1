#if Lint
  import SwiftSyntax

  /// A breach of a rule, before its line is known.
  struct Breach {
    let rule: Rule
    let position: AbsolutePosition
    let message: String
    /// Other places where a comment can silence it.
    private(set) var anchors: [AbsolutePosition] = []

    init(_ rule: Rule, at node: some SyntaxProtocol, _ message: String) {
      (self.rule, position, self.message) = (rule, node.positionAfterSkippingLeadingTrivia, message)
      allowSilencing(around: node)
    }

    /// At the start of `node`, and at that of its statement or declaration.
    mutating func allowSilencing(around node: some SyntaxProtocol) {
      let whole: Syntax? = node.ancestors.first {
        $0.is(CodeBlockItemSyntax.self) || $0.is(MemberBlockItemSyntax.self)
      }
      anchors += [Syntax(node), whole].compactMap { $0?.positionAfterSkippingLeadingTrivia }
    }

    init(unknownRule name: Substring, at position: AbsolutePosition) {
      (rule, self.position) = (.unknownRule, position)
      message = "there is no rule '\(name)'; --help lists them"
    }
  }
#endif
