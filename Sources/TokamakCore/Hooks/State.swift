/// A value kept between renders, as one render saw it, and the means to change it.
///
/// Any thread may call a setter, and hands over what it passes. A set never applies at once: it
/// schedules a render. After the component is gone it does nothing.
public struct State<T> {
  /// The value in the render that returned this.
  public let value: T
  @usableFromInline let address: CellAddress

  @inlinable
  init(value: T, address: CellAddress) {
    self.value = value
    self.address = address
  }

  /// Replaces the value.
  @inlinable
  public func set(_ value: T) {
    address.send(PayloadUpdate<T>(.value, value))
  }

  /// Derives the value from the one before. `transform` must be pure: it may run more than once.
  @inlinable
  public func set(_ transform: @escaping (T) -> T) {
    address.send(PayloadUpdate<(T) -> T>(.transform, transform))
  }

  /// Changes the value in place, which always counts as a change. `mutation` must be pure: it may
  /// run more than once.
  @inlinable
  public func set(_ mutation: @escaping (inout T) -> Void) {
    address.send(PayloadUpdate<(inout T) -> Void>(.mutation, mutation))
  }
}

extension State: Equatable where T: Equatable {
  /// States are equal when they are the same cell with equal values.
  @inlinable
  public static func == (lhs: State, rhs: State) -> Bool {
    lhs.address == rhs.address && lhs.value == rhs.value
  }
}

extension State: Sendable where T: Sendable {}

/// A value that changes by actions, as one render saw it, and the means to send them.
public struct ReducerState<Value, Action> {
  /// The value in the render that returned this.
  public let value: Value
  @usableFromInline let address: CellAddress

  @inlinable
  init(value: Value, address: CellAddress) {
    self.value = value
    self.address = address
  }

  /// Schedules a render, in which the reducer gets `action`. Any thread may call this.
  @inlinable
  public func send(_ action: Action) {
    address.send(PayloadUpdate<Action>(.action, action))
  }
}

extension ReducerState: Equatable where Value: Equatable {}

extension ReducerState: Sendable where Value: Sendable, Action: Sendable {}
