@usableFromInline typealias UpdateList = LinkedQueue<Update>

/// One call of a setter, on its way from any thread to a cell. It is the set's only allocation.
@usableFromInline
class Update: Linked {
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
    /// Something outside the tree has changed. It goes to no cell.
    case invalidation
    /// No update itself: it holds the older ones of a cell.
    case backlog
  }

  enum Status: UInt8 {
    /// Applies when its lane renders.
    case pending
    /// Its batch was committed while it sat under a suspended boundary.
    case parked
    /// Part of the committed value, and kept only for rebasing.
    case committed
  }

  /// They share a byte, which keeps an update with a closure within 64.
  private struct Flags: OptionSet {
    let rawValue: UInt8

    static var cascaded: Flags { Flags(rawValue: 1) }
    static var alwaysChange: Flags { Flags(rawValue: 2) }
    static var orderFree: Flags { Flags(rawValue: 4) }

    subscript(flag: Flags) -> Bool {
      get { contains(flag) }
      set { self = newValue ? union(flag) : subtracting(flag) }
    }
  }

  /// Nil for a signal to the root itself. The setter fills in this, `lane` and `isCascaded`.
  final var target: WeakCell?
  /// The transition that it is a part of. With any other lane, it joins that transition if it is
  /// still under way, and else keeps its lane.
  final var transition: TransitionID = .none
  final var lane: Lane = .normal
  final var status: Status = .pending
  final let form: Form
  private final var flags: Flags

  @usableFromInline
  init(form: Form) {
    self.form = form
    flags = form != .value && form != .transform ? .alwaysChange : []
  }

  /// Whether the root's own render or effects issued it.
  final var isCascaded: Bool {
    get { flags[.cascaded] }
    set { flags[.cascaded] = newValue }
  }

  /// Whether it counts as a change even if it leaves the value equal.
  final var isAlwaysChange: Bool {
    get { flags[.alwaysChange] }
    set { flags[.alwaysChange] = newValue }
  }

  /// Whether it may commit ahead of earlier updates of its cell, so that transitions which share
  /// nothing but that cell stay apart.
  final var isOrderFree: Bool {
    get { flags[.orderFree] }
    set { flags[.orderFree] = newValue }
  }

  /// The payload of an update that is known to carry this type.
  final func payload<Payload>(as _: Payload.Type) -> Payload {
    downcast(self, to: PayloadUpdate<Payload>.self).payload
  }

  /// For a plain value. Unlike `payload(as:)`, it need not look the subclass up by its argument.
  @usableFromInline
  func assign(to box: ValueBox) { preconditionFailure("Only a plain value can be assigned.") }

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

  @inlinable
  override func assign(to box: ValueBox) { box[Payload.self] = payload }
}
