/// The components behind the rise in one workload.
struct Blame {
  struct Finding {
    let component: String
    /// Renders or, for a component that takes longer, microseconds. Nil if they were not stored.
    let old: Double?
    let new: Double
    let isTime: Bool
    let reason: String

    var rise: Double { new - (old ?? 0) }
  }

  private static var mostFindings: Int { 8 }

  let workload: String
  /// Those of renders first, each kind from the largest rise down.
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
    var (more, slower): ([Finding], [Finding]) = ([], [])
    for (component, causes) in new {
      let earlier: [RenderCause]? = old.map { $0[component] ?? [] }
      if causes.renders > earlier?.renders ?? 0 {
        more += Self.risingReasons(causes, since: earlier)
      }
      // Times under a profiler are rough, so only a multiple that also matters to the step counts.
      guard isSlower, let earlier, !earlier.isEmpty,
        causes.time / causes.renders > Comparison.Row.suspiciousRatio * earlier.time
          / earlier.renders,
        causes.time - earlier.time > 0.1 * (before.p50Microseconds ?? 0)
      else { continue }
      slower.append(
        Finding(
          component: component, old: earlier.time, new: causes.time, isTime: true,
          reason: "each render takes longer"))
    }
    for kind in [more, slower] {
      findings += kind.sorted {
        ($1.rise, $0.component, $0.reason) < ($0.rise, $1.component, $1.reason)
      }.prefix(Self.mostFindings)
    }
    omitted = more.count + slower.count - findings.count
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
        isTime: false, reason: sites.isEmpty ? reason : "\(reason) (\(sites))")
    }.filter { $0.rise > 0 }
  }
}

// In floating point, which no stored count can overflow.
extension [RenderCause] {
  fileprivate var renders: Double { reduce(0) { $0 + Double($1.renders) } }
  fileprivate var time: Double { reduce(0) { $0 + $1.microseconds } }
}

extension RunResults {
  /// Profiles the workloads that a first comparison has flagged. The others are spared that pass.
  mutating func addCauses(for comparison: Comparison, from build: Build) {
    let flagged: Set<String> = Set(comparison.blames.map(\.workload))
    for index in workloads.indices where flagged.contains(workloads[index].name) {
      // The verdict stands without them.
      workloads[index].causes = try? build.causes(of: workloads[index].name)
    }
  }
}
