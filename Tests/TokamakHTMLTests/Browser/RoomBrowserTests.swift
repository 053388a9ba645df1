import Testing
import TokamakHTML

extension BrowserTests {
  @Test func spareRoomGoesWhereTheRuleSays() throws {
    func row(_ style: Style = Style(), _ nodes: AnyNode...) -> AnyNode {
      StackView.node(.init(style), nodes)
    }
    func view(_ style: Style = Style()) -> AnyNode { View.node(.init(style), []) }
    let (plain, narrow, low) = (Style(), Style(Width.equal(to: 20)), Style(Height.equal(to: 20)))
    let taker = Label.node(.init(plain.takingSpareRoom(), text: "a"))
    let modal = ModalPresenter.node(.init(), row(plain, view()))
    // Each is the only child of a row.
    let cases: [(name: String, takes: Bool, node: AnyNode)] = [
      ("view", true, view()),
      ("label", false, Label.node("a")),
      ("chosen", true, taker),
      ("refused", false, view(plain.takingSpareRoom(false))),
      ("fixed", false, view(narrow)),
      ("fixed and chosen", false, view(narrow.takingSpareRoom())),
      ("fixed across", true, view(low)),
      ("fixed across and chosen", true, Label.node(.init(low.takingSpareRoom(), text: "a"))),
      ("inner view", true, row(plain, view())),
      ("inner spacer", true, row(plain, Spacer.node())),
      ("inner spacer across", false, StackView.node(.init(axis: .vertical), [Spacer.node()])),
      ("inner chosen", true, row(plain, taker)),
      ("inner refused", false, row(plain, view(plain.takingSpareRoom(false)))),
      ("inner fixed", false, row(plain, view(narrow))),
      ("inner hidden", false, row(plain, view(Style(isHidden: true)))),
      ("in a fixed stack", false, row(plain, row(narrow, view()))),
      ("in a fixed view", false, row(plain, View.node(.init(narrow), [row(plain, view())]))),
      ("in a modal", false, row(plain, modal)),
      ("in equal parts", true, StackView.node(.init(distribution: .fillEqually), [view()])),
      ("deep", true, (0..<8).reduce(view()) { inner, _ in row(plain, inner) }),
      ("deep and fixed", false, (0..<8).reduce(view(narrow)) { inner, _ in row(plain, inner) }),
    ]
    let widths: [Double] = try evaluate(
      "all('body > div > *').map((it) => it.getBoundingClientRect().width)",
      in: Fragment.node(cases.map { row(plain, $0.node) }))
    try #require(widths.count == cases.count)
    #expect(zip(cases, widths).filter { $0.takes != ($1 > 1_000) }.map(\.0.name) == [])

    let heights: [Double] = try evaluate(
      "all('body > div > *').map((it) => it.offsetHeight)",
      in: Fragment.node(
        [view(narrow), row(plain, view()), row(plain, view(low)), row(plain, taker)].map {
          StackView.node(.init(Style(Height.equal(to: 300)), axis: .vertical), [$0])
        }))
    #expect(heights.map { $0 == 300 } == [true, true, false, false])
  }
}
