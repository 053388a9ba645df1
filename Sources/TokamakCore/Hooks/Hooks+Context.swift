extension Hooks {
  /// The value of the nearest provider of `context` above this component, or its default.
  @inlinable
  public func context<Value>(
    _ context: Context<Value>, file: StaticString = #fileID, line: UInt = #line
  ) -> Value {
    noteCall(file, line)
    guard let node = provider(of: ObjectIdentifier(context)) else { return context.makeDefault() }
    return node.withProps(as: ProvidedValue<Value>.self) { $0.value }
  }

  @usableFromInline
  func provider(of context: ObjectIdentifier) -> NodeView? {
    let provider: ProviderScope.Entry? = checkedCursor.scope.providers.nearest(context)
    subscribe(to: provider, of: context)
    return provider?.node
  }

  /// Takes one hook for each context in scope. A fiber's ancestors never change, so neither does
  /// their number.
  func subscribeToEveryContext() {
    cursor.scope.providers.forEachNearest { subscribe(to: $0, of: $0.context) }
  }

  private func subscribe(to provider: ProviderScope.Entry?, of context: ObjectIdentifier?) {
    let cell: Cell = cell(.context) { Subscription(provider: nil) }
    var staged: ValueBox?
    if cell.subscription.provider != provider?.fiber {
      staged = ValueBox(Subscription(provider: provider?.fiber), in: cursor.arena)
      cursor.stage(staged, for: cell)
    }
    guard cursor.scope.keepsDrafts else { return }
    cursor.scope.journal.add(
      ContextDependency(of: context, from: provider, by: cell.fiber, subscription: staged))
  }
}

/// A reader's place in its provider's list of readers. Only a commit joins or leaves that list.
struct Subscription {
  var provider: Fiber?
  var previous: Cell?
  var next: Cell?
}

extension Cell {
  var subscription: Subscription {
    get { value[Subscription.self] }
    nonmutating set { value[Subscription.self] = newValue }
  }

  func joinProvider(in tree: FiberStore) {
    guard let provider = subscription.provider else { return }
    subscription.next = provider.firstCell
    provider.firstCell?.subscription.previous = self
    tree.setFirstCell(self, of: provider)
  }

  func leaveProvider(in tree: FiberStore) {
    let link: Subscription = subscription
    link.next?.subscription.previous = link.previous
    if let previous = link.previous {
      previous.subscription.next = link.next
    } else if let provider = link.provider {
      tree.setFirstCell(link.next, of: provider)
    }
  }
}

extension Fiber {
  /// Visits the cells that read this provider.
  func forEachReader(_ body: (Cell) -> Void) {
    var upcoming: Cell? = firstCell
    while let reader = upcoming {
      body(reader)
      upcoming = reader.subscription.next
    }
  }
}
