import TokamakCore

package struct Broken: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(description: String = "broken") { self.description = description }
}

package func failing(_ name: String = "broken") -> AnyNode {
  component { _ in throw Broken(description: name) }
}

/// A boundary whose fallback is the error's description.
package func caught(_ child: AnyNode) -> AnyNode {
  ErrorBoundary.node(child) { error, _ in Leaf.node("\(error)") }
}

/// The description of what `body` throws.
package func message(of body: () throws -> Any) -> String {
  do { return "no error, but \(try body())" } catch { return "\(error)" }
}
