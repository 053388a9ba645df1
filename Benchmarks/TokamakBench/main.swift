import TokamakBenchmark

Benchmark.main((Scenario.table + Scenario.tree).map(\.workload))
