/// One renderer call, recorded. `.root` is never a sibling, so as one it means "last".
@usableFromInline
enum HostOperation: BitwiseCopyable {
  case create(HostID, NodeView)
  /// Creates a host and appends it to a parent that is new too.
  case createInside(HostID, parent: HostID, NodeView)
  case insert(HostID, parent: HostID, before: HostID)
  case move(HostID, parent: HostID, before: HostID)
  case update(HostID, old: NodeView, new: NodeView)
  case remove(HostID, parent: HostID)
}

/// The renderer calls of one commit.
@usableFromInline
struct HostChanges {
  @usableFromInline let operations: UnsafeMutableBufferPointer<HostOperation>
  @usableFromInline let destroyed: UnsafeMutableBufferPointer<HostID>

  /// The only code that is specialised for a renderer.
  @inlinable
  func replay(into renderer: some Renderer) {
    renderer.beginCommit()
    for operation in operations {
      switch operation {
      case .create(let host, let node):
        node.withNode { renderer.create(host, node: $0) }
      case .createInside(let host, let parent, let node):
        node.withNode { renderer.create(host, node: $0) }
        renderer.insert(host, into: parent, before: nil)
      case .insert(let host, let parent, let sibling):
        renderer.insert(host, into: parent, before: sibling.rawValue == 0 ? nil : sibling)
      case .move(let host, let parent, let sibling):
        renderer.move(host, in: parent, before: sibling.rawValue == 0 ? nil : sibling)
      case .update(let host, let old, let new):
        old.withNode { old in new.withNode { renderer.update(host, from: old, to: $0) } }
      case .remove(let host, let parent):
        renderer.remove(host, from: parent)
      }
    }
    for host in destroyed { renderer.destroy(host) }
    renderer.endCommit()
  }
}
