import TokamakHTML
import TokamakTestSupport

struct Broken: Error, Equatable {}

func element(_ tag: String, _ children: AnyNode...) -> AnyNode {
  Element.node(.init(tag), children)
}

func text(_ text: String) -> AnyNode { TextNode.node(text) }

func failing() -> AnyNode { component { _ in throw Broken() } }

func caught(_ child: AnyNode) -> AnyNode { ErrorBoundary.node(child) { _, _ in text("fallback") } }

func reader(_ resource: Resource<String>) -> AnyNode { component { text(try $0.use(resource)) } }

func refusal(of node: AnyNode) -> String {
  do { return "no error, but \(try renderHTML(node))" } catch { return "\(error)" }
}
