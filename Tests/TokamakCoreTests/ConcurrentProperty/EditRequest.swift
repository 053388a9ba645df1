import TokamakTestSupport

/// An `Edit` as a script asks for it.
struct EditRequest: Equatable, Codable, EmptyByDefault {
  /// The key of the branch to edit.
  var branch = 0
  var change: Edit.Change
  /// Whether to use the form of `set` that takes an `inout` value.
  var isInPlace = false

  var simplifications: [EditRequest] {
    let plainer = [
      EditRequest(change: change, isInPlace: isInPlace),
      EditRequest(branch: branch, change: change),
    ]
    return plainer.filter { $0 != self }
      + change.simplifications.map { EditRequest(branch: branch, change: $0, isInPlace: isInPlace) }
  }
}

extension Edit.Change {
  /// Reversing stands for any edit whose content is beside the point.
  fileprivate var simplifications: [Self] {
    let plainer: [Self] =
      switch self {
      case .insert(let child, let index):
        child.simplifications.map { .insert($0, at: index) } + [.insert(child, at: 0)]
      case .remove: [.remove(at: 0)]
      default: []
      }
    return ([.reverse] + plainer).filter { $0 != self }
  }
}

extension ChildSpec {
  fileprivate var simplifications: [ChildSpec] {
    [
      with(\.gate, nil), with(\.failsAtMount, false), with(\.catchesErrors, false),
      with(\.catchesSuspensions, false), with(\.isMemoised, false), with(\.readsClock, false),
      with(\.waitsWhileOdd, false), with(\.source, nil), with(\.hasEchoes, false),
    ]
  }
}
