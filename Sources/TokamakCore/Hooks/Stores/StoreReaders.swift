/// A dependency of a store that may change before it notifies.
class PolledDependency: Dependency {}

/// The mounted components that hold such dependencies. Copies share them.
struct StoreReaders: BitwiseCopyable {
  private let arena: Arena
  /// The cells that hold their committed dependencies, by serial.
  private let cells: Shared<[UInt64: WeakCell]>

  init(in arena: Arena) {
    self.arena = arena
    cells = Shared([:], in: arena)
  }

  func destroy() { cells.destroy() }

  func add(_ cell: WeakCell) { cells.value[cell.serial] = cell }

  func remove(_ cell: WeakCell) {
    cells.value[cell.serial] = nil
    if cells.value.isEmpty { cells.value = [:] }
  }

  var all: [Cell] { cells.value.values.compactMap { Cell($0, in: arena) } }

  /// Whether a reader that a render has passed over shows an old value. Outer ones are asked first.
  ///
  /// - Parameter gone: The tops of what the render removes or hides. Parked readers are left out
  ///   too: they render when they are revealed.
  func hasTornReader(besides rendered: Set<Fiber>, outside gone: Set<Fiber>) -> Bool {
    let candidates: [(cell: Cell, depth: Int)] = all.compactMap { cell in
      guard !rendered.contains(cell.fiber) else { return nil }
      var depth: Int = 0
      for fiber in sequence(first: cell.fiber, next: \.parent) {
        if fiber.pending.flags.contains(.parked) || gone.contains(fiber) { return nil }
        depth += 1
      }
      return (cell, depth)
    }
    return candidates.sorted { $0.depth < $1.depth }.contains {
      $0.cell.dependency?.isTorn() == true
    }
  }
}
