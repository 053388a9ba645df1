/// One renderer call, recorded. `.root` is never a sibling, so as one it means "last". Addresses
/// come first in the long cases, which keeps it to three words.
@usableFromInline
enum HostCall: BitwiseCopyable {
  case create(HostID, NodeView)
  /// Creates a host and appends it to a parent that is new too.
  case createInside(HostID, parent: HostID, NodeView)
  case update(old: NodeView, new: NodeView, HostID)
  /// Like `create`, or `createInside` if it has a parent, for a host with markup.
  case createWithMarkup(NodeView, HostID, parent: HostID, isInside: Bool)
  /// Creates some of the hosts in a node's markup, and appends each to its parent.
  case createInMarkup(PackedList<HostID>, NodeView, start: UInt16, end: UInt16)
  /// Updates a host in the markup of two nodes, or for 0 the node's own.
  case updateInMarkup(old: NodeView, new: NodeView, HostID, number: UInt16)
  case insert(HostID, parent: HostID, before: HostID)
  case move(HostID, parent: HostID, before: HostID)
  case remove(HostID, parent: HostID)
}

/// A root's renderer, for an engine that is not generic.
@usableFromInline
struct AnyRenderer {
  @usableFromInline
  typealias Replay = (
    borrowing Buffer<HostCall>, _ destroyed: borrowing Buffer<HostID>, inout HostLenders
  ) -> Void

  @usableFromInline let base: any Renderer
  /// Makes the calls of one commit. It is the only code that is specialised for a renderer.
  @usableFromInline let replay: Replay

  @inlinable
  init(_ renderer: some Renderer) {
    base = renderer
    replay = { calls, destroyed, lenders in
      renderer.beginCommit()
      calls.each { renderer.perform($0, lenders: &lenders) }
      destroyed.each { renderer.destroy($0) }
      renderer.endCommit()
    }
  }
}

extension Renderer {
  @inlinable
  func perform(_ call: HostCall, lenders: inout HostLenders) {
    switch call {
    case .create(let host, let node):
      node.withNode { create(host, node: $0) }
    case .createInside(let host, let parent, let node):
      node.withNode { create(host, node: $0) }
      insert(host, into: parent, before: nil)
    case .update(let old, let new, let host):
      old.withNode { old in new.withNode { update(host, from: old, to: $0) } }
    case .createWithMarkup, .createInMarkup, .updateInMarkup:
      performInMarkup(call, lenders: &lenders)
    case .insert(let host, let parent, let sibling):
      insert(host, into: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .move(let host, let parent, let sibling):
      move(host, in: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .remove(let host, let parent):
      remove(host, from: parent)
    }
  }

  /// Apart from the others, which are then small enough to be part of the loop over all calls.
  @inlinable @inline(never)
  func performInMarkup(_ call: HostCall, lenders: inout HostLenders) {
    switch call {
    case .createWithMarkup(let node, let host, let parent, let isInside):
      lenders.new.lend(0, of: node).withNode { create(host, node: $0) }
      lenders.new.takeBack()
      if isInside { insert(host, into: parent, before: nil) }
    case .createInMarkup(let hosts, let node, let start, let end):
      for number in Int(start)..<Int(end) {
        lenders.new.lend(number, of: node).withNode { create(hosts[number], node: $0) }
        lenders.new.takeBack()
        insert(hosts[number], into: hosts[lenders.new.parent], before: nil)
      }
    case .updateInMarkup(let old, let new, let host, let number):
      let lent: NodeView = lenders.new.lend(Int(number), of: new)
      lenders.old.lend(Int(number), of: old).withNode { old in
        lent.withNode { update(host, from: old, to: $0) }
      }
      lenders.old.takeBack()
      lenders.new.takeBack()
    default: break
    }
  }
}
