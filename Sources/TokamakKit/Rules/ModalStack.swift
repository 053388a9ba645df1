/// The modals of one surface, in the order in which they came to show.
struct ModalStack<Peer> {
  struct Entry {
    let modal: MountedHost<Peer>
    /// What had the focus when it opened.
    weak var interrupted: MountedHost<Peer>?
  }

  private(set) var open: [Entry] = []
  /// The modals that are mounted and not attached, oldest first.
  private var waiting: [MountedHost<Peer>] = []

  mutating func add(_ modal: MountedHost<Peer>) { waiting.append(modal) }

  /// - Returns: If the top modal has closed, the lowest of the modals that closed with it. The
  ///   focus goes back to what that one interrupted.
  mutating func settle(interrupting focused: MountedHost<Peer>?) -> Entry? {
    guard !open.isEmpty || !waiting.isEmpty else { return nil }
    var (kept, closed): ([Entry], [MountedHost<Peer>]) = ([], [])
    // One that takes the place of another gives the focus back to where that one would have.
    var replaced: Entry? = nil
    for entry in open {
      if entry.modal.isAttached {
        kept.append(Entry(modal: entry.modal, interrupted: (replaced.take() ?? entry).interrupted))
      } else {
        closed.append(entry.modal)
        replaced = replaced ?? entry
      }
    }
    let interrupted: MountedHost<Peer>? = replaced == nil ? focused : replaced?.interrupted
    open = kept + waiting.filter(\.isAttached).map { Entry(modal: $0, interrupted: interrupted) }
    waiting = (closed + waiting).filter { $0.isMounted && !$0.isAttached }
    return replaced
  }
}

extension Surface {
  /// The `ModalPresenter`s that show, from the lowest to the one on top.
  public var openModals: [MountedHost<Peer>] { modals.open.map(\.modal) }

  var topModal: MountedHost<Peer>? { modals.open.last?.modal }

  func settleModals() {
    let top: MountedHost<Peer>? = topModal
    let closed: ModalStack<Peer>.Entry? = modals.settle(interrupting: focused)
    if topModal !== top { focus.seek(preferring: closed?.interrupted) }
  }
}
