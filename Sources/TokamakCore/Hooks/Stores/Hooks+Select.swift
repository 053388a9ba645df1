extension Hooks {
  /// The part of a ``Store`` that `selector` picks. The component renders again, at `.immediate`,
  /// only when that part changes.
  ///
  /// `selector` runs on the root's scheduler and must be pure. It does not run for a component
  /// that the same change removes.
  public func select<Value, Selected: Equatable>(
    _ store: Store<Value>, _ selector: @escaping (Value) -> Selected, file: StaticString = #fileID,
    line: UInt = #line
  ) -> Selected {
    noteCall(file, line)
    let cell: Cell = dependencyCell()
    let (feeds, inbox): (StoreFeeds, Inbox) = (cursor.storeFeeds, cursor.inbox)
    let feed: StoreFeed<Value> = feeds.feed(of: store, inbox: inbox)
    let selection: Selection<Value, Selected> = Selection(
      by: cell.fiber, from: feed, among: feeds, selector: selector)
    if selection.differs(from: cell.dependency) { cursor.noteChange() }
    stage(dependency: selection, for: cell)
    let weak: WeakCell = cell.weak
    finalizedEffect(ObjectIdentifier(feed)) {
      feed.add(reader: Listener(.reader(weak), inbox: inbox))
    }
    return selection.value
  }
}

/// What one render picked from a ``Store``.
private final class Selection<Value: Sendable, Selected: Equatable>: Dependency {
  let feed: StoreFeed<Value>
  let value: Selected
  private let feeds: StoreFeeds
  private let selector: (Value) -> Selected
  /// The latest that is known to give `value`.
  private var version: UInt64

  init(
    by reader: Fiber, from feed: StoreFeed<Value>, among feeds: StoreFeeds,
    selector: @escaping (Value) -> Selected
  ) {
    feeds.pin(feed)
    self.feed = feed
    self.feeds = feeds
    self.selector = selector
    value = selector(feed.current.value)
    version = feed.current.version
    super.init(reader: reader)
  }

  override var subject: (value: Any?, source: Any.Type)? { (value, Value.self) }

  override func differs(from earlier: Dependency?) -> Bool {
    (earlier as? Selection).map { $0.feed === feed && isSame($0.value, value) } != true
  }

  override func hasChanged() -> Bool {
    feeds.pin(feed)
    guard version != feed.current.version else { return false }
    guard isSame(selector(feed.current.value), value) else { return true }
    version = feed.current.version
    return false
  }

  override func subscribe(_ listener: Listener) -> () -> Void { feed.add(reader: listener) }
}
