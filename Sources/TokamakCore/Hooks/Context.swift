/// A value that components read from the nearest provider above them, with
/// ``Hooks/context(_:file:line:)``.
///
/// Contexts are told apart by identity, so keep each in a constant.
///
/// Sendable is sound because the default is handed over to the context, and readers only read it.
public final class Context<Value>: @unchecked Sendable {
  @usableFromInline let makeDefault: () -> Value

  /// Creates a context whose readers get `value` where there is no provider above them.
  ///
  /// All roots share the value, on any thread. For one that readers change, and that is not
  /// Sendable, use ``init(makeDefault:)``.
  public init(default value: sending Value) {
    // Not an autoclosure: in `static let a = f(1), b = f(2)`, Swift 6.3 gives both calls the first.
    makeDefault = { value }
  }

  /// Creates a context that calls `makeDefault` for each read that has no provider above it.
  public init(makeDefault: @escaping @Sendable () -> Value) {
    self.makeDefault = makeDefault
  }

  /// A node that gives `value` to the readers inside `child`.
  ///
  /// Readers render again when the value changes, also below components that are skipped. A value
  /// that is not Equatable counts as changed whenever the provider's node is built anew.
  public func provider(_ value: Value, _ child: AnyNode) -> AnyNode {
    var node: AnyNode = Provider<Value>.node(Provider<Value>.Props(value: value), [child])
    node.updateExtras { $0.context = self }
    return node
  }

  /// The same for markup.
  @inlinable @_disfavoredOverload
  public func provider(_ value: Value, _ child: some Markup) -> AnyNode {
    provider(value, AnyNode(child))
  }
}

@usableFromInline
struct ProvidedValue<Value>: Equatable {
  @usableFromInline let value: Value

  @usableFromInline
  static func == (lhs: Self, rhs: Self) -> Bool { areKnownEqual(lhs.value, rhs.value) }
}

protocol AnyProvider {
  static var valueType: Any.Type { get }
}

enum Provider<Value>: Component, AnyProvider {
  static var valueType: Any.Type { Value.self }

  typealias Props = ProvidedValue<Value>
  typealias Children = [AnyNode]

  static func node(_ props: Props, _ children: [AnyNode]) -> AnyNode {
    AnyNode(Self.self, kind: .provider, props: props, children: children)
  }
}
