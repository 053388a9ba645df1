extension Profile {
  /// Why a component rendered.
  public enum Reason: Hashable, Sendable {
    /// It is new.
    case mounted
    /// A state was set.
    case state(Hook)
    /// A reducer got an action.
    case reducer(Hook)
    /// A context that it reads has another value.
    case context(Hook)
    /// What it reads with `select`, `store` or `observe` has changed.
    case store(Hook)
    /// Its props differ, in the stored properties that are named. Only those of a struct that are
    /// Equatable have names.
    case props([String])
    /// Its children differ, or are too many to compare.
    case children
    /// It has no key, and got the props that a sibling had.
    case missingKey
    /// The item of this row of a `ForEach` differs.
    case rowItem
    /// The item of this row is the same, and its observed value differs.
    case rowObserved
    /// A boundary caught something, what had to wait is tried again, or a deferred value catches
    /// up.
    case retry
    /// A transition that it started has begun or is committing.
    case transition(Hook)
    /// A run of an action has begun, ended or failed. The type is that of its input.
    case action(Hook)
    /// An optimistic value was set or withdrawn.
    case optimistic(Hook)
    /// A hidden `Activity` brings its content up to date.
    case renderingAhead
  }

  /// One hook call of a component.
  public struct Hook: Hashable, Sendable {
    /// The type of its value.
    public let type: String
    /// Where it is called, as `Module/File.swift:12`.
    public let site: String?
  }
}

extension Profile.Reason: CustomStringConvertible {
  /// A few words, such as `prop onSelect changed`.
  public var description: String { summary + (site.map { " (\($0))" } ?? "") }

  /// The same without the site, which moves when lines are added above it.
  package var summary: String {
    switch self {
    case .mounted: "mounted"
    case .state(let hook): "state \(hook.type) was set"
    case .reducer(let hook): "reducer of \(hook.type) got an action"
    case .context(let hook): "context \(hook.type) changed"
    case .store(let hook): "store \(hook.type) changed"
    case .props(let names) where names.isEmpty: "props changed"
    case .props(let names):
      "\(names.count == 1 ? "prop" : "props") \(names.joined(separator: ", ")) changed"
    case .children: "children changed"
    case .missingKey: "moved without a key"
    case .rowItem: "item changed"
    case .rowObserved: "observed value changed"
    case .retry: "tried again"
    case .transition: "transition began or ended"
    case .action(let hook): "action for \(hook.type) began or ended"
    case .optimistic(let hook): "optimistic \(hook.type) was set or withdrawn"
    case .renderingAhead: "rendered ahead while hidden"
    }
  }

  package var site: String? {
    switch self {
    case .state(let hook), .reducer(let hook), .context(let hook), .store(let hook),
      .transition(let hook), .action(let hook), .optimistic(let hook):
      hook.site
    default: nil
    }
  }
}
