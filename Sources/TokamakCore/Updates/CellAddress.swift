/// Names a cell from any thread, and stays safe to use after the cell or its root is gone.
@usableFromInline
struct CellAddress: Equatable, Sendable {
  /// Nil for a state that has no cell. Only the serial number of `cell` then means anything.
  @usableFromInline let inbox: Inbox?
  @usableFromInline let cell: WeakCell

  @inlinable
  init(inbox: Inbox?, cell: WeakCell) {
    self.inbox = inbox
    self.cell = cell
  }

  @usableFromInline
  static func == (lhs: CellAddress, rhs: CellAddress) -> Bool {
    lhs.inbox === rhs.inbox && lhs.cell.serial == rhs.cell.serial
  }

  /// Issues `update` in the calling thread's lane.
  @usableFromInline
  func send(_ update: Update) { send(update, lane: nil) }

  func send(_ update: Update, lane: Lane?) {
    guard let inbox else { return ThreadState.current.noteSet(ofStateWithoutCell: cell.serial) }
    update.target = cell
    ThreadState.current.issue(update, lane: lane, to: inbox)
  }
}
