/// One renderer call, recorded. `.root` is never a sibling, so as one it means "last". Addresses
/// come first in the long cases, which keeps it to three words.
@usableFromInline
enum HostCall: BitwiseCopyable {
  /// - `isInside`: Whether to append it to its parent at once, which is new too.
  case create(NodeView, HostID, parent: HostID, isInside: Bool)
  /// Creates some of the hosts in a node's markup, and appends each to its parent.
  case createInMarkup(PackedList<HostID>, NodeView, start: UInt16, end: UInt16)
  /// - `number`: That of a host in the markup of the nodes, or 0 for their own.
  case update(old: NodeView, new: NodeView, HostID, number: UInt16)
  case insert(HostID, parent: HostID, before: HostID)
  case move(HostID, parent: HostID, before: HostID)
  case remove(HostID, parent: HostID)
}

/// A root's renderer, for an engine that is not generic.
@usableFromInline
struct AnyRenderer {
  /// An update shows two hosts at once.
  @usableFromInline typealias Built = (old: Shared<BuiltNodes>, new: Shared<BuiltNodes>)
  @usableFromInline
  typealias Replay = (borrowing Buffer<HostCall>, _ destroyed: borrowing Buffer<HostID>, Built) ->
    Void

  @usableFromInline let base: any HostRenderer
  /// Makes the calls of one commit. It is the only code that is specialised for a renderer.
  @usableFromInline let replay: Replay

  @inlinable
  init(_ renderer: some HostRenderer) {
    base = renderer
    replay = { renderer.commit($0, destroying: $1, built: $2) }
  }
}

extension HostRenderer {
  @inlinable @inline(never)
  func commit(
    _ calls: borrowing Buffer<HostCall>, destroying destroyed: borrowing Buffer<HostID>,
    built: AnyRenderer.Built
  ) {
    beginCommit()
    for index in calls.indices { perform(calls[index], built: built) }
    for index in destroyed.indices { destroy(destroyed[index]) }
    endCommit()
  }

  @inlinable @inline(__always)
  func perform(_ call: HostCall, built: AnyRenderer.Built) {
    switch call {
    case .create(let node, let host, let parent, let isInside):
      create(host, in: parent, view: HostView(node, built: built.new))
      if isInside { insert(host, into: parent, before: nil) }
    case .createInMarkup(let ids, let node, let start, let end):
      let markup: MarkupContent = node.markup
      for number in Int(start)..<Int(end) {
        let (host, parent): (HostID, HostID) = (
          ids[number], ids[markup.shape.value.hosts[number].parent]
        )
        create(host, in: parent, view: HostView(number, in: markup, of: node, built: built.new))
        insert(host, into: parent, before: nil)
      }
    case .update(let old, let new, let host, 0):
      update(host, from: HostView(old, built: built.old), to: HostView(new, built: built.new))
    case .update(let old, let new, let host, let number):
      update(
        host, from: HostView(Int(number), in: old.markup, of: old, built: built.old),
        to: HostView(Int(number), in: new.markup, of: new, built: built.new))
    case .insert(let host, let parent, let sibling):
      insert(host, into: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .move(let host, let parent, let sibling):
      move(host, in: parent, before: sibling.rawValue == 0 ? nil : sibling)
    case .remove(let host, let parent):
      remove(host, from: parent)
    }
  }
}
