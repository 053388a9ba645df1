/// Something that went wrong in a simulation.
package struct Fault: Error, Equatable, CustomStringConvertible {
  /// Which check failed. Shrinking keeps it the same, so it holds no ids, counts or trees.
  package let kind: String
  package let detail: String

  package init(_ kind: String, detail: String = "") {
    self.kind = kind
    self.detail = detail
  }

  package init(_ error: any Error) {
    switch error {
    case let fault as Fault: self = fault
    case let violation as Violation: self.init("\(violation.rule)", detail: "\(violation)")
    default: self.init("\(type(of: error))", detail: "\(error)")
    }
  }

  /// What the engine's invariant checker found.
  package init(findings: [String]) {
    self.init("a broken invariant", detail: findings.joined(separator: "; "))
  }

  package var description: String { detail.isEmpty ? kind : "\(kind): \(detail)" }
}
