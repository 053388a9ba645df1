import Testing
import Tokamak

@Test func anInterpolatedLiteralSetsTheText() {
  #expect(Label.node("\(1 + 1)") == Label.node(.init(text: "2")))
}
