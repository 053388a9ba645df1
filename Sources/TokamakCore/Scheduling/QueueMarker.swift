import Dispatch

/// Tells whether the caller is on one Dispatch queue.
///
/// A queue keeps its specifics in a linked list, so all its schedulers share one marker, which
/// stays for as long as the queue does.
struct QueueMarker: Sendable {
  /// Sendable is sound because neither property changes.
  private final class Registry: @unchecked Sendable {
    let key: DispatchSpecificKey<QueueMarker> = DispatchSpecificKey()
    /// Dispatch cannot set a specific only if it is absent.
    let lock: Lock = Lock()
  }

  private static let registry: Registry = Registry()

  /// Each queue needs a key of its own. A search from the current queue through its targets stops
  /// at the first value, so under a common key an inner queue would hide its target.
  let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()

  private init() {}

  static func of(_ queue: DispatchQueue) -> QueueMarker {
    registry.lock.withLock {
      // Unlike the static function, this one does not look at the queue's targets.
      if let marker = queue.getSpecific(key: registry.key) { return marker }
      let marker: QueueMarker = QueueMarker()
      queue.setSpecific(key: marker.key, value: true)
      queue.setSpecific(key: registry.key, value: marker)
      return marker
    }
  }

  /// Whether the caller is on the queue, or on one that targets it.
  var isCurrent: Bool { DispatchQueue.getSpecific(key: key) != nil }
}
