import Testing
import TokamakHTML
import TokamakTestSupport

struct ParallelPagesTests {
  @Test func pagesComeInOrderEachWithItsOwnError() {
    let pages = renderHTMLPages(0..<300) { number in
      number % 7 == 0
        ? failing()
        : component { Element.node(.init("p"), TextNode.node("\($0.state(number).value)")) }
    }
    #expect(pages.map { try? $0.get() } == (0..<300).map { $0 % 7 == 0 ? nil : "<p>\($0)</p>" })
  }
}
