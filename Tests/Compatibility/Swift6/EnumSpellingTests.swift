import Testing
import Tokamak

struct EnumSpellingTests {
  func expectDistinct<Case: Hashable>(_ cases: [Case], of _: Case.Type) {
    #expect(Set(cases).count == cases.count)
  }

  @Test func iterableEnumsKeepTheirOrder() {
    let events: [Event] = [
      .touchDown, .touchDownRepeat, .touchDragInside, .touchDragOutside, .touchDragEnter,
      .touchDragExit, .touchUpInside, .touchUpOutside, .touchCancel, .valueChanged,
      .editingDidBegin, .editingChanged, .editingDidEnd, .editingDidEndOnExit, .allTouchEvents,
      .allEditingEvents, .allEvents, .hoverEnter, .hoverExit, .contextualMenu,
    ]
    #expect(Event.allCases == events)
    #expect(TextAlignment.allCases == [.left, .right, .center, .justified, .natural])
    #expect(SingleIdentifier.allCases.map(\.rawValue) == ["single"])
  }

  @Test func values() {
    expectDistinct(
      [.wordWrap, .charWrap, .clip, .truncateHead, .truncateTail, .truncateMiddle],
      of: LineBreakMode.self)
    expectDistinct([.next, .parent], of: Constraint.Target.self)
    expectDistinct([.sRGB, .displayP3], of: Color.Space.self)
    expectDistinct(
      [
        .scaleToFill, .scaleAspectFit, .scaleAspectFill, .center, .top, .bottom, .left, .right,
        .topLeft, .topRight, .bottomLeft, .bottomRight,
      ], of: Image.ContentMode.self)
    expectDistinct([.automatic, .alwaysOriginal, .alwaysTemplate], of: Image.RenderingMode.self)
    expectDistinct([.default, .black, .white], of: ScrollOptions.IndicatorStyle.self)
  }

  @Test func views() {
    expectDistinct(
      [.fill, .center, .leading, .trailing, .top, .bottom], of: StackView.Props.Alignment.self)
    expectDistinct([.horizontal, .vertical], of: StackView.Props.Axis.self)
    expectDistinct(
      [.fill, .fillEqually, .fillProportionally, .equalSpacing],
      of: StackView.Props.Distribution.self)
    expectDistinct([.whiteLarge, .white, .gray], of: Throbber.Props.Variety.self)
  }

  @Test func textField() {
    expectDistinct(
      [.never, .whileEditing, .unlessEditing, .always], of: TextField.Props.ViewMode.self)
    expectDistinct(
      [.none, .words, .sentences, .allCharacters],
      of: TextField.Props.TextAutocapitalizationType.self)
    expectDistinct([.default, .no, .yes], of: TextField.Props.TextAutocorrectionType.self)
    expectDistinct([.default, .no, .yes], of: TextField.Props.TextSpellCheckingType.self)
    expectDistinct(
      [
        .default, .asciiCapable, .numbersAndPunctuation, .URL, .numberPad, .phonePad, .namePhonePad,
        .emailAddress, .decimalPad, .twitter, .webSearch, .asciiCapableNumberPad,
      ], of: TextField.Props.KeyboardType.self)
    expectDistinct([.default, .dark, .light], of: TextField.Props.KeyboardAppearance.self)
    expectDistinct(
      [
        .default, .go, .google, .join, .next, .route, .search, .send, .yahoo, .done, .emergencyCall,
        .continue,
      ], of: TextField.Props.ReturnKeyType.self)
    expectDistinct([.none, .line, .bezel, .roundedRect], of: TextField.Props.BorderStyle.self)
  }

  @Test func presenters() {
    expectDistinct(
      [
        .fullScreen, .pageSheet, .formSheet, .currentContext, .overCurrentContext, .overFullScreen,
        .blurOverFullScreen, .popover,
      ], of: ModalPresenter.Props.PresentationStyle.self)
    expectDistinct(
      [.coverVertical, .flipHorizontal, .crossDissolve, .partialCurl],
      of: ModalPresenter.Props.TransitionStyle.self)
    expectDistinct([.automatic, .large, .standard], of: NavigationItem.Props.TitleMode.self)
  }
}
