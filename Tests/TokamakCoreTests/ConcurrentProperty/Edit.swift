import TokamakCore
import TokamakTestSupport

/// One update of one branch. A branch's state is the list of its edits, and they do not commute,
/// so a lost, repeated or reordered one shows.
struct Edit: Equatable {
  enum Change: Equatable, Codable {
    case insert(ChildSpec, at: Int)
    case remove(at: Int)
    case reverse, rotate, reshape, recolour
    /// Hides or shows the children that are in an `Activity`.
    case toggle
    case fail
    case wait(resource: Int)
    /// Takes back the failures and the waits before it, those of the children's mounts too.
    case mend

    /// The number of the resource that comes with this change.
    var resource: Int? {
      switch self {
      case .insert(let child, _): child.gate
      case .wait(let number): number
      default: nil
      }
    }

    var canThrow: Bool {
      if case .insert(let child, _) = self, child.failsAtMount || child.waitsWhileOdd {
        return true
      }
      return self == .fail || resource != nil
    }
  }

  /// The edits of one `withLane` call share this.
  let batch: Int
  let change: Change
  /// The resource that the change names.
  var resource: Resource<Int>?
  let token: LifetimeCounter.Token
}

struct ChildSpec: Equatable, Codable, EmptyByDefault {
  var key = 0
  var catchesErrors = false
  var catchesSuspensions = false
  var isInActivity = false
  /// Keeps its props while its parent changes, so that it is skipped.
  var isMemoised = false
  var readsClock = false
  /// Whether it also calls the hooks of `Echoes`.
  var hasEchoes = false
  var source: Source?
  var waitsWhileOdd = false
  var failsAtMount = false
  /// The number of a resource that it waits for from the start.
  var gate: Int?
}

struct Child: Equatable {
  let spec: ChildSpec
  let gate: Resource<Int>?
  var isHidden = false
}

/// What a list of edits comes to.
struct Plan {
  var children: [Child] = []
  var hasBox = true
  /// The value that the branch provides to those below, or 0 to pass on its own.
  var colour = 0
  var hides = false
  var fails = false
  var resources: [Resource<Int>] = []

  init(_ edits: [Edit]) {
    for edit in edits {
      switch edit.change {
      case .insert(let spec, let index):
        children.insert(Child(spec: spec, gate: edit.resource), at: index % (children.count + 1))
      case .remove(let index): if !children.isEmpty { children.remove(at: index % children.count) }
      case .reverse: children.reverse()
      case .rotate: children = Array(children.suffix(1) + children.dropLast())
      case .reshape: hasBox.toggle()
      case .recolour: colour = edit.batch
      case .toggle: hides.toggle()
      case .fail: fails = true
      case .wait: if let resource = edit.resource { resources.append(resource) }
      case .mend:
        (fails, resources) = (false, [])
        children = children.map { Child(spec: $0.spec, gate: nil) }
      }
    }
    for index in children.indices {
      children[index].isHidden = hides && children[index].spec.isInActivity
    }
  }
}

/// All that one render of a branch saw. It is what the branch's host shows, so that a commit can be
/// checked from the hosts alone.
enum Report: Hashable {
  struct Shown: Hashable {
    let key: Int
    var instance: Int
    var id: String
    let batches: [Int]
    let childKeys: [Int]
    let parentBatches: [Int]?
    let colourRead: Int
    let colourGiven: Int
    let time: Int?
    let source: Source?
    let storeValue: Int?
    let echoes: Echoes?
  }

  case shown(Shown)
  case waiting(key: Int)
  case failed(key: Int)

  /// Instances are numbered by render, which differs between two runs of one script. Ids differ
  /// between markup and nodes.
  var withoutInstance: Report {
    guard case .shown(var branch) = self else { return self }
    (branch.instance, branch.id) = (0, "")
    return .shown(branch)
  }
}
