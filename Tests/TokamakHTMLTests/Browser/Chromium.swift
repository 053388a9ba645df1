import Foundation
import Testing
import TokamakHTML

/// The browser that `make test-browser` names.
let chromium: String? = ProcessInfo.processInfo.environment["CHROMIUM"]

/// Loads `body` in a window 1,200 pixels wide, and gives the value of a JavaScript expression.
///
/// - Parameter frames: Pages that are loaded too, as `frames[0]` and so on.
func evaluate<Value: Decodable>(
  _ expression: String, in body: AnyNode = Null.node(), frames: [String] = []
) throws -> Value {
  let script = """
    const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
    const named = (name) => document.querySelector(`[data-testid=${name}]`);
    const box = (name) => named(name).getBoundingClientRect();
    onload = async () => { document.title = `[[${encodeURIComponent(JSON.stringify(await \(expression)))}]]`; };
    """
  let windows = frames.indices.map {
    Element.node(.init("iframe", attributes: ["src": "\($0).html", "width": "1200"]))
  }
  let page = HTMLDocument.node(
    .init(title: "", head: [element("script", text(script))]), [body] + windows)
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  let file = folder.appending(path: "page.html")
  try Data(try renderHTML(page).utf8).write(to: file)
  for (index, html) in frames.enumerated() {
    try Data(html.utf8).write(to: folder.appending(path: "\(index).html"))
  }

  let (process, output) = (Process(), Pipe())
  process.executableURL = URL(filePath: "/usr/bin/env")
  process.arguments = [
    try #require(chromium), "--headless", "--no-sandbox", "--disable-background-networking",
    "--user-data-dir=\(folder.path)", "--window-size=1200,900", "--allow-file-access-from-files",
    "--virtual-time-budget=5000", "--dump-dom", file.absoluteString,
  ]
  (process.standardOutput, process.standardError) = (output, FileHandle.nullDevice)
  try process.run()
  let dom = String(decoding: try output.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
  process.waitUntilExit()
  let title = try #require(dom.firstMatch(of: /<title>\[\[(.*?)\]\]/), "The script gave no result.")
  let json = try #require(String(title.1).removingPercentEncoding)
  return try JSONDecoder().decode(Value.self, from: Data(json.utf8))
}
