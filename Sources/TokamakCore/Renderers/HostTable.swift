/// Names one host for as long as it lives, and no other after it. A ``HostID`` is used again.
public struct HostHandle: Hashable, Sendable, RawRepresentable {
  /// For an event that leaves the process. Any number may come back: one that names no host is
  /// stale.
  public let rawValue: UInt64

  /// Creates the handle with that number.
  public init(rawValue: UInt64) { self.rawValue = rawValue }

  fileprivate var index: Int { Int(UInt32(truncatingIfNeeded: rawValue)) }
  fileprivate var generation: UInt32 { UInt32(rawValue >> 32) }
}

/// What a renderer keeps for each host, by id for the root's calls and by handle for late events.
public struct HostTable<Value> {
  private var slots: [(generation: UInt32, value: Value?)] = []

  /// Creates an empty table.
  public init() {}

  /// Set it when the host is created, and to nil when it is destroyed. That makes its handle stale.
  public subscript(host: HostID) -> Value? {
    get { host.index < slots.count ? slots[host.index].value : nil }
    _modify {
      while slots.count <= host.index { slots.append((1, nil)) }
      defer { if slots[host.index].value == nil { slots[host.index].generation &+= 1 } }
      yield &slots[host.index].value
    }
  }

  /// Nil if the handle is stale.
  public subscript(handle: HostHandle) -> Value? {
    guard handle.index < slots.count, slots[handle.index].generation == handle.generation else {
      return nil
    }
    return slots[handle.index].value
  }

  /// Nil if the host has no value.
  public func handle(for host: HostID) -> HostHandle? {
    guard self[host] != nil else { return nil }
    return HostHandle(rawValue: UInt64(slots[host.index].generation) << 32 | UInt64(host.rawValue))
  }
}
