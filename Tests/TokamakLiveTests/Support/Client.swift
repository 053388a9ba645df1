import Foundation
import Testing

@testable import TokamakLive

/// Does what the script does with patches, strictly, and sends events as it would.
final class Client {
  private let server: Server
  private(set) var wire = Wire()
  private(set) var connection: LiveConnection!
  private(set) var page = ModelPage()
  /// The messages that the last step brought.
  private(set) var received: [String] = []
  private(set) var lastNumber = 0

  init(of server: Server) { self.server = server }

  deinit { connection.close() }

  var closing: Closing? { wire.closing.value.flatMap(Closing.init) }
  var text: String { page.container?.texts.joined(separator: " ") ?? "" }

  func connect(at address: String = "/", headers: [String: String] = sameOrigin) {
    wire = Wire()
    connection = server.app.connect(wire, request: LiveRequest(target: address, headers: headers))
    connection.receive(hello(at: address, token: page.token))
    read()
  }

  func read() {
    server.scheduler.runAll()
    received = wire.messages.drain()
    for message in received { page.apply(message) }
  }

  func send(_ kind: Int, to id: Int = 0, _ texts: [String] = []) {
    lastNumber += 1
    connection.receive(json([lastNumber, kind, id] + texts))
    read()
  }

  func send(_ kind: EventKind, to node: ModelNode?, _ texts: String...) {
    send(kind.rawValue, to: node?.id ?? 0, texts)
  }

  func click(_ name: String) throws { send(.click, to: try self[name]) }

  func type(_ value: String, in name: String, after old: String? = nil) throws {
    let field = try self[name]
    send(.input, to: field, value, old ?? field.attributes["value"] ?? "")
  }

  /// The innermost element with that id, label or text.
  subscript(name: String) -> ModelNode {
    get throws {
      try #require(
        all.last {
          $0.isElement
            && [$0.attributes["id"], $0.attributes["aria-label"], $0.texts.joined()].contains(name)
        },
        "No \(name) in \(page.html)")
    }
  }

  var all: [ModelNode] { page.container?.all ?? [] }
  func all(_ tag: String) -> [ModelNode] { all.filter { $0.isElement && $0.text == tag } }
}
