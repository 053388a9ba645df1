/// One call of a setter, on its way from any thread to a cell. It is the set's only allocation.
@usableFromInline
class Update {
  @usableFromInline
  enum Form: UInt8 {
    /// The payload is the new value.
    case value
    /// The payload is a function from the old value to the new one.
    case transform
    /// The payload changes the value in place.
    case mutation
    /// The payload goes to a reducer.
    case action
    /// No payload: the component renders, and finds out for itself what has changed.
    case signal
  }

  enum Status: UInt8 {
    /// Applies when its lane renders.
    case pending
    /// Issued by the component's own render, and withdrawn if that render is dropped.
    case provisional
    /// Its batch was committed while it sat under a suspended boundary.
    case parked
    /// Part of the committed value, and kept only for rebasing.
    case committed
  }

  @exclusivity(unchecked) final var next: UpdateRef?
  @exclusivity(unchecked) final var cell: Cell?
  @exclusivity(unchecked) final var serial: UInt64 = 0
  @exclusivity(unchecked) final var lane: Lane = .normal
  @exclusivity(unchecked) final var status: Status = .pending
  /// Whether the root's own render or effects issued it.
  @exclusivity(unchecked) final var isCascaded: Bool = false
  final let form: Form

  @usableFromInline
  init(form: Form) { self.form = form }

  /// Whether the update can be dropped unseen. Asked on the root's scheduler.
  var isObsolete: Bool { cell.map { $0.serial != serial } ?? false }

  final func applies(in renderLane: Lane) -> Bool { status != .pending || lane == renderLane }
}

@usableFromInline
final class PayloadUpdate<Payload>: Update {
  @usableFromInline let payload: Payload

  @inlinable
  init(_ form: Form, _ payload: Payload) {
    self.payload = payload
    super.init(form: form)
  }
}

/// Names a cell from any thread, and stays safe to use after the cell or its root is gone.
///
/// Sendable is sound because `cell` is only followed on the root's scheduler, while the root lives.
@usableFromInline
struct CellAddress: Equatable, @unchecked Sendable {
  let inbox: Inbox
  let cell: Cell
  let serial: UInt64

  @usableFromInline
  static func == (lhs: CellAddress, rhs: CellAddress) -> Bool {
    lhs.inbox === rhs.inbox && lhs.serial == rhs.serial
  }

  /// Issues `update` in the calling thread's lane.
  @usableFromInline
  func send(_ update: Update) { send(update, lane: nil) }

  func send(_ update: Update, lane: Lane?) {
    update.cell = cell
    update.serial = serial
    ThreadState.current.issue(update, lane: lane, to: inbox)
  }
}
