import Testing

struct RandomUpdateTests {
  /// A failure names its seed. Put that seed in `arguments` to run it alone.
  @Test(arguments: 0..<UInt64(60))
  func randomUpdatesAgreeWithTheModelAndAFreshMount(seed: UInt64) throws {
    try Simulation(seed: seed).run(steps: 40)
  }
}
