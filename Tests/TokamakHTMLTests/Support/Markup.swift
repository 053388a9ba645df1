import TokamakHTML
import TokamakTestSupport

func element(_ tag: String, _ children: AnyNode...) -> AnyNode {
  Element.node(.init(tag), children)
}

func text(_ text: String) -> AnyNode { TextNode.node(text) }

func guarded(_ child: AnyNode) -> AnyNode { ErrorBoundary.node(child) { _, _ in text("fallback") } }

func reader(_ resource: Resource<String>) -> AnyNode { component { text(try $0.use(resource)) } }

func refusal(of node: AnyNode) -> String { message { try renderHTML(node) } }
