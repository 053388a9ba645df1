/// Something that one render of a component read, other than its props and its cells.
///
/// Asking a dependency may run users' code, which may trap for a component that an ancestor is about
/// to remove. So dependencies are asked in the order of the tree, and only up to the first change.
class Dependency {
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

  /// Whether it read something else than `earlier`, the last dependency of the same hook.
  func differs(from earlier: Dependency?) -> Bool { false }

  /// Has `listener` notified of changes, until the returned closure is called.
  func subscribe(_ listener: Listener) -> () -> Void { {} }
}

extension Cell {
  var dependency: Dependency? { value[Dependency?.self] }
}

extension Fiber {
  /// Asks the committed dependencies of a component.
  var hasChangedDependency: Bool {
    var hasChanged: Bool = false
    forEachCell {
      if !hasChanged, $0.kind == .dependency { hasChanged = $0.dependency?.hasChanged() == true }
    }
    return hasChanged
  }
}
