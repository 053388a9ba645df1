/// The components from the root down to the cause of a message.
package struct ComponentPath: CustomStringConvertible {
  private static let shownAtEachEnd: Int = 6

  private var types: [Any.Type] = []

  /// Keeps what a user would recognise: the composite components, and a host at the very end.
  init(_ nodes: some Sequence<NodeView>) {
    var innermostHost: Any.Type?
    for node in nodes {
      if node.kind == .host {
        innermostHost = node.type
      } else if node.kind == .component, node.type != RootComponent.self {
        types.append(node.type)
        innermostHost = nil
      }
    }
    if let innermostHost { types.append(innermostHost) }
  }

  package var description: String {
    func names(_ types: some Sequence<Any.Type>) -> String {
      types.map { String(describing: $0) }.joined(separator: " > ")
    }
    let shown: Int = Self.shownAtEachEnd
    let hidden: Int = types.count - 2 * shown
    if hidden <= 1 { return types.isEmpty ? "the root" : names(types) }
    return "\(names(types.prefix(shown))) > … \(hidden) more … > \(names(types.suffix(shown)))"
  }

  func message(problem: String, advice: String) -> String {
    "\(problem)\n  In: \(self)\n  \(advice)"
  }
}
