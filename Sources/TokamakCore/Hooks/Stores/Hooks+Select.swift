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
    let inbox: Inbox = cursor.inbox
    let feed: StoreFeed<Value> = cursor.storeFeeds.feed(of: store, inbox: inbox)
    let selection: Selection<Value, Selected> = Selection(
      by: cell.fiber, of: cell.fiber.componentType, from: feed, selector: selector)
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
  /// The type of the reader, for a profile. Its fiber may have been freed when the selector runs.
  private let component: Any.Type
  private let selector: (Value) -> Selected
  /// The latest that is known to give `value`.
  private var version: UInt64

  init(
    by reader: Fiber, of component: Any.Type, from feed: StoreFeed<Value>,
    selector: @escaping (Value) -> Selected
  ) {
    feed.feeds.pin(feed)
    self.feed = feed
    self.component = component
    self.selector = selector
    feed.feeds.selectors.countRun(in: component, on: Value.self)
    value = selector(feed.current.value)
    version = feed.current.version
    super.init(reader: reader)
  }

  override var subject: (value: Any?, source: Any.Type)? { (value, Value.self) }

  override func differs(from earlier: Dependency?) -> Bool {
    (earlier as? Selection).map { $0.feed === feed && isSame($0.value, value) } != true
  }

  override func hasChanged() -> Bool {
    feed.feeds.pin(feed)
    guard version != feed.current.version else { return false }
    feed.feeds.selectors.countRun(in: component, on: Value.self)
    guard isSame(selector(feed.current.value), value) else { return true }
    version = feed.current.version
    return false
  }

  override func subscribe(_ listener: Listener) -> () -> Void { feed.add(reader: listener) }
}
