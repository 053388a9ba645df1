import Testing
import Tokamak

struct PropsTests {
  @Test func theCommonPropsFitInsideANode() {
    #expect(MemoryLayout<Label.Props>.size == 24)
    #expect(MemoryLayout<StackView.Props>.size <= 24)
    #expect(MemoryLayout<View.Props>.size == 8)
    #expect(MemoryLayout<Style?>.size == 8)
  }

  @Test func fieldsOutOfLineCompareByValue() {
    #expect(Style(backgroundColor: .red) == Style(backgroundColor: .red))
    #expect(Style(backgroundColor: .red) != Style(backgroundColor: .blue))
    #expect(Style(opacity: 1) == Style())
    #expect(Style(opacity: nil) != Style())
    #expect(Label.Props(Style()) != Label.Props())
    #expect(Label.Props(numberOfLines: 2, text: "a") == Label.Props(numberOfLines: 2, text: "a"))
  }

  @Test func aPressHandlerIsTheSameHoweverItIsGiven() {
    let (press, other) = (Handler<()> {}, Handler<()> {})
    #expect(Button.Props(onPress: press) == Button.Props(handlers: [.touchUpInside: press]))
    #expect(
      Button.Props(handlers: [.touchUpInside: other], onPress: press)
        == Button.Props(onPress: press))
    #expect(
      Button.Props(handlers: [.touchDown: other], onPress: press).handlers
        == [.touchDown: other, .touchUpInside: press])
    #expect(Button.Props(onPress: press) != Button.Props(onPress: other))
  }

  @Test(arguments: ["+12345", "-12345", "12345", "1234567", "12345g", "１２", " 12345", ""])
  func aHexColourTakesSixDigitsOnly(text: String) {
    #expect(Color(hex: text) == nil)
  }
}
