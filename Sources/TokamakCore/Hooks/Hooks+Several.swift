// The hooks that observe a value, for several: `hooks.effect(query, page) { }`.

extension Hooks {
  /// Like `effect` with one observed value, for several.
  @inlinable
  public func effect(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    effect(Several(first, second, rest), closure: closure, file: file, line: line)
  }

  /// Like `finalizedEffect` with one observed value, for several.
  @inlinable
  public func finalizedEffect(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    closure: @escaping () -> () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    finalizedEffect(Several(first, second, rest), closure: closure, file: file, line: line)
  }

  /// Like `layoutEffect` with one observed value, for several.
  @inlinable
  public func layoutEffect(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    closure: @escaping () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    layoutEffect(Several(first, second, rest), closure: closure, file: file, line: line)
  }

  /// Like `finalizedLayoutEffect` with one observed value, for several.
  @inlinable
  public func finalizedLayoutEffect(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    closure: @escaping () -> () -> Void, file: StaticString = #fileID, line: UInt = #line
  ) {
    finalizedLayoutEffect(Several(first, second, rest), closure: closure, file: file, line: line)
  }

  /// Like `memo` with one observed value, for several.
  @inlinable
  public func memo<Value>(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    compute: () throws -> Value, file: StaticString = #fileID, line: UInt = #line
  ) rethrows -> Value {
    try memo(Several(first, second, rest), compute, file: file, line: line)
  }

  /// Like `handler` with one observed value, for several.
  @inlinable
  public func handler<T>(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    action: @escaping (T) -> Void, file: StaticString = #fileID, line: UInt = #line
  ) -> Handler<T> {
    handler(Several(first, second, rest), action, file: file, line: line)
  }

  /// Like `task` with one observed value, for several.
  @inlinable
  public func task(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    operation: nonisolated(nonsending) @escaping () async throws -> Void,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    task(Several(first, second, rest), operation, file: file, line: line)
  }

  /// Like `load` with one key, for several.
  @inlinable
  public func load<Value: Sendable>(
    _ first: some Equatable, _ second: some Equatable, _ rest: any Equatable...,
    operation: @escaping @Sendable () async throws -> Value, file: StaticString = #fileID,
    line: UInt = #line
  ) throws -> Value {
    try load(Several(first, second, rest), operation, file: file, line: line)
  }
}

/// Two values need no allocation.
@usableFromInline
struct Several<First: Equatable, Second: Equatable>: Equatable {
  @usableFromInline let first: First
  @usableFromInline let second: Second
  @usableFromInline let rest: [AnyEquatable]

  @inlinable
  init(_ first: First, _ second: Second, _ rest: [any Equatable]) {
    (self.first, self.second) = (first, second)
    self.rest = rest.map { AnyEquatable($0) }
  }

  @inlinable
  static func == (lhs: Several, rhs: Several) -> Bool {
    isSame(lhs.first, rhs.first) && isSame(lhs.second, rhs.second) && lhs.rest == rhs.rest
  }
}
