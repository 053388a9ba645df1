/// The versions of its ``Store``s that one root shows. Copies share them.
///
/// While a store has mounted readers, only an urgent render moves the root on to a later version,
/// and that render asks them all. Otherwise each render takes the latest at its first read.
struct StoreFeeds: BitwiseCopyable {
  struct Table {
    struct Entry {
      weak var feed: AnyStoreFeed?
    }

    var entries: [ObjectIdentifier: Entry] = [:]
    /// The size at which the entries of feeds that are gone are next removed.
    var limit: Int = 8
    /// Those that the render under way has read.
    var pinned: [AnyStoreFeed] = []
    var selectors: SelectorCounter = SelectorCounter()
  }

  private let table: Shared<Table>

  init(in arena: Arena) { table = Shared(Table(), in: arena) }

  func destroy() { table.destroy() }

  var selectors: SelectorCounter {
    @inline(__always) _read { yield table.value.selectors }
    @inline(__always) nonmutating _modify { yield &table.value.selectors }
  }

  subscript(store: ObjectIdentifier) -> AnyStoreFeed? { table.value.entries[store]?.feed }

  func feed<Value>(of store: Store<Value>, inbox: Inbox) -> StoreFeed<Value> {
    let id: ObjectIdentifier = ObjectIdentifier(store)
    if let known = self[id] { return downcast(known, to: StoreFeed<Value>.self) }
    if table.value.entries.count >= table.value.limit {
      table.value.entries = table.value.entries.filter { $0.value.feed != nil }
      table.value.limit = 8 + 2 * table.value.entries.count
    }
    let feed: StoreFeed<Value> = StoreFeed(of: store, among: self, inbox: inbox)
    table.value.entries[id] = Table.Entry(feed: feed)
    return feed
  }

  /// Fixes the feed's version for the rest of the render.
  func pin(_ feed: AnyStoreFeed) {
    guard !feed.isPinned else { return }
    if feed.readers.isEmpty { feed.advance() }
    feed.isPinned = true
    table.value.pinned.append(feed)
  }

  /// Call it when a render ends or is set aside.
  func unpinAll() {
    guard _slowPath(!table.value.pinned.isEmpty) else { return }
    let pinned: [AnyStoreFeed] = table.value.pinned
    table.value.pinned = []
    for feed in pinned { feed.isPinned = false }
    extendLifetime(pinned)
  }
}

class AnyStoreFeed {
  /// The mounted readers, and the waits of those that suspended.
  fileprivate(set) final var readers: [ObjectIdentifier: Listener] = [:]
  fileprivate final var isPinned: Bool = false

  /// Moves on to the store's latest version.
  func advance() {}
}

/// One root's view of one store, and its one subscription to it.
final class StoreFeed<Value: Sendable>: AnyStoreFeed {
  /// Those of its root.
  let feeds: StoreFeeds
  private let store: Store<Value>
  private let listener: Listener
  private(set) var current: (value: Value, version: UInt64)

  fileprivate init(of store: Store<Value>, among feeds: StoreFeeds, inbox: Inbox) {
    (self.store, self.feeds) = (store, feeds)
    listener = Listener(.store(ObjectIdentifier(store)), inbox: inbox)
    current = store.read(notifying: nil)
  }

  override func advance() { current = store.read(notifying: readers.isEmpty ? nil : listener) }

  /// - Returns: The closure that removes it.
  func add(reader: Listener) -> () -> Void {
    if readers.isEmpty { store.add(listener, since: current.version) }
    readers[ObjectIdentifier(reader)] = reader
    return { [self] in
      readers[ObjectIdentifier(reader)] = nil
      guard readers.isEmpty else { return }
      readers = [:]
      store.remove(listener)
    }
  }
}
