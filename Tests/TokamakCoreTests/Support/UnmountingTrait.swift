import Testing
import TokamakTestSupport

/// Unmounts a test's fixtures when it ends.
///
/// A component that captures its suite holds the fixture that holds it. LeakSanitizer would report
/// that cycle, and bury any leak of the engine's.
struct UnmountingTrait: SuiteTrait, TestTrait, TestScoping {
  var isRecursive: Bool { true }

  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    let fixtures = Recorder<Kept<Fixture>>()
    try await Fixture.$made.withValue(fixtures, operation: function)
    for fixture in fixtures.drain().map(\.object) {
      fixture.renderer.onCommit = nil
      try fixture.unmount()
    }
  }
}

extension Trait where Self == UnmountingTrait {
  static var unmounting: Self { Self() }
}
