#if LiveServer
  import Synchronization
  import TokamakLiveServer

  private struct Order: Equatable, Identifiable {
    static let all: [Order] = (0..<100_000).map { Order(id: $0, customer: "Customer \($0 % 977)") }

    let id: Int
    let customer: String
  }

  /// Fourteen nodes, one of which has a handler.
  private struct OrderRow: MarkupComponent {
    static func body(props order: Order, hooks: Hooks) -> some Markup {
      let isOpen: State<Bool> = hooks.state(true)
      tr(.class("order")) {
        td { order.id }
        td { order.customer }
        td(.class("number")) { order.id % 7 }
        td(.class("number")) { "\(order.id % 500).00" }
        td { isOpen.value ? "Open" : "Closed" }
        td { button(.onClick { isOpen.set(false) }) { "Close" } }
      }
    }
  }

  private struct OrderCells: CellProvider {
    typealias Props = Null
    typealias Model = Order

    static func cell(props: Null, item: Order, path: CellPath) -> AnyNode {
      Label.node("\(item.id): \(item.customer)")
    }
  }

  /// A visitor who waits for the answer to each message.
  private final class PatientVisitor: LiveTransport {
    private let answers: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let state: Mutex<(connection: LiveConnection?, bytes: Int)> = Mutex((nil, 0))

    init(of app: LiveApp, hello: String) {
      let request: LiveRequest = LiveRequest(
        target: "/", headers: ["Host": "localhost", "Origin": "http://localhost"])
      state.withLock { $0.connection = app.connect(self, request: request) }
      ask(hello)
    }

    var bytesReceived: Int { state.withLock { $0.bytes } }

    func ask(_ message: String) {
      state.withLock { $0.connection }?.receive(message)
      answers.wait()
    }

    func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      state.withLock { $0.bytes += message.utf8.count }
      done()
      answers.signal()
    }

    func close(code: UInt16, reason: String) { fail("A session was closed: \(reason)") }
  }

  private func makeApp(_ page: @escaping @Sendable () -> AnyNode) -> LiveApp {
    LiveApp(title: "", options: Counter.app().options) { _ in page() }
  }

  /// A line of a table. Freed memory would hide the growth, so each needs a process of its own.
  func measureLargePage(isList: Bool, sessions: Int, hello: String) async -> String {
    let tableOrders: [Order] = Array(Order.all.prefix(5_000))
    let app: LiveApp = makeApp {
      isList
        ? ListView<OrderCells>.node(.init(singleSection: Order.all))
        : AnyNode(
          table { tbody { ForEach.node(tableOrders, observed: Null()) { OrderRow.node($0) } } })
    }
    // As from a page that has its first HTML.
    let adopting: String = hello.dropLast() + #","","1"]"#
    let first: PatientVisitor = PatientVisitor(of: app, hello: adopting)
    let before: Int = residentBytes()
    let others: [PatientVisitor] = (0..<sessions).map { _ in
      PatientVisitor(of: app, hello: adopting)
    }
    let megabytes: Double = Double(residentBytes() - before) / Double(others.count) / 1e6
    let html: Int = await app.respond(to: LiveRequest(target: "/")).body.count
    return String(
      format: "| %@ | %.2f | %.1f | %.1f |",
      isList ? "A list of 100,000 rows" : "A table of 5,000 rows",
      megabytes, Double(html) / 1_000, Double(first.bytesReceived) / 1_000)
  }

  func measureUpload(megabytes: Int, hello: String) -> String {
    let (piece, latest): (Data, Store<Upload?>) = (Data(repeating: 7, count: 125_000), Store(nil))
    let size: Int = megabytes * 1_000_000
    let app: LiveApp = makeApp {
      AnyNode(
        input(.type("file"), .onUpload(limit: size) { upload in latest.update { $0 = upload } }))
    }
    let (visitor, text): (PatientVisitor, String) = (
      PatientVisitor(of: app, hello: hello), piece.base64EncodedString()
    )
    let (before, start): (Int, Int) = (residentBytes(), nanoseconds)
    var most: Int = before
    visitor.ask(#"[1,14,2,"start","a","","\#(size)"]"#)
    for (number, offset) in stride(from: 0, to: size, by: piece.count).enumerated() {
      visitor.ask(#"[\#(number + 2),14,2,"piece","\#(offset)","\#(text)"]"#)
      most = max(most, residentBytes())
    }
    guard latest.update({ $0.take() })?.isComplete == true else {
      fail("The upload is not complete.")
    }
    return String(
      format: "An upload of %d MB takes %.1f s, and memory grows by at most %.1f MB.", megabytes,
      Double(nanoseconds - start) / 1e9, Double(most - before) / 1e6)
  }
#endif
