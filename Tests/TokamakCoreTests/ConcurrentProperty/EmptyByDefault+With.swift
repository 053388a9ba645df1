import TokamakTestSupport

extension EmptyByDefault {
  /// A copy with one field changed.
  func with<Value>(_ field: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    var copy = self
    copy[keyPath: field] = value
    return copy
  }
}
