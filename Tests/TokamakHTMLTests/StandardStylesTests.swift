import Testing
import TokamakTags
import TokamakTestSupport

struct StandardStylesTests {
  private let styles = "<style>\(HTMLDocument.standardStyles)</style>"

  private func document(_ children: AnyNode...) -> AnyNode {
    HTMLDocument.node(.init(title: "own", stylesheet: "a.css"), children)
  }

  @Test func aPageWithNoStandardComponentHasNoneOfTheirStyles() async throws {
    let failed = guarded(Fragment.node([Button.node("lost"), failing()]))
    let page = document(element("p", text(String(repeating: "a", count: 40_000))), failed)
    let html = try renderHTML(page)
    #expect(!html.contains("<style") && !html.contains("tk-"))
    #expect(try await streamed(page, .inOrder) == html)
    #expect(try await renderCompleteHTML(page) == html)
  }

  @Test func oneStandardComponentBringsThemAheadOfThePagesOwn() async throws {
    let failed = guarded(Fragment.node([Button.node("lost"), failing()]))
    let page = document(failed, Button.node("a"), Head.node([.title("new")]), Label.node("b"))
    let html = try renderHTML(page)
    #expect(html.ranges(of: styles).count == 1 && html.contains(styles + #"<link href="a.css""#))
    #expect(try await streamed(page, .inOrder) == html)
    #expect(try await renderCompleteHTML(page) == html)
  }

  @Test(arguments: [HTMLStream.Order.inOrder, .outOfOrder])
  func aStreamSendsThemWithTheFirstThatComesLate(order: HTMLStream.Order) async throws {
    let late = Resource<String>()
    let page = document(
      text("a"), waiting(after(late, Fragment.node([Button.node("b"), Button.node("c")]))))
    let html = try await streamed(page, order, Script([{ late.resolve("") }]).options())
    #expect(html.ranges(of: styles).count == 1 && html.contains(styles + "<script>"))
  }
}
