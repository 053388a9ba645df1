import TokamakCore
import TokamakTestSupport

/// One step of a `ConcurrentSimulation`.
///
/// Branches and boundaries go by their key, which is 0 at the top, and resources by their number,
/// so that dropping a step changes no other's target. A step whose target is gone does nothing.
///
/// A new step needs a case here, in `ConcurrentSimulation.perform` and in `StepGenerator.action`.
enum ConcurrentStep: ScriptStep, Codable {
  case mount(LaneName)
  /// One batch of edits.
  case edit(LaneName, [EditRequest])
  /// The same from another thread, while the next branch renders.
  case editDuringRender(LaneName, [EditRequest])
  case write(Source)
  case writeDuringRender(Source)
  /// Sets the state above all branches.
  case tick(LaneName)
  /// Runs the action of a branch, which saves in that lane.
  case run(branch: Int, LaneName)
  case resolve(resource: Int)
  case reject(resource: Int)
  case reset(boundary: Int, LaneName)
  /// Moves the clock on until every lane that can expire has.
  case expire
  case flush
  case flushUrgent
  case unmount
  /// Sets one of the states that an unmount left behind.
  case setStale(position: Int)
  case turns(Int)
  /// Resolves everything, runs until idle, and checks that no edit is lost.
  case settle
  /// The same with no resource resolved: each branch gets an edit that ends its waits.
  case giveUp(LaneName)

  var simplifications: [ConcurrentStep] {
    switch self {
    case .mount(let lane):
      return lane.simplifications.map { .mount($0) }
    case .edit(let lane, let requests):
      let batches = requests.droppingEach + requests.replacingEach(with: \.simplifications)
      return batches.map { .edit(lane, $0) } + lane.simplifications.map { .edit($0, requests) }
    case .editDuringRender(let lane, let requests):
      return [.edit(lane, requests)] + requests.droppingEach.map { .editDuringRender(lane, $0) }
    case .writeDuringRender(let source):
      return [.write(source)]
    case .reset(let key, let lane):
      return lane.simplifications.map { .reset(boundary: key, $0) }
    case .turns(let count):
      // One flush can stand for many steps of turns.
      return [.flush] + (0..<count).dropFirst().map { .turns($0) }
    default:
      return []
    }
  }

  /// Moves all that is aimed at one branch to the top, after which that branch need not exist.
  static func rewrites(for script: [ConcurrentStep]) -> [(ConcurrentStep) -> ConcurrentStep] {
    var keys: Set<Int> = []
    for case .edit(_, let requests) in script { keys.formUnion(requests.map(\.branch)) }
    return keys.sorted().map { key in
      { step in
        guard case .edit(let lane, var requests) = step else { return step }
        for index in requests.indices where requests[index].branch == key {
          requests[index].branch = 0
        }
        return .edit(lane, requests)
      }
    }
  }
}

/// A `Lane` as plain data.
enum LaneName: Codable {
  case immediate, input, normal, transition, idle

  /// What a generator picks from. Transitions can be interrupted, so they come most often.
  static let weighted: [LaneName] = [
    .immediate, .input, .normal, .transition, .transition, .transition, .idle,
  ]

  var lane: Lane {
    switch self {
    case .immediate: .immediate
    case .input: .input
    case .normal: .normal
    case .transition: .transition
    case .idle: .idle
    }
  }

  var simplifications: [LaneName] { self == .normal ? [] : [.normal] }
}
