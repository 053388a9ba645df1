/// Props through which a component hands something to its workload. Equal by identity.
final class Probe<Value>: Equatable {
  var value: Value

  init(_ value: Value) { self.value = value }

  static func == (lhs: Probe, rhs: Probe) -> Bool { lhs === rhs }
}
