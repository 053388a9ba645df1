/// The value of a context as a render that may be resumed saw it.
final class ContextDependency: Dependency {
  private let context: ObjectIdentifier?
  /// A copy, as a commit may free the provider's own node. Nil if there was no provider.
  private let provider: AnyNode?
  /// That of the provider in the render's scope, or 0.
  private(set) var depth: Int
  /// What the journal holds for a reader that has yet to join its provider.
  private var subscription: ValueBox?

  init(
    of context: ObjectIdentifier?, from provider: ProviderScope.Entry?, by reader: Fiber,
    subscription: ValueBox?
  ) {
    self.context = context
    self.provider = provider?.node.withNode { $0 }
    self.subscription = subscription
    depth = provider?.depth ?? 0
    super.init(reader: reader)
  }

  override var outlivesRollBack: Bool { false }

  /// For a reader whose changes have been rolled back.
  func forgetSubscription() { subscription = nil }

  /// Makes it a dependency of the provider that is in scope now, if that gives the same value.
  func rebind(in providers: ProviderScope) -> Bool {
    let current: ProviderScope.Entry? = providers.nearest(context)
    guard let provider, let current else { return provider == nil && current == nil }
    guard current.node.providesSameValue(as: provider) else { return false }
    depth = current.depth
    subscription?[Subscription.self].provider = current.fiber
    return true
  }
}

extension Dependency {
  /// Faster than `as?`, which counts in a resumed render of many rows.
  var asContextDependency: ContextDependency? {
    type(of: self) == ContextDependency.self ? downcast(self, to: ContextDependency.self) : nil
  }
}

extension NodeView {
  /// For two providers of one context. Copies of one node agree even if the value is not Equatable.
  func providesSameValue(as other: AnyNode) -> Bool {
    extras === other.extras || withView(of: other) { hasSameOwnContent(as: $0) }
  }
}
