import Testing
import TokamakTags
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct StreamedHeadTests {
  let late = Resource<String>()
  let real = Head.node([.title("Real")])

  private func chunks(_ node: AnyNode) async throws -> [String] {
    var chunks: [String] = []
    let stream = HTMLStream(node, options: Script([{ late.resolve("late") }]).options())
    try await stream.send { chunks.append(String(decoding: $0, as: UTF8.self)) }
    return chunks
  }

  @Test(arguments: [true, false]) func aHeadBehindAWaitIsSentInTheHead(isGuarded: Bool) async throws
  {
    let content = Fragment.node([waiting(reader(late)), real])
    let node = HTMLDocument.node(.init(title: "own")) {
      "first"
      isGuarded ? guarded(content) : content
    }
    let sent = try await chunks(node)
    #expect(try sent.count == 2 && sent.joined() == renderHTML(node))
  }

  @Test func theDoctypeStaysFirst() async throws {
    let document = element("html", element("head"), element("body", text("a")))
    let node = Fragment.node([real, UnsafeRawHTML.node("<!doctype html>"), after(late, document)])
    #expect(
      try await chunks(node).joined()
        == "<!doctype html><html><head><title>Real</title></head><body>a</body></html>")
  }

  @Test func withNothingToAddAWaitInTheHeadHoldsNothingBack() async throws {
    let node = element("html", element("head", element("base"), after(late, element("title"))))
    #expect(try await chunks(node) == ["<html><head><base>", "<title></title></head></html>"])
  }

  @Test func thePropertiesOfAnImageStayBehindIt() throws {
    let pairs = [("", "1"), (":width", "9"), ("", "2"), (":width", "9")]
    let head = Head.node(pairs.map { .meta(property: "og:image" + $0, content: $1) })
    #expect(
      try renderHTML(head)
        == pairs.map { #"<meta content="\#($1)" property="og:image\#($0)">"# }.joined())
  }
}
