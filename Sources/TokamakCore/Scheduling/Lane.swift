/// The priority of an update. The most urgent pending lane renders first.
public struct Lane: Hashable, Sendable, BitwiseCopyable {
  /// Counts from the most urgent.
  let rank: UInt8

  /// Discrete input, such as a click or a key press, and sets in layout effects.
  public static var immediate: Lane { Lane(rank: 0) }
  /// Continuous input, such as a drag or a scroll.
  public static var input: Lane { Lane(rank: 1) }
  /// Everything that names no lane.
  public static var normal: Lane { Lane(rank: 2) }
  /// Large updates that can wait. They render in slices, and anything more urgent interrupts.
  public static var transition: Lane { Lane(rank: 3) }
  /// Work for when there is nothing else to do. It renders in slices and never expires.
  public static var idle: Lane { Lane(rank: 5) }

  /// Suspended boundaries whose value has come. Not `transition`, or a transition that waits
  /// for one resource would hold back boundaries that waited for another.
  static var retry: Lane { Lane(rank: 4) }
  static var count: Int { 6 }

  var isSliced: Bool { rank >= Lane.transition.rank }
}

extension Lane: CustomStringConvertible {
  /// The lane's name.
  public var description: String {
    ["immediate", "input", "normal", "transition", "retry", "idle"][Int(rank)]
  }
}

/// A set of lanes, one bit each. It iterates from the most urgent.
struct Lanes: OptionSet, BitwiseCopyable {
  let rawValue: UInt8

  static var all: Lanes { Lanes(rawValue: 1 << Lane.count - 1) }
  static var urgent: Lanes { .moreUrgent(than: .transition) }
  static var expiring: Lanes { Lanes(.transition).union(Lanes(.retry)) }

  static func moreUrgent(than lane: Lane) -> Lanes { Lanes(rawValue: Lanes(lane).rawValue &- 1) }

  var mostUrgent: Lane? {
    isEmpty ? nil : Lane(rank: UInt8(truncatingIfNeeded: rawValue.trailingZeroBitCount))
  }

  func has(_ lane: Lane) -> Bool { rawValue & Lanes(lane).rawValue != 0 }

  mutating func popMostUrgent() -> Lane? {
    defer { self = Lanes(rawValue: rawValue & (rawValue &- 1)) }
    return mostUrgent
  }
}

extension Lanes {
  init(_ lane: Lane) { self.init(rawValue: 1 &<< lane.rank) }
}

/// When the oldest update of each lane was issued, in nanoseconds.
struct LaneAges {
  private var times: SIMD8<Int64> = SIMD8(repeating: .max)

  subscript(lane: Lane) -> Int64? {
    get { times[Int(lane.rank)] == .max ? nil : times[Int(lane.rank)] }
    set { times[Int(lane.rank)] = newValue ?? .max }
  }

  /// Keeps the earlier time for each expiring lane among `lanes`.
  mutating func merge(_ other: LaneAges, for lanes: Lanes) {
    var remaining: Lanes = lanes.intersection(.expiring)
    while let lane = remaining.popMostUrgent() {
      times[Int(lane.rank)] = min(times[Int(lane.rank)], other.times[Int(lane.rank)])
    }
  }
}
