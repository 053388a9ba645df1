import TokamakBenchmark
import TokamakHTML

// An app's gate, into which the variable REGRESSION seeds one mistake.

Benchmark.main([
  Workload("type", from: Inbox.node(.init(draft: "a")), to: Inbox.node(.init(draft: "ab"))),
  Workload(
    "receive", from: Inbox.node(.init()), to: Inbox.node(.init(mails: (-1..<200).map(Mail.init)))),
  Workload("star") { bench in
    try bench.render(Inbox.node(.init()))
    try bench.measure {
      mailbox.update { $0.starred.formSymmetricDifference([7]) }
      try bench.flush()
    }
  },
  Workload("page") { bench in
    try bench.measureAsync { _ = try await renderCompleteHTML(page()) }
  },
])
