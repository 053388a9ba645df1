import Testing
import Tokamak

struct ViewSpellingTests {
  let style = Style(backgroundColor: .red)
  let frame = Rectangle(Point(x: 1, y: 2), Size(width: 3, height: 4))
  let top = Top.equal(to: .parent)
  let left = Left.equal(to: .next)

  @Test func view() {
    let plain = View.Props()
    #expect(plain.style == nil)

    let full = View.Props(style)
    #expect(full.style == style)
    #expect(View.Props.defaultValue == plain)
  }

  @Test func label() {
    let plain = Label.Props()
    #expect(plain.style == nil)
    #expect(plain.alignment == .natural)
    #expect(plain.lineBreakMode == .truncateTail)
    #expect(plain.numberOfLines == 1)
    #expect(plain.text == "")
    #expect(plain.textColor == nil)

    let full = Label.Props(
      style, alignment: .center, lineBreakMode: .clip, numberOfLines: 2, text: "a", textColor: .blue
    )
    #expect(full.style == style)
    #expect(full.alignment == .center)
    #expect(full.lineBreakMode == .clip)
    #expect(full.numberOfLines == 2)
    #expect(full.text == "a")
    #expect(full.textColor == .blue)
    #expect(Label.Props.defaultValue == plain)
    #expect(Label.Props(stringLiteral: "a") == Label.Props(text: "a"))
    #expect(Label.node("a") == Label.node(.init(text: "a"), []))
  }

  @Test func stackViewDefaults() {
    let all = [
      StackView.Props(), StackView.Props(frame), StackView.Props(top),
      StackView.Props([top, left]),
    ]
    #expect(all.map(\.style) == [nil, Style(frame), Style(top), Style([top, left])])
    #expect(StackView.Props.defaultValue == all[0])
    for props in all {
      #expect(props.alignment == .fill)
      #expect(props.axis == .horizontal)
      #expect(props.distribution == .fill)
      #expect(props.spacing == 0)
    }
  }

  @Test func stackViewArguments() {
    let all = [
      StackView.Props(alignment: .center, axis: .vertical, distribution: .equalSpacing, spacing: 8),
      StackView.Props(
        frame, alignment: .center, axis: .vertical, distribution: .equalSpacing, spacing: 8),
      StackView.Props(
        top, alignment: .center, axis: .vertical, distribution: .equalSpacing, spacing: 8),
      StackView.Props(
        [top, left], alignment: .center, axis: .vertical, distribution: .equalSpacing, spacing: 8),
    ]
    #expect(all.map(\.style) == [nil, Style(frame), Style(top), Style([top, left])])
    for props in all {
      #expect(props.alignment == .center)
      #expect(props.axis == .vertical)
      #expect(props.distribution == .equalSpacing)
      #expect(props.spacing == 8)
    }
  }

  @Test func imageView() {
    let plain = ImageView.Props(image: Image(name: "cat"))
    #expect(plain.style == nil)
    #expect(plain.image == Image(name: "cat"))

    let full = ImageView.Props(style, image: Image(name: "cat"))
    #expect(full.style == style)
    #expect(full.image == Image(name: "cat"))
  }

  @Test func scrollView() {
    let plain = ScrollView.Props()
    #expect(plain.style == nil)
    #expect(!plain.scrollOptions.alwaysBounceHorizontal)
    #expect(!plain.scrollOptions.alwaysBounceVertical)
    #expect(plain.scrollOptions.bounces)
    #expect(plain.scrollOptions.bouncesZoom)
    #expect(plain.scrollOptions.contentInset == .init())
    #expect(plain.scrollOptions.indicatorStyle == .default)
    #expect(!plain.scrollOptions.isDirectionalLockEnabled)
    #expect(!plain.scrollOptions.isPagingEnabled)
    #expect(plain.scrollOptions.isScrollEnabled)
    #expect(plain.scrollOptions.maximumZoomScale == 1)
    #expect(plain.scrollOptions.minimumZoomScale == 1)
    #expect(plain.scrollOptions.scrollIndicatorInsets == .init())
    #expect(plain.scrollOptions.scrollsToTop)
    #expect(plain.scrollOptions.showsHorizontalScrollIndicator)
    #expect(plain.scrollOptions.showsVerticalScrollIndicator)
    #expect(plain.scrollOptions.zoomScale == 1)

    let full = ScrollView.Props(
      style, alwaysBounceHorizontal: true, alwaysBounceVertical: true, bounces: false,
      bouncesZoom: false, contentInset: .init(top: 1), indicatorStyle: .white,
      isDirectionalLockEnabled: true, isPagingEnabled: true, isScrollEnabled: false,
      maximumZoomScale: 4, minimumZoomScale: 0.5, scrollIndicatorInsets: .init(left: 2),
      scrollsToTop: false, showsHorizontalScrollIndicator: false,
      showsVerticalScrollIndicator: false, zoomScale: 2)
    #expect(full.style == style)
    #expect(full.scrollOptions.alwaysBounceHorizontal)
    #expect(full.scrollOptions.alwaysBounceVertical)
    #expect(!full.scrollOptions.bounces)
    #expect(!full.scrollOptions.bouncesZoom)
    #expect(full.scrollOptions.contentInset == .init(top: 1))
    #expect(full.scrollOptions.indicatorStyle == .white)
    #expect(full.scrollOptions.isDirectionalLockEnabled)
    #expect(full.scrollOptions.isPagingEnabled)
    #expect(!full.scrollOptions.isScrollEnabled)
    #expect(full.scrollOptions.maximumZoomScale == 4)
    #expect(full.scrollOptions.minimumZoomScale == 0.5)
    #expect(full.scrollOptions.scrollIndicatorInsets == .init(left: 2))
    #expect(!full.scrollOptions.scrollsToTop)
    #expect(!full.scrollOptions.showsHorizontalScrollIndicator)
    #expect(!full.scrollOptions.showsVerticalScrollIndicator)
    #expect(full.scrollOptions.zoomScale == 2)
    #expect(ScrollView.Props.defaultValue == plain)
  }

  @Test func throbber() {
    let plain = Throbber.Props()
    #expect(plain.style == nil)
    #expect(plain.color == nil)
    #expect(!plain.isAnimating)
    #expect(plain.hidesWhenStopped)
    #expect(plain.variety == .gray)

    let full = Throbber.Props(
      style, color: .blue, isAnimating: true, hidesWhenStopped: false, variety: .white)
    #expect(full.style == style)
    #expect(full.color == .blue)
    #expect(full.isAnimating)
    #expect(!full.hidesWhenStopped)
    #expect(full.variety == .white)
  }

  @Test func typesOfChildren() {
    #expect(View.Children.self == [AnyNode].self)
    #expect(Label.Children.self == [AnyNode].self)
    #expect(Button.Children.self == [AnyNode].self)
    #expect(StackView.Children.self == [AnyNode].self)
    #expect(ImageView.Children.self == [AnyNode].self)
    #expect(NavigationController.Children.self == [AnyNode].self)
    #expect(TabPresenter.Children.self == [AnyNode].self)
    #expect(ScrollView.Children.self == AnyNode.self)
    #expect(ModalPresenter.Children.self == AnyNode.self)
    #expect(NavigationItem.Children.self == AnyNode.self)
    #expect(TabItem.Children.self == AnyNode.self)
    #expect(SegmentedControl.Children.self == [String].self)
    #expect(Throbber.Children.self == Null.self)
    #expect(Slider.Children.self == Null.self)
    #expect(Switch.Children.self == Null.self)
    #expect(DatePicker.Children.self == Null.self)
    #expect(Stepper.Children.self == Null.self)
    #expect(TextField.Children.self == Null.self)
    #expect(TextView.Children.self == Null.self)
  }

  @Test func styledProps() {
    let all: [any StyleProps] = [
      View.Props(style), Label.Props(style), Button.Props(style), ScrollView.Props(style),
      Throbber.Props(style), TextView.Props(style),
      ImageView.Props(style, image: Image(name: "cat")),
    ]
    for props in all { #expect(props.style == style) }
    #expect((StackView.Props(frame) as any StyleProps).style == Style(frame))
  }
}
