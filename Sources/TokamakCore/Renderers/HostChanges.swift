/// A call that makes or changes a host, recorded by a render.
@usableFromInline
enum HostEdit: BitwiseCopyable {
  case create(HostID, NodeView)
  /// Creates a host and appends it to a parent that is new too.
  case createInside(HostID, parent: HostID, NodeView)
  case update(HostID, old: NodeView, new: NodeView)
}

/// A call that changes where a host is, recorded by a commit. `.root` is never a sibling, so as
/// one it means "last".
@usableFromInline
enum HostMove: BitwiseCopyable {
  case insert(HostID, parent: HostID, before: HostID)
  case move(HostID, parent: HostID, before: HostID)
  case remove(HostID, parent: HostID)
}

/// A root's renderer, for an engine that is not generic.
@usableFromInline
struct AnyRenderer {
  @usableFromInline
  typealias Replay = (
    _ edits: borrowing Buffer<HostEdit>, _ moves: borrowing Buffer<HostMove>,
    _ destroyed: borrowing Buffer<HostID>
  ) -> Void

  @usableFromInline let base: any Renderer
  /// Makes the calls of one commit. It is the only code that is specialised for a renderer.
  @usableFromInline let replay: Replay

  @inlinable
  init(_ renderer: some Renderer) {
    base = renderer
    replay = { edits, moves, destroyed in
      renderer.beginCommit()
      edits.each { renderer.perform($0) }
      moves.each { renderer.perform($0) }
      destroyed.each { renderer.destroy($0) }
      renderer.endCommit()
    }
  }
}

extension Renderer {
  @inlinable @inline(__always)
  func perform(_ edit: HostEdit) {
    switch edit {
    case .create(let host, let node):
      node.withNode { create(host, node: $0) }
    case .createInside(let host, let parent, let node):
      node.withNode { create(host, node: $0) }
      insert(host, into: parent, before: nil)
    case .update(let host, let old, let new):
      old.withNode { old in new.withNode { update(host, from: old, to: $0) } }
    }
  }

  @inlinable @inline(__always)
  func perform(_ change: HostMove) {
    switch change {
    case .insert(let host, let parent, let sibling):
      insert(host, into: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .move(let host, let parent, let sibling):
      move(host, in: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .remove(let host, let parent):
      remove(host, from: parent)
    }
  }
}
