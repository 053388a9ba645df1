import Dispatch
import TokamakBenchmark
import TokamakHTML

extension Workload {
  static var html: [Workload] {
    [
      page("html-1k") { try renderHTML(FixedTable.node($0)) },
      page("html-elements-1k") { try renderHTML(ElementRow.table($0)) },
      page("html-tags-1k") { try renderHTML(TagTable.node($0)) },
      page("html-floor-1k", render: TableByHand().render),
      twoThreads("html-two-threads") { FixedTable.node($0) },
      twoThreads("html-tags-two-threads") { TagTable.node($0) }, stream, loads, export,
    ] + pages
  }

  private static func page(_ name: String, render: @escaping ([Item]) throws -> String) -> Workload
  {
    Workload(name) { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(1_000)
      let expected: String = TableState(items: items).markup()
      var html: String = ""
      try bench.measure(
        nodes: 8_000, prepare: {}, step: { html = try render(items) },
        check: { _, _ in try require(html == expected, "the page differs from the expected one") })
    }
  }

  /// Each thread has items of its own, as each request to a server would.
  private static func twoThreads(_ name: String, table: @escaping @Sendable ([Item]) -> AnyNode)
    -> Workload
  {
    Workload(name) { bench in
      var source: ItemSource = ItemSource()
      let tables: [[Item]] = [source.make(1_000), source.make(1_000)]
      let pages: [String] = tables.map { TableState(items: $0).markup() }
      try bench.measure(nodes: 8_000) { _ = try renderHTML(table(tables[0])) }
      let queues: [DispatchQueue] = tables.map { _ in DispatchQueue(label: "pages") }
      let speedUp: Double = try speedUpOfTwo(for: bench.duration) { index in
        for _ in 0..<30 {
          try require(renderHTML(table(tables[index])) == pages[index], "a wrong page")
        }
      } on: {
        queues[$0]
      }
      try bench.report("two / one", speedUp)
    }
  }

  /// Streams the table. Its figures are for a page of 100 MB, of that table over and over.
  private static var stream: Workload {
    Workload("html-stream") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(1_000)
      let tableSize: Int = TableState(items: items).markup().utf8.count
      try bench.measureAsync(nodes: 8_000) { try await streamHTML(FixedTable.node(items)) { _ in } }

      let tables: Int = 100_000_000 / tableSize + 1
      var (sent, chunks): (Int, Int) = (0, 0)
      var (before, peak): (Int?, Int?) = (nil, nil)
      try runToCompletion {
        // On the streaming thread, because a reading empties only its own thread's cache.
        before = bench.liveBytes
        let page: AnyNode = Fragment.node(Array(repeating: FixedTable.node(items), count: tables))
        try await streamHTML(page) { chunk in
          sent += chunk.count
          chunks += 1
          if chunks % 16 == 0, let live = bench.liveBytes { peak = max(peak ?? live, live) }
        }
      }
      try require(sent == tables * tableSize, "\(sent) bytes were sent")
      try bench.report("bytes sent", Double(sent))
      if let before, let peak { try bench.report("most bytes live", Double(peak - before)) }
    }
  }
}

/// Blocks until `body` is done.
func runToCompletion(_ body: @escaping () async throws -> Void) throws {
  // Sound because this thread waits while the task runs.
  nonisolated(unsafe) let body: () async throws -> Void = body
  nonisolated(unsafe) var failure: (any Error)?
  let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  Task {
    do { try await body() } catch { failure = error }
    done.signal()
  }
  done.wait()
  if let failure { throw failure }
}
