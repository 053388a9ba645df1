#if LiveServer
  import Foundation

  /// Holds the bodies of responses or frames that wait to be read, and keeps their total under a
  /// limit.
  ///
  /// The thread that has made a body puts it here, and that thread also frees the bodies that give
  /// way. So the limit covers responses that the I/O thread has not yet seen, however busy it is.
  ///
  /// Sendable is sound because the lock guards all mutable state.
  final class OutputBudget: @unchecked Sendable {
    /// The claim to one body, which is freed with it.
    final class Share: Sendable {
      let size: Int
      private let budget: OutputBudget

      fileprivate init(size: Int, of budget: OutputBudget) {
        (self.size, self.budget) = (size, budget)
      }

      deinit { budget.release(ObjectIdentifier(self)) }

      /// The whole body, or nil if it has had to give way. To ask counts as reading it.
      func read() -> [UInt8]? { budget.read(ObjectIdentifier(self)) }

      /// Copies the next piece, and frees the body after its last.
      ///
      /// - Returns: The number of bytes, or nil if the body has had to give way.
      func copy(from offset: Int, into buffer: UnsafeMutableRawBufferPointer) -> Int? {
        guard let bytes = read() else { return nil }
        let end: Int = min(bytes.count, offset + buffer.count)
        bytes[offset..<end].withUnsafeBytes(buffer.copyMemory)
        if end == bytes.count { budget.release(ObjectIdentifier(self)) }
        return end - offset
      }
    }

    private struct Entry {
      let bytes: [UInt8]
      let onEviction: @Sendable () -> Void
      var lastRead: Double
    }

    private let limit: Int
    private let lock: NSLock = NSLock()
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var total: Int = 0

    init(limit: Int) { self.limit = limit }

    var heldSize: Int { lock.withLock { total } }

    /// Makes room by dropping the bodies that have gone unread for longest. A body larger than the
    /// limit is held alone.
    ///
    /// - Parameter onEviction: Called on any thread if this body is dropped in its turn.
    func hold(_ bytes: [UInt8], onEviction: @escaping @Sendable () -> Void) -> Share {
      let share: Share = Share(size: bytes.count, of: self)
      var evicted: [@Sendable () -> Void] = []
      lock.withLock {
        while total + bytes.count > limit,
          let stalest = entries.min(by: { $0.value.lastRead < $1.value.lastRead })
        {
          evicted.append(stalest.value.onEviction)
          _ = remove(stalest.key)
        }
        entries[ObjectIdentifier(share)] = Entry(
          bytes: bytes, onEviction: onEviction, lastRead: EventLoop.now)
        total += bytes.count
      }
      for notify in evicted { notify() }
      return share
    }

    private func read(_ key: ObjectIdentifier) -> [UInt8]? {
      lock.withLock {
        entries[key]?.lastRead = EventLoop.now
        return entries[key]?.bytes
      }
    }

    /// The entry dies outside the lock, as its closure may own another share.
    private func release(_ key: ObjectIdentifier) { _ = lock.withLock { remove(key) } }

    private func remove(_ key: ObjectIdentifier) -> Entry? {
      let entry: Entry? = entries.removeValue(forKey: key)
      total -= entry?.bytes.count ?? 0
      return entry
    }
  }
#endif
