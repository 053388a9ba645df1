#if UNPOOLED
  import Testing
  import TokamakTestSupport

  @testable import TokamakCore

  /// `make test-asan` runs these: a read of what the engine has freed must end the process.
  struct PoisoningTests {
    /// Mounts and removes a component, and mounts another, which a pool would put in its place.
    private static func removedComponent() throws -> (fiber: Fiber, cell: Cell, fixture: Fixture) {
      let fixture = try Fixture(StateProbe(0).node { _ in Null.node() })
      let fiber = fixture.root.gate.top.fiber.children[0]!
      let cell = fiber.firstCell!
      try fixture.render(Null.node())
      try fixture.render(StateProbe(0).node { _ in Null.node() })
      return (fiber, cell, fixture)
    }

    private func expectReport(in result: ExitTest.Result?) {
      let report = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
      #expect(report.contains("heap-use-after-free"))
    }

    @Test func aFreedFiber() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        print(try PoisoningTests.removedComponent().fiber.index)
      }
      expectReport(in: result)
    }

    @Test func aFreedCell() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        print(try PoisoningTests.removedComponent().cell.kind)
      }
      expectReport(in: result)
    }
  }
#endif
