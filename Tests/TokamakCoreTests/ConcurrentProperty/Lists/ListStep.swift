import TokamakTestSupport

/// One step of a `ListSimulation`. A step whose target is gone does nothing.
enum ListStep: ScriptStep {
  /// Replaces the lists of the page.
  case show(LaneName, [ListSpec])
  /// The same, through the page's `hooks.transition()`.
  case startTransition([ListSpec])
  /// Adds one to the state of a visible row. The position wraps around.
  case press(LaneName, position: Int)
  /// Sets the state above all lists.
  case tick(LaneName)
  /// Lets one of the loads that are under way finish. The position wraps around.
  case answer(position: Int)
  case turns(Int)
  case flush
  /// Answers every load, runs until idle, and checks that the page shows all that it was sent.
  case settle

  var simplifications: [ListStep] {
    switch self {
    case .show(let lane, let lists):
      let pages = lists.droppingEach + lists.replacingEach(with: \.simplifications)
      return pages.map { .show(lane, $0) } + lane.simplifications.map { .show($0, lists) }
    case .startTransition(let lists):
      return [.show(.transition, lists)]
        + (lists.droppingEach + lists.replacingEach(with: \.simplifications)).map {
          .startTransition($0)
        }
    case .turns(let count):
      return [.flush] + (0..<count).dropFirst().map { .turns($0) }
    default:
      return []
    }
  }

  /// A fault lies in what two pages have in common, so a list or a row changes in all at once.
  static func rewrites(for script: [ListStep]) -> [(ListStep) -> ListStep] {
    let lists = script.flatMap(\.lists)
    var changes: [(ListSpec) -> ListSpec?] = []
    for key in Set(lists.compactMap(\.key)).sorted() { changes.append { $0.key == key ? nil : $0 } }
    for id in Set(lists.flatMap(\.rows).map(\.id)).sorted() {
      changes.append { $0.with(\.rows, $0.rows.filter { $0.id != id }) }
    }
    changes.append { $0.with(\.wrapper, nil) }
    changes.append { $0.with(\.hasBoundary, false) }
    changes.append { $0.with(\.site, .first) }
    changes.append { $0.with(\.rows, $0.rows.map { $0.with(\.hasBoundary, false) }) }
    changes.append { $0.with(\.rows, $0.rows.map { $0.with(\.loads, false) }) }
    changes.append { $0.with(\.rows, $0.rows.map { $0.with(\.revision, 0) }) }
    return changes.map { change in { $0.showing($0.lists.compactMap(change)) } }
  }

  private var lists: [ListSpec] {
    switch self {
    case .show(_, let lists), .startTransition(let lists): lists
    default: []
    }
  }

  private func showing(_ lists: [ListSpec]) -> ListStep {
    switch self {
    case .show(let lane, _): .show(lane, lists)
    case .startTransition: .startTransition(lists)
    default: self
    }
  }
}
