func help(program: String) -> String {
  """
  usage: \(program) [COMMAND] [OPTIONS]

  Commands:
    run                        measure each workload in a process of its own (the default)
    list                       print the names of the workloads
    check BASELINE             run, and gate the counts against stored results
    compare OLD.json NEW.json  gate one file of results against another
    paired OLD NEW             alternate two builds of this program; gate counts and median time
    profile WORKLOAD           say why one step renders, and write profile.html

  Options:
    --filter REGEX     only the workloads whose name contains a match
    --format FORMAT    table or markdown; for run also brief, json or github-action-benchmark
    --output FILE      write there, atomically; .json and .md choose the format.
                       For profile, .json gives a trace and any other name the page
    --threshold [WORKLOAD:]METRIC=PERCENT
                       how far a metric may rise, or off; may be repeated. Defaults:
                       allocations, renders, selectors, host-calls, html-renders, html-bytes 0;
                       bytes, retained, instructions 2; p50 off, but 5 for paired; p90, p99 off
    --instructions HOW count instructions with perf, valgrind, auto (the first that works) or off.
                       Off by default, but check counts as its baseline did
    --seconds N        sampling time for each workload (0.5; for each round of paired, 0.05)
    --rounds N         pairs of runs for each workload of paired (20)
    --allocator NAME   jemalloc (the default) or system, on which allocations are not counted
    --time-limit N     seconds before a workload's process is stopped (60 + 120 x --seconds)
    -h, --help         print this text

  Examples:
    \(program) run --output baseline.json
    \(program) check baseline.json --threshold allocations=1 --format markdown

  Exit status:
    0  everything holds
    1  a regression, or a selected workload or metric is missing on one side
    2  a wrong call or an unreadable file
    3  a workload crashed, timed out or gave a wrong result
  """
}
