extension Hooks {
  /// The value of the nearest provider of `context` above this component, or its default.
  public func context<Value>(_ context: Context<Value>) -> Value {
    let provider: ProviderScope.Entry? = checkedRuntime.providers.nearest(ObjectIdentifier(context))
    subscribe(to: provider?.fiber)
    guard let provider else { return context.makeDefault() }
    return provider.node.withProps(as: Provider<Value>.Props.self) { $0.value }
  }

  /// Takes one hook for each context in scope. A fiber's ancestors never change, so neither does
  /// their number.
  func subscribeToEveryContext() {
    for index in runtime.providers.visible.indices {
      subscribe(to: runtime.providers.visible[index].fiber)
    }
  }

  private func subscribe(to provider: Fiber?) {
    let cell: Cell = cell(.context) { Subscription(provider: nil) }
    guard cell.subscription.provider != provider else { return }
    runtime.stage(ValueBox(Subscription(provider: provider), in: runtime.arena), for: cell)
  }
}

/// A reader's place in its provider's list of readers.
struct Subscription {
  let provider: Fiber?
  var previous: Cell?
  var next: Cell?
}

extension Cell {
  var subscription: Subscription {
    get { value[Subscription.self] }
    nonmutating set { value[Subscription.self] = newValue }
  }

  func joinProvider() {
    guard let provider = subscription.provider else { return }
    subscription.next = provider.firstCell
    provider.firstCell?.subscription.previous = self
    provider.firstCell = self
  }

  func leaveProvider() {
    let place: Subscription = subscription
    place.next?.subscription.previous = place.previous
    if let previous = place.previous {
      previous.subscription.next = place.next
    } else {
      place.provider?.firstCell = place.next
    }
  }
}

/// The providers above the node that is being visited.
struct ProviderScope: ~Copyable {
  struct Entry: BitwiseCopyable {
    let context: ObjectIdentifier?
    let node: NodeView
    /// Nil in a walk that keeps no tree.
    let fiber: Fiber?
  }

  struct Shadow: BitwiseCopyable {
    let index: Int
    let hidden: Entry?
  }

  /// The nearest provider of each context. A search is as long as there are distinct contexts.
  private(set) var visible: Buffer<Entry> = Buffer()
  private var shadows: Buffer<Shadow> = Buffer()

  var depth: Int { shadows.count }

  func nearest(_ context: ObjectIdentifier) -> Entry? {
    visible.elements.last { $0.context == context }
  }

  mutating func enter(_ node: NodeView, fiber: Fiber?) {
    let entry: Entry = Entry(context: node.contextID, node: node, fiber: fiber)
    if let index = visible.elements.lastIndex(where: { $0.context == entry.context }) {
      shadows.append(Shadow(index: index, hidden: visible[index]))
      visible[index] = entry
    } else {
      shadows.append(Shadow(index: visible.count, hidden: nil))
      visible.append(entry)
    }
  }

  mutating func leave(toDepth target: Int) {
    while depth > target, let shadow = shadows.popLast() {
      if let hidden = shadow.hidden {
        visible[shadow.index] = hidden
      } else {
        visible.truncate(to: shadow.index)
      }
    }
  }
}
