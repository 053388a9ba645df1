/// One renderer call, recorded. `.root` is never a sibling, so as one it means "last".
@usableFromInline
enum HostCall: BitwiseCopyable {
  case create(HostID, NodeView)
  /// Creates a host and appends it to a parent that is new too.
  case createInside(HostID, parent: HostID, NodeView)
  case update(HostID, old: NodeView, new: NodeView)
  case insert(HostID, parent: HostID, before: HostID)
  case move(HostID, parent: HostID, before: HostID)
  case remove(HostID, parent: HostID)
}

/// A root's renderer, for an engine that is not generic.
@usableFromInline
struct AnyRenderer {
  @usableFromInline
  typealias Replay = (borrowing Buffer<HostCall>, _ destroyed: borrowing Buffer<HostID>) -> Void

  @usableFromInline let base: any Renderer
  /// Makes the calls of one commit. It is the only code that is specialised for a renderer.
  @usableFromInline let replay: Replay

  @inlinable
  init(_ renderer: some Renderer) {
    base = renderer
    replay = { calls, destroyed in
      renderer.beginCommit()
      calls.each { renderer.perform($0) }
      destroyed.each { renderer.destroy($0) }
      renderer.endCommit()
    }
  }
}

extension Renderer {
  @inlinable
  func perform(_ call: HostCall) {
    switch call {
    case .create(let host, let node):
      node.withNode { create(host, node: $0) }
    case .createInside(let host, let parent, let node):
      node.withNode { create(host, node: $0) }
      insert(host, into: parent, before: nil)
    case .update(let host, let old, let new):
      old.withNode { old in new.withNode { update(host, from: old, to: $0) } }
    case .insert(let host, let parent, let sibling):
      insert(host, into: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .move(let host, let parent, let sibling):
      move(host, in: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .remove(let host, let parent):
      remove(host, from: parent)
    }
  }
}
