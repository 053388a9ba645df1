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
  /// Large updates that can wait. They render in slices, and anything more urgent interrupts. Each
  /// outermost `withLane(.transition)` is a transition that waits and commits by itself.
  public static var transition: Lane { Lane(rank: 3) }
  /// Work for when there is nothing else to do. It renders in slices and never expires.
  public static var idle: Lane { Lane(rank: 13) }

  /// Suspended boundaries whose value has come. Unlike a transition, it never waits as a whole.
  static var retry: Lane { Lane(rank: 12) }
  static var count: Int { 14 }

  var isSliced: Bool { rank >= Lane.transition.rank }
  /// Whether it is one of ``Lanes/transitions``.
  var isOfOneTransition: Bool { Lanes.transitions.has(self) }
  /// The lane as users know it.
  var priority: Lane { isOfOneTransition ? .transition : self }
}

extension Lane: CustomStringConvertible {
  /// The lane's name.
  public var description: String {
    switch priority {
    case .immediate: "immediate"
    case .input: "input"
    case .normal: "normal"
    case .transition: "transition"
    case .retry: "retry"
    default: "idle"
    }
  }
}

/// A set of lanes, one bit each. It iterates from the most urgent.
struct Lanes: OptionSet, BitwiseCopyable {
  let rawValue: UInt16

  static var all: Lanes { Lanes(rawValue: 1 << Lane.count - 1) }
  static var urgent: Lanes { .moreUrgent(than: .transition) }
  /// The eight that render in place of `Lane.transition`, in which updates only wait until the root
  /// has given their transition one of these.
  static var transitions: Lanes { Lanes(rawValue: 0xFF << 4) }
  static var anyTransition: Lanes { transitions.union(Lanes(.transition)) }
  static var expiring: Lanes { anyTransition.union(Lanes(.retry)) }

  static func moreUrgent(than lane: Lane) -> Lanes {
    Lanes(rawValue: Lanes(lane.priority).rawValue &- 1)
  }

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

/// When the oldest update of each expiring lane was issued, in nanoseconds.
struct LaneAges {
  private var times: [Lane: Int64] = [:]

  subscript(lane: Lane) -> Int64? { times[lane] }

  /// Keeps the earlier time for each expiring lane among `lanes`.
  @inline(never)
  mutating func note(_ time: Int64?, for lanes: Lanes) {
    guard let time else { return }
    var remaining: Lanes = lanes.intersection(.expiring)
    while let lane = remaining.popMostUrgent() { times[lane] = min(times[lane] ?? time, time) }
  }

  @inline(never)
  mutating func forget(_ lane: Lane) { times[lane] = nil }
}
