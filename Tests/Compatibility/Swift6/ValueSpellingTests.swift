import Testing
import Tokamak

struct ValueSpellingTests {
  @Test func point() {
    let full = Point(x: 1, y: 2)
    #expect(full.x == 1)
    #expect(full.y == 2)
    #expect(Point.zero == Point(x: 0, y: 0))
  }

  @Test func size() {
    let full = Size(width: 1, height: 2)
    #expect(full.width == 1)
    #expect(full.height == 2)
    #expect(Size.zero == Size(width: 0, height: 0))
  }

  @Test func rectangle() {
    let rectangle = Rectangle(Point(x: 1, y: 2), Size(width: 3, height: 4))
    #expect(rectangle.origin == Point(x: 1, y: 2))
    #expect(rectangle.size == Size(width: 3, height: 4))
    #expect(Rectangle.zero == Rectangle(.zero, .zero))
  }

  @Test func insets() {
    let full = Insets(top: 1, bottom: 2, left: 3, right: 4)
    #expect(full.top == 1)
    #expect(full.bottom == 2)
    #expect(full.left == 3)
    #expect(full.right == 4)
    #expect(Insets.zero == Insets(top: 0, bottom: 0, left: 0, right: 0))
  }

  @Test func second() {
    let literal: Second = 1.5
    #expect(literal.value == 1.5)
    #expect(Second(1.5) == literal)
    #expect(Second(floatLiteral: 1.5) == literal)
  }

  @Test func cellPath() {
    let full = CellPath(section: 1, item: 2)
    #expect(full.section == 1)
    #expect(full.item == 2)
  }

  @Test func color() {
    let plain = Color(red: 0.1, green: 0.2, blue: 0.3, alpha: 0.4)
    #expect(plain.red == 0.1)
    #expect(plain.green == 0.2)
    #expect(plain.blue == 0.3)
    #expect(plain.alpha == 0.4)
    #expect(plain.space == .sRGB)

    let full = Color(red: 0.1, green: 0.2, blue: 0.3, alpha: 0.4, space: .displayP3)
    #expect(full.red == 0.1)
    #expect(full.green == 0.2)
    #expect(full.blue == 0.3)
    #expect(full.alpha == 0.4)
    #expect(full.space == .displayP3)
  }

  @Test func namedColors() {
    #expect(Color.white == Color(red: 1, green: 1, blue: 1, alpha: 1))
    #expect(Color.black == Color(red: 0, green: 0, blue: 0, alpha: 1))
    #expect(Color.red == Color(red: 1, green: 0, blue: 0, alpha: 1))
    #expect(Color.green == Color(red: 0, green: 1, blue: 0, alpha: 1))
    #expect(Color.blue == Color(red: 0, green: 0, blue: 1, alpha: 1))
  }

  @Test func integerAndHexColors() {
    let orange = Color(red: 1, green: 0.4, blue: 0.2, alpha: 1)
    let literal: Color = 0xFF6633
    #expect(literal == orange)
    #expect(Color(integerLiteral: 0xFF6633) == orange)
    #expect(Color(hex: "ff6633") == orange)
    #expect(Color(hex: "#FF#6633") == orange)
  }

  @Test func namedImage() {
    let plain = Image(name: "cat")
    #expect(plain.contentMode == .scaleToFill)
    #expect(!plain.flipsForRTL)
    #expect(plain.renderingMode == .automatic)
    #expect(plain.scale == 1)

    let full = Image(
      contentMode: .center, flipsForRTL: true, name: "cat", renderingMode: .alwaysTemplate, scale: 2
    )
    #expect(full.contentMode == .center)
    #expect(full.flipsForRTL)
    #expect(full.renderingMode == .alwaysTemplate)
    #expect(full.scale == 2)
    #expect(full.source == .name("cat"))
  }

  @Test func dataImage() {
    let plain = Image(data: Data([1]))
    #expect(plain.contentMode == .scaleToFill)
    #expect(!plain.flipsForRTL)
    #expect(plain.renderingMode == .automatic)
    #expect(plain.scale == 1)

    let full = Image(
      contentMode: .center, data: Data([1]), flipsForRTL: true, renderingMode: .alwaysTemplate,
      scale: 2)
    #expect(full.contentMode == .center)
    #expect(full.flipsForRTL)
    #expect(full.renderingMode == .alwaysTemplate)
    #expect(full.scale == 2)
    #expect(full.source == .data(Data([1])))
  }

  @Test func scrollOptions() {
    let plain = ScrollOptions()
    #expect(!plain.alwaysBounceHorizontal)
    #expect(!plain.alwaysBounceVertical)
    #expect(plain.bounces)
    #expect(plain.bouncesZoom)
    #expect(plain.contentInset == .init())
    #expect(plain.indicatorStyle == .default)
    #expect(!plain.isDirectionalLockEnabled)
    #expect(!plain.isPagingEnabled)
    #expect(plain.isScrollEnabled)
    #expect(plain.maximumZoomScale == 1)
    #expect(plain.minimumZoomScale == 1)
    #expect(plain.scrollIndicatorInsets == .init())
    #expect(plain.scrollsToTop)
    #expect(plain.showsHorizontalScrollIndicator)
    #expect(plain.showsVerticalScrollIndicator)
    #expect(plain.zoomScale == 1)

    let full = ScrollOptions(
      alwaysBounceHorizontal: true, alwaysBounceVertical: true, bounces: false, bouncesZoom: false,
      contentInset: .init(top: 1), indicatorStyle: .white, isDirectionalLockEnabled: true,
      isPagingEnabled: true, isScrollEnabled: false, maximumZoomScale: 4, minimumZoomScale: 0.5,
      scrollIndicatorInsets: .init(left: 2), scrollsToTop: false,
      showsHorizontalScrollIndicator: false, showsVerticalScrollIndicator: false, zoomScale: 2)
    #expect(full.alwaysBounceHorizontal)
    #expect(full.alwaysBounceVertical)
    #expect(!full.bounces)
    #expect(!full.bouncesZoom)
    #expect(full.contentInset == .init(top: 1))
    #expect(full.indicatorStyle == .white)
    #expect(full.isDirectionalLockEnabled)
    #expect(full.isPagingEnabled)
    #expect(!full.isScrollEnabled)
    #expect(full.maximumZoomScale == 4)
    #expect(full.minimumZoomScale == 0.5)
    #expect(full.scrollIndicatorInsets == .init(left: 2))
    #expect(!full.scrollsToTop)
    #expect(!full.showsHorizontalScrollIndicator)
    #expect(!full.showsVerticalScrollIndicator)
    #expect(full.zoomScale == 2)
    #expect(ScrollOptions.defaultValue == plain)
  }

  @Test func edgeInsets() {
    let plain = ScrollOptions.EdgeInsets()
    #expect(plain.top == 0)
    #expect(plain.left == 0)
    #expect(plain.bottom == 0)
    #expect(plain.right == 0)

    let full = ScrollOptions.EdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    #expect(full.top == 1)
    #expect(full.left == 2)
    #expect(full.bottom == 3)
    #expect(full.right == 4)
  }
}
