import Foundation

extension Profile {
  /// JSON in the Trace Event format, which Perfetto and Chromium's tools read.
  ///
  /// Each lane has a track. A component's slice lasts until the last render below it has ended,
  /// and has its own time and its reasons as arguments.
  public func trace() throws -> Data {
    let origin: Duration = min(commits.map(\.start).min() ?? .zero, .zero)
    var tracks: Tracks = Tracks()
    var events: [TraceEvent] = []
    for commit in commits.sorted(by: { $0.start < $1.start }) {
      let track: Int = tracks.track(for: commit)
      func add(
        _ name: String, from start: Duration, to end: Duration, _ args: TraceEvent.Arguments?
      ) {
        events.append(
          TraceEvent(
            name: name, ph: "X", tid: track, ts: (start - origin).microseconds,
            dur: (end - start).microseconds, args: args))
      }
      add(
        commit.title, from: commit.start, to: commit.end,
        TraceEvent.Arguments(
          bytes: commit.bytes,
          omittedRenders: commit.omittedRenders > 0 ? commit.omittedRenders : nil))
      for (render, end) in zip(commit.renders, commit.subtreeEnds) {
        add(render.component, from: render.start, to: end, TraceEvent.Arguments(render))
      }
      if commit.commitTime > .zero {
        add("commit", from: commit.end - commit.commitTime, to: commit.end, nil)
      }
    }
    let names: [TraceEvent] = tracks.names.enumerated().map {
      TraceEvent(name: "thread_name", ph: "M", tid: $0 + 1, args: TraceEvent.Arguments(name: $1))
    }
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(["traceEvents": names + events])
  }
}

/// The format fixes these names. Times are in microseconds.
private struct TraceEvent: Encodable {
  struct Arguments: Encodable {
    var name: String?
    var bytes: Int?
    var omittedRenders: Int?
    var key: String?
    var reasons: String?
    var ownMicroseconds: Double?
    var fate: String?
    var changedNothing: Bool?
  }

  let name: String
  let ph: String
  let pid: Int = 1
  let tid: Int
  var ts: Double?
  var dur: Double?
  let args: Arguments?
}

extension TraceEvent.Arguments {
  init(_ render: Profile.Render) {
    self.init(
      key: render.key, reasons: render.reasons.text, ownMicroseconds: render.time.microseconds,
      fate: "\(render.fate)", changedNothing: render.changedNothing)
  }
}

/// The slices of one track must nest, so commits that overlap get a track each.
private struct Tracks {
  private(set) var names: [String] = []
  private var ends: [Duration] = []

  /// - Parameter commit: One that starts no earlier than the last.
  mutating func track(for commit: Profile.Commit) -> Int {
    let name: String = commit.lane?.description ?? "pages"
    if let free = names.indices.first(where: { ends[$0] <= commit.start && names[$0] == name }) {
      ends[free] = commit.end
      return free + 1
    }
    names.append(name)
    ends.append(commit.end)
    return names.count
  }
}

extension Profile.Commit {
  /// For each render, when the last one at or below it ended.
  fileprivate var subtreeEnds: [Duration] {
    var ends: [Duration] = renders.map { $0.start + $0.time }
    var open: [Int] = []
    for next in 0...renders.count {
      while let last = open.last,
        next == renders.count || renders[last].depth >= renders[next].depth
      {
        ends[open.removeLast()] = renders[next - 1].start + renders[next - 1].time
      }
      open.append(next)
    }
    return ends
  }
}
