import TokamakBenchmark

extension Workload {
  static var scenarios: [Workload] {
    let all: [Scenario] = Scenario.table + Scenario.tree
    let scored: Set<String> = [
      "create-1k", "replace-1k", "update-10th-1k", "update-all-1k", "select-1k", "swap-1k",
      "shuffle-1k", "remove-1k", "append-1k", "clear-1k", "tree-mount", "tree-update",
    ]
    let asMarkup: [Scenario] = all.filter {
      scored.contains($0.name) || $0.name.contains("create") || $0.name == "leaf-10k"
    }
    func linked(_ forms: [Form], in names: Set<String>) -> [Workload] {
      forms.flatMap { form in
        (all + [.screen]).filter { names.contains($0.name) }.map { $0.linkedWorkload(form) }
      }
    }
    return all.map { $0.workload(.map) } + asMarkup.map { $0.workload(.markup) }
      + linked([.map, .forEach, .markup], in: scored.union(["screen"]))
      + linked([.bound], in: scored.filter { !$0.hasPrefix("tree") })
      + linked([.uuid], in: ["create-1k", "update-all-1k", "shuffle-1k"])
      + linked([.condition], in: ["create-1k", "update-all-1k"])
  }
}
