import Synchronization
import TokamakBenchmark
import TokamakTags

/// Shows its number, once it has loaded it.
private struct Card: MarkupComponent {
  struct Props: Equatable {
    let number: Int
    let latency: Duration
  }

  static func body(props: Props, hooks: Hooks) throws -> some Markup {
    // tokamak-ignore: stale-capture
    let number: Int = try hooks.load(props.number) { [props] in
      if props.latency > .zero { try await Task.sleep(for: props.latency) }
      return props.number
    }
    p { "card \(number)." }
  }
}

private func page(of numbers: Range<Int>, latency: Duration) -> AnyNode {
  HTMLDocument.node(.init(title: "Cards", usesStandardStyles: false)) {
    for number in numbers {
      Suspense.node(
        Card.node(.init(number: number, latency: latency)), fallback: TextNode.node("…"))
    }
  }
}

private func requireCards(_ numbers: Range<Int>, in html: String) throws {
  try require(numbers.allSatisfy { html.contains("card \($0).") }, "a card is missing")
}

private func exportCards(_ count: Int, atEach sample: @escaping (Int) -> Void = { _ in })
  async throws
{
  let saved: Counter = Counter()
  let numbers: some Sequence<Int> = (0..<count).lazy.map {
    sample($0)
    return $0
  }
  try await exportHTMLPages(numbers, options: HTMLOptions(deadline: .seconds(600))) {
    page(of: $0..<$0 + 1, latency: .zero)
  } save: { number, html in
    try require(
      html.utf8.reversed().starts(with: "card \(number).</p></body></html>".utf8.reversed()),
      "a wrong page")
    saved.value.add(1, ordering: .relaxed)
  }
  try require(saved.value.load(ordering: .relaxed) == count, "pages are missing")
}

extension Workload {
  /// A complete page of ten loads that take no time. Its figures are for loads of 200 ms.
  static var loads: Workload {
    Workload("html-loads") { bench in
      try bench.measureAsync(
        prepare: { Output() },
        step: { $0.html = try await renderCompleteHTML(page(of: 0..<10, latency: .zero)) },
        check: { output, _ in try requireCards(0..<10, in: output.html) })

      let slow: AnyNode = page(of: 0..<10, latency: .milliseconds(200))
      func stream(_ order: HTMLStream.Order) async throws -> String {
        var bytes: [UInt8] = []
        try await HTMLStream(slow, order: order).send { bytes += $0 }
        return String(decoding: bytes, as: UTF8.self)
      }
      let ways: KeyValuePairs<String, () async throws -> String> = [
        "complete": { try await renderCompleteHTML(slow) },
        "in order": { try await stream(.inOrder) },
        "out of order": { try await stream(.outOfOrder) },
      ]
      for (way, render) in ways {
        var html: String = ""
        let taken: Duration = try time { try runToCompletion { html = try await render() } }
        try requireCards(0..<10, in: html)
        try bench.report("ms, \(way)", taken / .milliseconds(1))
      }
    }
  }

  /// Exports 100 pages of one load each. Its figures are for 100,000.
  static var export: Workload {
    Workload("html-export-100k") { bench in
      try bench.measureAsync { try await exportCards(100) }

      var peaks: [Int: Int] = [:]
      let before: Int? = bench.liveBytes
      let taken: Duration = try time {
        try runToCompletion {
          try await exportCards(100_000) { number in
            guard number % 500 == 0, let live = bench.liveBytes, let before else { return }
            peaks[number / 10_000] = max(peaks[number / 10_000] ?? 0, live - before)
          }
        }
      }
      try bench.report("pages a second", 100_000 / (taken / .seconds(1)))
      if let first = peaks[0], let last = peaks[9] {
        try bench.report("most bytes live, first tenth", Double(first))
        try bench.report("most bytes live, last tenth", Double(last))
      }
    }
  }
}

private final class Counter: Sendable {
  let value: Atomic<Int> = Atomic(0)
}

private final class Output {
  var html: String = ""
}
