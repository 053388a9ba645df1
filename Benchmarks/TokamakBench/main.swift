import TokamakBenchmark

Benchmark.main(
  Workload.scenarios + [.standard] + Workload.html + Workload.concurrency + Workload.growth
    + Workload.memory + [.idle, .profiled] + Workload.floors)
