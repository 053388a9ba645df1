import Testing
import TokamakTags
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

  @Test func pagesShareTheItemsOfOneArray() {
    let names = (0..<50).map { "A name that is too long for a small string, \($0)" }
    let pages = renderHTMLPages(0..<200) { _ in
      ul { ForEach.node(names, id: \.self, observed: Null()) { name in li { name } } }
    }
    let expected = "<ul>\(names.map { "<li>\($0)</li>" }.joined())</ul>"
    #expect(pages.map { try? $0.get() } == Array(repeating: expected, count: 200))
  }

  @Test func anExportSharesRoutesAndLoadsOnEveryThread() async throws {
    let pages = Locked<[Int: String]>([:])
    try await exportHTMLPages(0..<200) { number in
      Fragment.node(
        (0..<3).map { part in
          component { hooks in
            let sum = try hooks.load(part) { number + part }
            return AnyNode(p { b { "\(sum)" } })
          }
        })
    } save: { number, page in
      pages.withLock { $0[number] = page }
    }
    let expected = (0..<200).map { n in (n..<n + 3).map { "<p><b>\($0)</b></p>" }.joined() }
    #expect(pages.withLock { all in (0..<200).map { all[$0] } } == expected)
  }
}
