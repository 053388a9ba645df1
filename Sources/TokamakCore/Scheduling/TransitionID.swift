import Synchronization

/// Tells the updates of one transition from those of others.
struct TransitionID: Hashable, Sendable, BitwiseCopyable {
  private static let counter: Atomic<UInt32> = Atomic(0)

  /// The id of the action that the current task runs. All transitions that it starts share it.
  static let ofCurrentAction: TaskLocal<TransitionID?> = TaskLocal(wrappedValue: nil)

  /// The two lowest bits are 1 for an action, 2 for another transition and 0 for the constants.
  private let bits: UInt32

  static var none: TransitionID { TransitionID(bits: 0) }
  /// The id shared by the deferred values that one commit has left behind.
  static var catchingUp: TransitionID { TransitionID(bits: 4) }

  static func next(isOfAction: Bool = false) -> TransitionID {
    TransitionID(bits: counter.wrappingAdd(4, ordering: .relaxed).newValue | (isOfAction ? 1 : 2))
  }

  /// Whether further updates with this id may come after its first batch.
  var isOfAction: Bool { bits & 1 == 1 }
}
