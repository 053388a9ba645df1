import TokamakBenchmark

/// What the components of a table return, built and freed with no engine.
private final class BareTable {
  private let ignore: Handler<Int> = Handler { _ in }
  private var items: [Item] = []
  private var list: [AnyNode] = []
  private var outputs: [AnyNode] = []

  func list(_ new: [Item]) {
    items = new
    list = new.map { Row.node(props($0)).key($0.id) }
  }

  func show(_ new: [Item]) {
    list(new)
    outputs = new.map { Row.content(props($0), hover: false) }
  }

  private func props(_ item: Item) -> Row.Props {
    Row.Props(item: item, selected: false, select: ignore, remove: ignore)
  }
}

extension Workload {
  /// The part of a workload that no engine can save, as long as nodes are what they are.
  static var floors: [Workload] {
    [
      floor("create-1k", before: { table, _ in table.show([]) }, step: { $0.show($1) }),
      floor(
        "create-10k", rows: 10_000, before: { table, _ in table.show([]) }, step: { $0.show($1) }),
      floor("update-all-1k", before: { $0.show($1) }, step: { $0.show($1) }),
      floor("select-1k", before: { $0.list($1) }, step: { $0.list($1) }),
      Workload("floor-clear-1k") { bench in
        var source: ItemSource = ItemSource()
        let table: BareTable = BareTable()
        try bench.measure(prepare: { table.show(source.make(1_000)) }, step: { table.show([]) })
      },
    ]
  }

  private static func floor(
    _ name: String, rows: Int = 1_000, before: @escaping (BareTable, [Item]) -> Void,
    step: @escaping (BareTable, [Item]) -> Void
  ) -> Workload {
    Workload("floor-\(name)") { bench in
      var source: ItemSource = ItemSource()
      let (table, items): (BareTable, [Item]) = (BareTable(), source.make(rows))
      try bench.measure(prepare: { before(table, items) }, step: { step(table, items) })
    }
  }
}
