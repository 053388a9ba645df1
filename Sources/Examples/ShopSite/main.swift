import Foundation
import Shop
import TokamakTags

let usage: String = """
  usage: tokamak-shop export FOLDER    writes the site
         tokamak-shop stream PRODUCT   prints an HTTP response that is streamed out of order
  """
let catalog: Catalog = Catalog(latency: .milliseconds(200))

func export(to folder: URL) async throws {
  @Sendable func save(_ text: String, as path: String) throws {
    try Data(text.utf8).write(to: folder.appending(path: path), options: .atomic)
  }
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  let options: HTMLOptions = HTMLOptions(deadline: .seconds(10))
  try await save(renderCompleteHTML(homePage(catalog), options: options), as: "index.html")
  try await exportHTMLPages(Catalog.products, options: options) { [catalog] in
    productPage($0.id, catalog)
  } save: {
    try save($1, as: $0.path)
  }
  for (path, node) in xmlFiles() { try save(renderXML(node), as: path) }
  try save(stylesheet, as: "shop.css")
}

/// What a server does for one request.
func respond(withProduct id: String) async throws {
  func send(_ bytes: some Sequence<UInt8>) throws {
    try FileHandle.standardOutput.write(contentsOf: Data(bytes))
  }
  let nonce: String = Data((0..<18).map { _ in UInt8.random(in: .min ... .max) })
    .base64EncodedString()
  let page: HTMLStream = HTMLStream(
    productPage(id, catalog), order: .outOfOrder,
    options: HTMLOptions(nonce: nonce, deadline: .seconds(2)))
  do {
    try await page.renderShell()
  } catch {
    let status: String = error is Catalog.NotFound ? "404 Not Found" : "500 Internal Server Error"
    return try send("HTTP/1.0 \(status)\r\n\r\n".utf8)
  }
  let head: [String] = [
    "HTTP/1.0 200 OK", "Content-Type: text/html; charset=utf-8",
    "Content-Security-Policy: default-src 'self'; script-src 'nonce-\(nonce)'; style-src 'nonce-\(nonce)'",
  ]
  try send((head.joined(separator: "\r\n") + "\r\n\r\n").utf8)
  try await page.send { try send($0) }
}

func fail(_ message: String, status: Int32) -> Never {
  FileHandle.standardError.write(Data("\(message)\n".utf8))
  exit(status)
}

let arguments: [String] = CommandLine.arguments
do {
  switch arguments.count == 3 ? arguments[1] : nil {
  case "export": try await export(to: URL(filePath: arguments[2]))
  case "stream": try await respond(withProduct: arguments[2])
  default: fail(usage, status: 2)
  }
} catch {
  fail("\(error)", status: 1)
}
