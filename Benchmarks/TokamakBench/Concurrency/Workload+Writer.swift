import Foundation
import Synchronization
import TokamakBenchmark
import TokamakCore

// The step of each of these is one write that 500 components read. The figures are for a thread
// that writes without rest for the sampling time, beside a root on a real queue.

extension Workload {
  static var writers: [Workload] {
    [
      writer("writer-hooks-store", ObservedSource.self),
      writer("writer-store", StoreSource.self),
    ]
  }

  private static var readerCount: Int { 500 }
  /// Far above what the allocator's caches come to, and soon passed by anything that piles up.
  private static var mostBytesGained: Int { 8 << 20 }

  private static func writer<Number: Source>(_ name: String, _: Number.Type) -> Workload {
    Workload(name) { bench in
      let source: Number = Number()
      try bench.render(readers(of: source))
      try bench.measure(
        prepare: {},
        step: {
          source.increment()
          try bench.flush()
        }, check: { _, calls in try calls.verify(HostCounts(updated: readerCount)) })
      try writeWithoutRest(to: Number(), bench: bench)
    }
  }

  private static func readers<Number: Source>(of source: Number) -> AnyNode {
    Fragment.node(Array(repeating: Reader<Number>.node(Probe(source)), count: readerCount))
  }

  private static func writeWithoutRest<Number: Source>(to source: Number, bench: Bench) throws {
    let queue: DispatchQueue = DispatchQueue(label: "screen")
    let display: Display = Display()
    let root: Root = Root(
      renderer: display, scheduler: DispatchScheduler(queue: queue),
      onError: { display.firstError = display.firstError ?? "\($0)" })
    root.render(readers(of: source))
    try queue.sync { try root.flush() }

    let before: Int? = bench.liveBytes
    let writer: Writer = Writer(to: source)
    let start: Duration = uptime
    // The most bytes gained in each half of the time.
    var peaks: [Int] = [0, 0]
    repeat {
      Thread.sleep(forTimeInterval: 0.005)
      let half: Int = uptime - start < bench.duration / 2 ? 0 : 1
      if let before, let now = bench.liveBytes { peaks[half] = max(peaks[half], now - before) }
    } while uptime - start < bench.duration && peaks.allSatisfy { $0 < mostBytesGained }
    writer.stop()
    let seconds: Double = (uptime - start) / .seconds(1)
    try require(peaks.allSatisfy { $0 < mostBytesGained }, "memory grew by \(peaks) bytes")

    // No flush, which would make up for a turn that the root failed to ask for.
    let deadline: Duration = uptime + .seconds(5)
    while !queue.sync(execute: { display.shows(source.value, count: readerCount) }) {
      if let error = queue.sync(execute: { display.firstError }) {
        throw WrongResult(description: error)
      }
      try require(uptime < deadline, "the last value does not show")
      Thread.sleep(forTimeInterval: 0.001)
    }
    try queue.sync {
      try require(display.firstError == nil, display.firstError ?? "")
      try require(!Number.neverTears || display.torn == 0, "\(display.torn) commits were torn")
      try bench.report("commits a second", Double(display.commits) / seconds)
      try bench.report("torn commits", Double(display.torn))
      root.unmount()
    }
    try bench.report("writes a second", Double(source.value) / seconds)
    guard before != nil else { return }
    try bench.report("most bytes gained, first half", Double(peaks[0]))
    try bench.report("most bytes gained, second half", Double(peaks[1]))
  }
}

/// A thread that increments a source until it is stopped.
private final class Writer: Sendable {
  private let isStopping: Atomic<Bool> = Atomic(false)
  private let stopped: DispatchSemaphore = DispatchSemaphore(value: 0)

  init(to source: some Source) {
    Thread.detachNewThread { [self] in
      repeat { source.increment() } while !isStopping.load(ordering: .relaxed)
      stopped.signal()
    }
  }

  func stop() {
    isStopping.store(true, ordering: .relaxed)
    stopped.wait()
  }
}

private struct Digits: HostComponent {
  typealias Props = Int
  typealias Children = Null
}

private struct Reader<Number: Source>: LeafComponent {
  typealias Props = Probe<Number>

  static func render(props: Props, hooks: Hooks) -> AnyNode { Digits.node(props.value.read(hooks)) }
}

/// Keeps the number that each host shows, and counts the commits after which they differ.
private final class Display: Renderer {
  var firstError: String?
  private(set) var commits: Int = 0
  private(set) var torn: Int = 0
  private var shown: [HostID: Int] = [:]

  func shows(_ value: Int, count: Int) -> Bool { shown.values.count { $0 == value } == count }

  func create(_ host: HostID, node: borrowing AnyNode) {
    shown[host] = node.withProps(of: Digits.self) { number, _ in number }
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    create(host, node: new)
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
  func remove(_ host: HostID, from parent: HostID) {}
  func destroy(_ host: HostID) { shown[host] = nil }

  func endCommit() {
    commits += 1
    if let first = shown.values.first, !shows(first, count: shown.count) { torn += 1 }
  }
}
