/// Names one host of one root.
public struct HostID: Hashable, Sendable, BitwiseCopyable {
  @usableFromInline let rawValue: UInt32

  @inlinable package init(_ rawValue: UInt32) { self.rawValue = rawValue }

  /// A small number that can index an array. It is used again only in a later commit than the one
  /// that destroyed its host.
  @inlinable public var index: Int { Int(rawValue) }

  /// The container of the whole tree, at index 0. The renderer provides it.
  @inlinable public static var root: HostID { HostID(0) }
}

/// Keeps real hosts in step with one root's tree.
///
/// Host changes come between ``beginCommit()`` and ``endCommit()``, on the root's scheduler. New
/// subtrees are built detached and attached last. In a hidden ``Activity`` that may be in a later
/// commit, or never.
public protocol HostRenderer: AnyObject {
  /// Makes a detached host. `parent` has been created, and is the host into which it will go.
  func create(_ host: HostID, in parent: HostID, view: borrowing HostView)

  /// Attaches a detached host before `sibling`, or last if that is nil.
  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?)

  /// Moves a child of `parent` to before `sibling`, or to the end if that is nil.
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?)

  /// Applies a change of props, of the ref, or of children that are not nodes.
  func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView)

  /// Detaches the top of a subtree. Its descendants get no such call. Unless it is then destroyed,
  /// it may be updated and inserted again.
  func remove(_ host: HostID, from parent: HostID)

  /// Frees a host that is gone for good. It comes once for each, children first.
  func destroy(_ host: HostID)

  /// Comes before the other calls of a commit.
  func beginCommit()

  /// Comes after the host changes of a commit, before refs are filled and layout effects run.
  func endCommit()

  /// The object to store in the ref of `host`, or nil to leave the ref empty.
  func refTarget(for host: HostID) -> Any?
}

extension HostRenderer {
  /// Does nothing.
  public func beginCommit() {}

  /// Does nothing.
  public func endCommit() {}

  /// Nil: the renderer fills no refs.
  public func refTarget(for host: HostID) -> Any? { nil }
}

/// A renderer that is given nodes, which it may keep, and whose children it may read.
///
/// A host in typed markup has no node, so one is built for it, with all that is below it there.
public protocol Renderer: HostRenderer {
  /// Makes a detached host for `node`.
  func create(_ host: HostID, node: borrowing AnyNode)

  /// Applies a change of props, of the ref, or of children that are not nodes.
  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode)
}

extension Renderer {
  /// Passes the host's node on.
  @inlinable
  public func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
    view.withNode { create(host, node: $0) }
  }

  /// Passes the host's nodes on.
  @inlinable
  public func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    old.withNode { old in new.withNode { update(host, from: old, to: $0) } }
  }
}
