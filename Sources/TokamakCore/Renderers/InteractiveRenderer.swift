/// A renderer that takes events from a person. It can reach its root, and has the cells of lists in
/// that root's tree.
public protocol InteractiveHostRenderer: HostRenderer {
  /// Which cells of a list become the children of its host.
  static var cellMounting: CellMounting { get }

  /// Comes once, before the first commit.
  func attach(to root: RootLink)
}

/// An ``InteractiveHostRenderer`` that is given nodes.
public protocol InteractiveRenderer: InteractiveHostRenderer, Renderer {}

/// Which cells of a list are mounted.
public enum CellMounting: Sendable {
  /// All, with no hosts between them and the list.
  case all
  /// All, each in a `CellSlot`.
  case allInSlots
  /// Those that the renderer asks a `CellWindow` for, each in a `CellSlot`.
  case onRequest
  /// The same, but it starts with 100 cells and not 32. So a renderer need never ask for those of a
  /// short list.
  case onRequestWhenLong
}

/// What a renderer can ask of its root. It does not keep the root alive.
public struct RootLink: Sendable {
  let commit: @Sendable (_ done: @escaping @Sendable () -> Void) -> Void

  /// Commits the updates in the lanes `.immediate`, `.input` and `.normal`. Call it after the
  /// handlers of an event, and deliver the next event only after `done`.
  ///
  /// `done` runs where the renderer's other calls do, when it has had those commits. That is before
  /// this returns if the root is free, and is known to be on the caller's scheduler. For a call
  /// inside another `done`, it runs just after that one, so a chain of events takes no stack. Errors
  /// that no boundary caught go to the root's `onError`.
  public func commitUrgentUpdates(then done: @escaping @Sendable () -> Void) { commit(done) }
}
