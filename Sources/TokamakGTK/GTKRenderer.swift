#if GTK
  import TokamakKit

  /// Keeps GTK widgets in step with one root. Use it on the main thread, once GTK is initialised.
  ///
  /// A root gives it views. It takes nodes too, from a renderer that passes its own calls on.
  public final class GTKRenderer: InteractiveRenderer {
    /// Only those near the part of a list that is in sight.
    public static var cellMounting: CellMounting { Widgets.cellMounting }

    private let widgets: Widgets = Widgets()

    /// Creates a renderer whose ``widget`` is empty.
    public init() {}

    /// Holds the tree. Put it anywhere among widgets of your own.
    public var widget: GTKWidget { widgets.surface.root.peer.widget }

    public func attach(to root: RootLink) { widgets.attach(to: root) }

    public func beginCommit() { widgets.beginCommit() }

    public func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
      widgets.create(host, in: parent, view: view)
    }

    public func create(_ host: HostID, node: borrowing AnyNode) {
      widgets.create(host, keeping: copy node)
    }

    public func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
      widgets.insert(host, into: parent, before: sibling)
    }

    public func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
      widgets.move(host, in: parent, before: sibling)
    }

    public func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
      widgets.update(host, from: old, to: new)
    }

    public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
      widgets.update(host, keeping: copy new)
    }

    public func remove(_ host: HostID, from parent: HostID) { widgets.remove(host, from: parent) }

    public func destroy(_ host: HostID) { widgets.destroy(host) }

    public func endCommit() { widgets.endCommit() }

    /// The host's ``GTKWidget``. For a host in a scrolled window or an overlay it is the inner one.
    public func refTarget(for host: HostID) -> Any? { widgets.surface.host(host).peer.control }
  }
#endif
