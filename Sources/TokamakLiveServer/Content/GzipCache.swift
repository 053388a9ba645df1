#if LiveServer
  import Foundation

  /// Compressed forms of content that many visitors ask for. The least recently used give way.
  ///
  /// Sendable is sound because `lock` guards all mutable state.
  final class GzipCache<Key: Hashable & Sendable>: @unchecked Sendable {
    private struct Entry {
      let bytes: [UInt8]
      let size: Int
      var lastUse: Double
    }

    /// Counted for each entry beside its bytes, which also bounds their number.
    private static var overhead: Int { 4 << 10 }

    private let limit: Int
    private let lock: NSLock = NSLock()
    /// Held while compressing. A crowd that asks at once then has the work done once, and only one
    /// plain content is in memory.
    private let compressing: NSLock = NSLock()
    private var entries: [Key: Entry] = [:]
    private var total: Int = 0

    init(limit: Int) { self.limit = limit }

    /// - Parameters:
    ///   - key: Must change whenever the content does.
    ///   - keySize: The memory that keeping the key takes.
    ///   - content: Gives the plain bytes, if they are needed.
    func gzip(for key: Key, keySize: Int, content: () -> [UInt8]?) -> [UInt8]? {
      find(key)
        ?? compressing.withLock {
          if let known = find(key) { return known }
          guard let bytes = content().flatMap({ Gzip.compress($0, level: 6) }) else { return nil }
          let size: Int = bytes.count + keySize + Self.overhead
          if size <= limit {
            insert(Entry(bytes: bytes, size: size, lastUse: EventLoop.now), for: key)
          }
          return bytes
        }
    }

    private func find(_ key: Key) -> [UInt8]? {
      lock.withLock {
        guard let index = entries.index(forKey: key) else { return nil }
        entries.values[index].lastUse = EventLoop.now
        return entries.values[index].bytes
      }
    }

    private func insert(_ entry: Entry, for key: Key) {
      lock.withLock {
        while total + entry.size > limit,
          let stalest = entries.min(by: { $0.value.lastUse < $1.value.lastUse })
        {
          entries[stalest.key] = nil
          total -= stalest.value.size
        }
        entries[key] = entry
        total += entry.size
      }
    }
  }
#endif
