/// One step of a simulation, as plain data that `SourceText` can print.
///
/// Any subsequence of a script must be a valid script, so a step whose target is gone does nothing.
/// Simplifying must keep a script valid too, and must never lead back to an earlier step.
package protocol ScriptStep: Equatable {
  /// Steps to try in place of this one, boldest first.
  var simplifications: [Self] { get }

  /// Changes to try on every step of `script` at once, for what several steps must agree on.
  static func rewrites(for script: [Self]) -> [(Self) -> Self]
}

extension ScriptStep {
  package static func rewrites(for script: [Self]) -> [(Self) -> Self] { [] }
}

extension Array {
  /// Each way to leave one element out.
  package var droppingEach: [Self] {
    indices.map { Array(self[..<$0] + self[($0 + 1)...]) }
  }

  /// Each way to swap one element for one of its `variants`.
  package func replacingEach(with variants: (Element) -> [Element]) -> [Self] {
    indices.flatMap { index in
      variants(self[index]).map { Array(self[..<index] + [$0] + self[(index + 1)...]) }
    }
  }
}
