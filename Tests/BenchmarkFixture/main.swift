import Foundation
import TokamakBenchmark

// Workloads with known counts and known faults, for the tests of the command line.

struct Cell: HostComponent {
  typealias Props = Int
  typealias Children = Null
}

struct Cells: PureLeafComponent {
  typealias Props = Int

  static func render(props count: Int) -> AnyNode {
    Fragment.node((0..<count).map { Cell.node($0) })
  }
}

struct Wrong: Error {}

struct Stateful: LeafComponent {
  typealias Props = Null

  /// A workload renders on one thread, so nothing races.
  // tokamak-ignore: component-state
  nonisolated(unsafe) static var count: State<Int>?

  static func render(props: Null, hooks: Hooks) throws -> AnyNode {
    let state: State<Int> = hooks.state(0)
    count = state
    guard state.value >= 0 else { throw Wrong() }
    return Cell.node(state.value)
  }
}

/// A copy of this program whose name ends in `slow` stands for a slower build.
let isSlow: Bool = CommandLine.arguments[0].hasSuffix("slow")

/// Each step has another thread allocate `count` blocks of 64 bytes.
func allocatingElsewhere(_ count: Int) -> Workload {
  Workload("thread-\(count)") { bench in
    let start: DispatchSemaphore = DispatchSemaphore(value: 0)
    let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      while true {
        start.wait()
        var remaining: Int = count
        while remaining > 0 {
          free(malloc(64))
          remaining -= 1
        }
        done.signal()
      }
    }
    try bench.measure {
      start.signal()
      done.wait()
    }
  }
}

// swift-format-ignore: OneVariableDeclarationPerLine
@MainActor enum DeclaredTogether {
  static let one: Workload = Workload("together-1", to: Cells.node(1)),
    two: Workload = Workload("together-2", to: Cells.node(2))
}

Benchmark.main([
  Workload("mount", to: Cells.node(10)),
  Workload("a|<b>*c*", from: Cells.node(1), to: Cells.node(2)),
  allocatingElsewhere(0),
  allocatingElsewhere(7),
  Workload("pause") { [isSlow] in try $0.measure { if isSlow { usleep(2_000) } } },
  Workload("crash") { _ in raise(SIGKILL) },
  Workload("hang") { _ in
    FileHandle.standardOutput.write(Data("hanging".utf8))
    sleep(600)
  },
  Workload("async") { bench in
    try bench.render(Stateful.node())
    try bench.measureAsync {
      let step: Int = await Task.detached { 1 }.value
      Stateful.count?.set { $0 + step }
      try bench.flush()
    }
  },
  Workload("wrong") { try $0.measure(prepare: {}, step: {}, check: { _, _ in throw Wrong() }) },
  Workload("idle") { _ in },
  Workload("late") { bench in
    try bench.measure {}
    throw Wrong()
  },
  Workload("unflushed") { bench in
    try bench.render(Stateful.node())
    try bench.measure { Stateful.count?.set { $0 + 1 } }
  },
  DeclaredTogether.one,
  DeclaredTogether.two,
  Workload("broken-prepare") { bench in
    try bench.render(Stateful.node())
    try bench.measure(prepare: { Stateful.count?.set(-1) }, step: { _ in })
  },
])
