/// A mutable box that is the same on every render. Changing its value renders nothing.
public final class Ref<T> {
  /// The boxed value.
  public var value: T

  @usableFromInline
  init(_ value: T) { self.value = value }
}
