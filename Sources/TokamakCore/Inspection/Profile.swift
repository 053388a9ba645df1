/// What a ``Profiler`` has seen. `TokamakProfiling` turns it into text, a trace or a page.
public struct Profile: Sendable {
  /// The renders that led to one commit of a root, or to one page of HTML.
  public struct Commit: Sendable {
    /// Nil for a page.
    public let lane: Lane?
    /// When its first try began, from the profiler's making or its last reset.
    public let start: Duration
    /// When it ended, with its effects. Other work may have run in between.
    public let end: Duration
    /// The part of that in which it changed hosts and ran effects.
    public let commitTime: Duration
    /// The size of a page.
    public let bytes: Int?
    /// False for work that never showed: a page that failed, or tries that were given up.
    public let isComplete: Bool
    /// In the order in which they ran.
    public let renders: [Render]
    /// Further renders, for which the profiler had no room.
    public let omittedRenders: Int
  }

  /// One call of a component's `render`, or of the row closure of a `ForEach`.
  public struct Render: Sendable {
    /// The name of its type. A row is `ForEach<Item>`.
    public let component: String
    /// Its key, or the id of its row.
    public let key: String?
    /// At least one.
    public let reasons: [Reason]
    /// How many components above it rendered in the same try.
    public let depth: Int
    /// When it began, from the profiler's making or its last reset.
    public let start: Duration
    /// Its own time, without that of its children.
    public let time: Duration
    /// What became of it.
    public let fate: Fate
    /// Whether its output equalled the committed one.
    public let changedNothing: Bool
  }

  /// What became of a render.
  public enum Fate: Sendable {
    /// The try that made it committed it.
    case committed
    /// Its try was interrupted, and a later one committed it without rendering again.
    case resumed
    /// It threw or suspended, or its result was thrown away.
    case dropped
  }

  /// All renders of one component for one set of reasons, also those that are no longer kept.
  public struct Total: Sendable {
    /// The name of its type.
    public let component: String
    /// At least one.
    public let reasons: [Reason]
    /// A component that sets its own state while it renders counts once for each run.
    public internal(set) var renders: Int = 0
    /// Their own time.
    public internal(set) var time: Duration = .zero
    /// The hosts in their outputs, without those that they passed to other components.
    public internal(set) var hosts: Int = 0
    /// How many gave the output that was committed already.
    public internal(set) var changedNothing: Int = 0
    /// How many were ``Fate/dropped``.
    public internal(set) var dropped: Int = 0
    /// How many were ``Fate/resumed``.
    public internal(set) var resumed: Int = 0
  }

  /// All runs of the selectors that one component passes to `select`, for one type of store.
  public struct SelectorTotal: Sendable {
    /// The name of its type.
    public let component: String
    /// The type of the store's value.
    public let store: String
    /// A selector runs when its component renders, and after each write to its store.
    public let runs: Int
  }

  /// The latest, oldest first.
  public let commits: [Commit]
  /// Earlier ones, for which the profiler had no room.
  public let omittedCommits: Int
  /// In the order in which they first came up.
  public let totals: [Total]
  /// Those that ran most often come first.
  public let selectors: [SelectorTotal]
}
