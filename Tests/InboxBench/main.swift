import TokamakBenchmark
import TokamakHTML
import TokamakTestRenderer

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
  Workload("list", to: Archive.node()),
  Workload("window") { bench in
    bench.cellMounting = .onRequest
    try bench.measure(
      prepare: { try bench.render(Null.node()) }, step: { try bench.render(Archive.node()) })
  },
  Workload("press") { bench in
    let button: TestView = try bench.mount(Archive.node()).find(text: "Mark all")
    try bench.measure {
      try button.press()
      try bench.flush()
    }
  },
  Workload("keys") { bench in
    let app: TestRenderer = try bench.mount(Archive.node())
    let field: TestView = try app.find(TextField.self)
    try field.focus()
    try bench.measure(
      prepare: {
        try field.setValue("")
        try bench.flush()
      }, step: { try app.type("ab") })
  },
  Workload("page") { bench in
    try bench.measureAsync { _ = try await renderCompleteHTML(page()) }
  },
])
