import TokamakBenchmark

Benchmark.main(
  (Scenario.table + Scenario.tree).map(\.workload) + Workload.concurrency + Workload.growth + [
    .memory, .standard,
  ])
