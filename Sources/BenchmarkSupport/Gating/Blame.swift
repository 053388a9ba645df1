/// The components behind the rise in one workload.
struct Blame {
  enum Unit { case renders, hosts, selectorRuns, microseconds }

  struct Finding {
    let component: String
    /// Nil if it was not stored.
    let old: Double?
    let new: Double
    let unit: Unit
    let reason: String

    var rise: Double { new - (old ?? 0) }
  }

  private static var mostFindings: Int { 8 }

  let workload: String
  /// Those of renders, hosts, selectors and time, each kind from the largest rise down.
  private(set) var findings: [Finding] = []
  private(set) var omitted: Int = 0
  /// Whether the findings are just the commonest causes, as the old results have none.
  let isGuess: Bool

  /// - Parameter isSlower: Whether to look for components that take longer, too.
  init(from before: WorkloadResult, to after: WorkloadResult, isSlower: Bool) {
    workload = after.name
    let old: [String: [RenderCause]]? = before.causes.map {
      Dictionary(grouping: $0, by: \.component)
    }
    let new: [String: [RenderCause]] = Dictionary(grouping: after.causes ?? [], by: \.component)
    isGuess = old == nil && !new.isEmpty
    var (more, larger, slower): ([Finding], [Finding], [Finding]) = ([], [], [])
    for (component, causes) in new {
      let earlier: [RenderCause]? = old.map { $0[component] ?? [] }
      if causes.renders > earlier?.renders ?? 0 {
        more += Self.risingReasons(causes, since: earlier)
      }
      if let earlier, let oldHosts = earlier.hosts, let newHosts = causes.hosts,
        newHosts > oldHosts, newHosts * earlier.renders > oldHosts * causes.renders
      {
        larger.append(
          Finding(
            component: component, old: oldHosts, new: newHosts, unit: .hosts,
            reason: "each render gives more hosts"))
      }
      // Times under a profiler are rough, so only a multiple that also matters to the step counts.
      guard isSlower, let earlier, !earlier.isEmpty,
        causes.time / causes.renders > Comparison.Row.suspiciousRatio * earlier.time
          / earlier.renders,
        causes.time - earlier.time > 0.1 * (before.p50Microseconds ?? 0)
      else { continue }
      slower.append(
        Finding(
          component: component, old: earlier.time, new: causes.time, unit: .microseconds,
          reason: "each render takes longer"))
    }
    let selecting: [Finding] = Self.risingSelectors(from: before, to: after)
    let kinds: [[Finding]] = [more, larger, selecting, slower]
    for kind in kinds {
      findings += kind.sorted {
        ($1.rise, $0.component, $0.reason) < ($0.rise, $1.component, $1.reason)
      }.prefix(Self.mostFindings)
    }
    omitted = kinds.joined().count - findings.count
  }

  /// None if the old results do not name their selectors.
  private static func risingSelectors(from before: WorkloadResult, to after: WorkloadResult)
    -> [Finding]
  {
    func runs(of causes: [SelectorCause]) -> [[String]: Double] {
      Dictionary(causes.map { ([$0.component, $0.store], Double($0.runs)) }, uniquingKeysWith: +)
    }
    guard let old = before.selectorCauses.map(runs) else { return [] }
    return runs(of: after.selectorCauses ?? []).map { names, new in
      Finding(
        component: names[0], old: old[names] ?? 0, new: new, unit: .selectorRuns,
        reason: "selects from store \(names[1])")
    }.filter { $0.rise > 0 }
  }

  private static func risingReasons(_ causes: [RenderCause], since earlier: [RenderCause]?)
    -> [Finding]
  {
    let old: [String: [RenderCause]]? = earlier.map { Dictionary(grouping: $0, by: \.reason) }
    return Dictionary(grouping: causes, by: \.reason).map { reason, causes in
      let sites: String = causes.compactMap(\.sites).joined(separator: ", ")
      return Finding(
        component: causes[0].component, old: old.map { $0[reason]?.renders ?? 0 },
        new: causes.renders,
        unit: .renders, reason: sites.isEmpty ? reason : "\(reason) (\(sites))")
    }.filter { $0.rise > 0 }
  }
}

// In floating point, which no stored count can overflow.
extension [RenderCause] {
  fileprivate var renders: Double { reduce(0) { $0 + Double($1.renders) } }
  /// Nil if they were not stored.
  fileprivate var hosts: Double? {
    reduce(0) { sum, cause in sum.flatMap { sum in cause.hosts.map { sum + Double($0) } } }
  }
  fileprivate var time: Double { reduce(0) { $0 + $1.microseconds } }
}

extension RunResults {
  /// Profiles the workloads that a first comparison has flagged. The others are spared that pass.
  mutating func addCauses(for comparison: Comparison, from build: Build) {
    let flagged: Set<String> = Set(comparison.blames.map(\.workload))
    for index in workloads.indices where flagged.contains(workloads[index].name) {
      // The verdict stands without them.
      try? build.addCauses(to: &workloads[index])
    }
  }
}
