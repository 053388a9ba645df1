/// The bounds that turn a runaway component into an error.
@usableFromInline
enum Limits {
  /// Levels inside the one node that a render returns.
  @inlinable static var nodeNesting: UInt16 { 1_000 }
  static var componentDepth: UInt32 { 250_000 }
  /// Runs of one component after its first, caused by setting its own state while it renders.
  static var reruns: Int { 25 }
  /// Commits in a row that each began with a set inside the commit before.
  static var nestedCommits: Int { 50 }
  /// Commits in one `flush()`, and turns in a row that effects may cause before a warning.
  static var cascadingCommits: Int { 1_000 }
  /// Retries in a row that find the awaited resource dropped with the render that made it.
  static var lostResources: Int { 3 }
  /// Hosts below one host that can do without fibers. It bounds the recursion over them, and the
  /// work between two chances to pause.
  static var packedHosts: Int { 63 }
  /// Nested nodes that the skip test compares before it answers "changed". Without a bound,
  /// wrappers that pass their children down would compare them again at every level.
  static var skipTestNodes: Int { 256 }
  /// Levels of children that `==` on nodes recurses through, once it has gone through props.
  static var comparedLevels: Int { 256 }
  /// The levels of children that one step through props counts as, for its larger stack frames.
  static var levelsPerProps: Int { 8 }
}
