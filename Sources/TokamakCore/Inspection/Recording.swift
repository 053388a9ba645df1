/// A ``Profile/Commit`` as a profiler keeps it.
struct Recording {
  let lane: Lane?
  let start: Int64
  let end: Int64
  var commitTime: Int64 = 0
  var bytes: Int?
  let isComplete: Bool
  var records: [RenderRecord]
  var omitted: Int = 0

  /// How much of a profiler's limit it takes.
  var size: Int { 1 + records.count }

  func keeping(_ count: Int) -> Recording {
    guard records.count > count else { return self }
    var shorter: Recording = self
    shorter.records = Array(records.prefix(count))
    shorter.omitted += records.count - count
    return shorter
  }

  func commit(causes: [Profile.Total], since origin: Int64) -> Profile.Commit {
    Profile.Commit(
      lane: lane, start: .nanoseconds(start - origin), end: .nanoseconds(end - origin),
      commitTime: .nanoseconds(commitTime), bytes: bytes, isComplete: isComplete,
      renders: records.map {
        Profile.Render(
          component: causes[Int($0.cause)].component, key: $0.key.text,
          reasons: causes[Int($0.cause)].reasons, depth: Int($0.depth),
          start: .nanoseconds($0.start - origin), time: .nanoseconds($0.time), fate: $0.fate,
          changedNothing: $0.changedNothing)
      }, omittedRenders: omitted)
  }
}
