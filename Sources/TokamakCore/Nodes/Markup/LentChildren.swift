/// The children of a typed host that is lent to a renderer, which become nodes only if it asks for
/// them or keeps the host's node.
///
/// The lock is for a renderer that passes a copy to another thread during the call.
@usableFromInline
final class LentChildren {
  enum State {
    case none
    case inMarkup(MarkupContent, host: Int)
    case built([AnyNode])
  }

  /// Its lender writes it freely while nothing else refers to this object.
  let state: Owned<State> = Owned(.none)
  private let lock: Lock = Lock()

  /// They last as long as the loan, or as this object if it is kept.
  var nodes: [AnyNode] {
    lock.withLock {
      if case .inMarkup(let content, let host) = state.shared.value {
        state.shared.value = .built(content.children(of: host))
      }
      if case .built(let nodes) = state.shared.value { return nodes }
      return []
    }
  }
}
