/// What one render read from a store.
struct StoreRead {
  let value: Any
  let isStale: () -> Bool
}

/// The components that are subscribed to a store. Copies share them.
struct StoreReaders: BitwiseCopyable {
  private let arena: Arena
  /// The cells that hold their committed reads, by serial.
  private let cells: Shared<[UInt64: WeakCell]>

  init(in arena: Arena) {
    self.arena = arena
    cells = Shared([:], in: arena)
  }

  func destroy() { cells.destroy() }

  func add(_ cell: WeakCell) { cells.value[cell.serial] = cell }
  func remove(_ cell: WeakCell) { cells.value[cell.serial] = nil }

  /// Those that show an old value. Parked ones are hidden, and render when they are revealed.
  func findStale() -> [Fiber] {
    cells.value.values.compactMap { Cell($0, in: arena) }
      .filter { !$0.fiber.pending.flags.contains(.parked) && $0.value[StoreRead.self].isStale() }
      .map(\.fiber)
  }
}

/// A store's notification. It renders nothing if the reader's snapshot is still equal.
final class StoreSignal: Update {
  private let shown: WeakCell

  init(shown: WeakCell) {
    self.shown = shown
    super.init(form: .signal)
  }

  override func isObsolete(in arena: Arena) -> Bool {
    super.isObsolete(in: arena) || Cell(shown, in: arena)?.value[StoreRead.self].isStale() != true
  }
}
