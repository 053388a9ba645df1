import CJemalloc

/// Counts calls to `malloc` and its relatives, from jemalloc's statistics.
///
/// The count is exact for the reading thread. Another thread's calls show only once that thread
/// has refilled or flushed its cache.
final class AllocationCounter {
  /// What one reading adds to the statistics: after a flush, jemalloc allocates for itself.
  private let readingCost: Int
  private var readings: Int = 0

  /// Nil unless jemalloc serves `malloc` and keeps statistics: one known call must count as one.
  init?() {
    guard Self.requests() != nil, let first: Int = Self.requests(),
      let second: Int = Self.requests()
    else { return nil }
    readingCost = second - first

    let before: Int = total()
    tokamak_allocate_once()
    guard total() - before == 1 else { return nil }
  }

  /// The allocations so far, without those of the readings.
  func total() -> Int {
    guard let requests: Int = Self.requests() else {
      preconditionFailure("jemalloc stopped giving statistics")
    }
    readings += 1
    return requests - readings * readingCost
  }

  /// The bytes of all blocks that are in use, or in the cache of another thread.
  func liveBytes() -> Int? {
    _ = total()
    return Self.statistic("stats.allocated")
  }

  private static func requests() -> Int? {
    // Fails only when thread caches are off, and then there is nothing to flush.
    _ = mallctl("thread.tcache.flush", nil, nil, nil, 0)
    // Statistics are a snapshot, which writing to `epoch` renews. 4096 is MALLCTL_ARENAS_ALL.
    var epoch: UInt64 = 1
    guard mallctl("epoch", nil, nil, &epoch, MemoryLayout<UInt64>.size) == 0,
      let small: Int = statistic("stats.arenas.4096.small.nrequests"),
      let large: Int = statistic("stats.arenas.4096.large.nrequests")
    else { return nil }
    return small + large
  }

  private static func statistic(_ name: StaticString) -> Int? {
    var value: UInt64 = 0
    var size: Int = MemoryLayout<UInt64>.size
    // A String would allocate on its way to C.
    let cName: UnsafePointer<CChar> = UnsafeRawPointer(name.utf8Start)
      .assumingMemoryBound(to: CChar.self)
    return mallctl(cName, &value, &size, nil, 0) == 0 ? Int(value) : nil
  }
}
