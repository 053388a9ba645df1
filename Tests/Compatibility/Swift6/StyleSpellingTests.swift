import Testing
import Tokamak

struct StyleSpellingTests {
  let frame = Rectangle(Point(x: 1, y: 2), Size(width: 3, height: 4))
  let top = Top.equal(to: .parent)
  let left = Left.equal(to: .next)

  var layouts: [Layout?] { [nil, .frame(frame), .constraints([top]), .constraints([top, left])] }

  @Test func defaultsOfEachInitialiser() {
    let all = [Style(), Style(frame), Style(top), Style([top, left])]
    #expect(all.map(\.layout) == layouts)
    for style in all {
      #expect(style.accessibility == nil)
      #expect(style.allowsEdgeAntialiasing == false)
      #expect(style.allowsGroupOpacity == true)
      #expect(style.backgroundColor == nil)
      #expect(style.borderColor == nil)
      #expect(style.borderWidth == 0)
      #expect(style.cornerRadius == 0)
      #expect(style.isDoubleSided == true)
      #expect(style.isHidden == nil)
      #expect(style.masksToBounds == false)
      #expect(style.opacity == 1)
      #expect(style.shadowColor == nil)
      #expect(style.shadowOpacity == 0)
      #expect(style.shadowRadius == 3)
    }
  }

  @Test func argumentsOfEachInitialiser() {
    let all = [
      Style(
        accessibility: Accessibility(hint: "h"), allowsEdgeAntialiasing: true,
        allowsGroupOpacity: false, backgroundColor: .red, borderColor: .green, borderWidth: 1,
        cornerRadius: 2, isDoubleSided: false, isHidden: true, masksToBounds: true, opacity: 0.5,
        shadowColor: .blue, shadowOpacity: 0.25, shadowRadius: 4),
      Style(
        frame, accessibility: Accessibility(hint: "h"), allowsEdgeAntialiasing: true,
        allowsGroupOpacity: false, backgroundColor: .red, borderColor: .green, borderWidth: 1,
        cornerRadius: 2, isDoubleSided: false, isHidden: true, masksToBounds: true, opacity: 0.5,
        shadowColor: .blue, shadowOpacity: 0.25, shadowRadius: 4),
      Style(
        top, accessibility: Accessibility(hint: "h"), allowsEdgeAntialiasing: true,
        allowsGroupOpacity: false, backgroundColor: .red, borderColor: .green, borderWidth: 1,
        cornerRadius: 2, isDoubleSided: false, isHidden: true, masksToBounds: true, opacity: 0.5,
        shadowColor: .blue, shadowOpacity: 0.25, shadowRadius: 4),
      Style(
        [top, left], accessibility: Accessibility(hint: "h"), allowsEdgeAntialiasing: true,
        allowsGroupOpacity: false, backgroundColor: .red, borderColor: .green, borderWidth: 1,
        cornerRadius: 2, isDoubleSided: false, isHidden: true, masksToBounds: true, opacity: 0.5,
        shadowColor: .blue, shadowOpacity: 0.25, shadowRadius: 4),
    ]
    #expect(all.map(\.layout) == layouts)
    for style in all {
      #expect(style.accessibility == Accessibility(hint: "h"))
      #expect(style.allowsEdgeAntialiasing == true)
      #expect(style.allowsGroupOpacity == false)
      #expect(style.backgroundColor == .red)
      #expect(style.borderColor == .green)
      #expect(style.borderWidth == 1)
      #expect(style.cornerRadius == 2)
      #expect(style.isDoubleSided == false)
      #expect(style.isHidden == true)
      #expect(style.masksToBounds == true)
      #expect(style.opacity == 0.5)
      #expect(style.shadowColor == .blue)
      #expect(style.shadowOpacity == 0.25)
      #expect(style.shadowRadius == 4)
    }
  }

  @Test func accessibility() {
    let plain = Accessibility()
    #expect(!plain.elementsHidden)
    #expect(plain.hint == nil)
    #expect(!plain.isModal)
    #expect(plain.label == "")
    #expect(plain.language == nil)
    #expect(plain.value == "")
    #expect(plain.identifier == "")

    let full = Accessibility(
      elementsHidden: true, hint: "h", isModal: true, label: "l", language: "en", value: "v",
      identifier: "i")
    #expect(full.elementsHidden)
    #expect(full.hint == "h")
    #expect(full.isModal)
    #expect(full.label == "l")
    #expect(full.language == "en")
    #expect(full.value == "v")
    #expect(full.identifier == "i")
  }
}
