/// The children of a typed host that is lent to a renderer, which become nodes only if it asks for
/// them or keeps the host's node.
///
/// The lock is for a renderer that passes a copy to another thread during the call.
@usableFromInline
final class LentChildren {
  /// Its lender writes it freely while nothing else refers to this object.
  let host: Owned<(number: Int, content: MarkupContent)?> = Owned(nil)
  private let lock: Lock = Lock()
  private var built: [AnyNode] = []

  /// They last as long as this object. One that has given them has no `host`, and is not lent
  /// again.
  var nodes: [AnyNode] {
    lock.withLock {
      if let (number, content) = host.shared.value.take() { built = content.children(of: number) }
      return built
    }
  }
}
