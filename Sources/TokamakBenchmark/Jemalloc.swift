import CJemalloc

/// jemalloc's statistics, for all threads. Reading them allocates nothing.
struct Jemalloc {
  struct Totals: Equatable {
    var allocations: Int = 0
    var bytes: Int = 0
  }

  /// A translated name, and the size of the blocks that it counts.
  private struct SizeClass {
    let key: [Int]
    let size: Int
  }

  static var version: String { String(JEMALLOC_VERSION.prefix { $0 != "-" }) }

  /// The bytes in use, those in the caches of other threads included. Nil on another allocator.
  static var liveBytes: Int? {
    guard servesMalloc else { return nil }
    // Fails only when thread caches are off, and then there is nothing to flush.
    _ = mallctl("thread.tcache.flush", nil, nil, nil, 0)
    tokamak_refresh_statistics()
    return read("stats.allocated", as: Int.self)
  }

  private var sizeClasses: [SizeClass] = []

  /// Nil unless the totals are exact: thread caches are off, and one known call counts as one.
  init?() {
    guard Self.read("opt.tcache", as: UInt8.self) == 0 else { return nil }
    for (kind, plural) in [("bin", "bins"), ("lextent", "lextents")] {
      for index in 0..<(Self.read("arenas.n\(plural)", as: UInt32.self) ?? 0) {
        var key: [Int] = Array(repeating: 0, count: 6)
        var length: Int = key.count
        let name: String = "stats.arenas.\(MALLCTL_ARENAS_ALL).\(plural).\(index).nrequests"
        guard mallctlnametomib(name, &key, &length) == 0,
          let size = Self.read("arenas.\(kind).\(index).size", as: Int.self)
        else { return nil }
        sizeClasses.append(SizeClass(key: key, size: size))
      }
    }
    // A new thread of the runtime may allocate meanwhile, so one clean try out of several will do.
    let countsOnce: Bool = (0..<5).contains { _ in
      let before: Int? = totals?.allocations
      tokamak_allocate_once()
      return before.map { $0 + 1 == totals?.allocations } ?? false
    }
    guard countsOnce else { return nil }
  }

  /// All allocations so far, with their sizes rounded up as jemalloc does.
  var totals: Totals? {
    tokamak_refresh_statistics()
    var totals: Totals = Totals()
    var index: Int = 0
    // Not `for`, whose iterator allocates in a debug build.
    while index < sizeClasses.count {
      var (count, length): (Int, Int) = (0, MemoryLayout<Int>.size)
      guard mallctlbymib(sizeClasses[index].key, 6, &count, &length, nil, 0) == 0 else {
        return nil
      }
      totals.allocations += count
      totals.bytes += count * sizeClasses[index].size
      index += 1
    }
    return totals
  }

  private static var servesMalloc: Bool {
    let before: UInt64? = read("thread.allocated", as: UInt64.self)
    tokamak_allocate_once()
    return read("thread.allocated", as: UInt64.self) != before
  }

  private static func read<Value: FixedWidthInteger & BitwiseCopyable>(
    _ name: String, as _: Value.Type
  ) -> Value? {
    var (value, length): (Value, Int) = (0, MemoryLayout<Value>.size)
    return mallctl(name, &value, &length, nil, 0) == 0 ? value : nil
  }
}
