/// Something that one render of a component read, other than its props and its cells.
///
/// Asking a reading may run users' code, which may trap for a component that an ancestor is about
/// to remove. So readings are asked in the order of the tree, and only up to the first change.
class Reading {
  /// The component that read it. It may have been freed, so it only serves as a name.
  final let reader: Fiber?

  init(reader: Fiber?) { self.reader = reader }

  /// Whether it still counts once the part of the render that made it has been rolled back: it may
  /// be the reason for that.
  var outlivesRollBack: Bool { true }

  /// Whether the component might now read something else.
  func hasChanged() -> Bool { false }

  /// Whether it is known to have changed under the render, which may then have seen two versions.
  func isTorn() -> Bool { false }

  /// What it read, and the type of where that came from, for a person to see.
  var subject: (value: Any?, source: Any.Type)? { nil }

  /// Whether it read something else than `earlier`, the last reading of the same hook.
  func isNews(since earlier: Reading?) -> Bool { false }

  /// Has `listener` notified of changes, until the returned closure is called.
  func subscribe(_ listener: Listener) -> () -> Void { {} }
}

extension Cell {
  var reading: Reading? { value[Reading?.self] }
}

extension Fiber {
  /// Asks the committed readings of a component.
  var hasChangedReading: Bool {
    var hasChanged: Bool = false
    forEachCell {
      if !hasChanged, $0.kind == .reading { hasChanged = $0.reading?.hasChanged() == true }
    }
    return hasChanged
  }
}
