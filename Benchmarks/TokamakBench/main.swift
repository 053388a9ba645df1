import TokamakBenchmark

Benchmark.main(
  (Scenario.table + Scenario.tree).map(\.workload) + [.standard] + Workload.html
    + Workload.concurrency + Workload.growth + [.memory, .idle] + Workload.floors)
