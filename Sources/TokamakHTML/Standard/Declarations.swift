/// Inline CSS. It holds only our own keywords and numbers, never users' text.
struct Declarations: ExpressibleByDictionaryLiteral {
  private var pairs: [HTMLAttributes.Pair]

  init(dictionaryLiteral pairs: (String, String?)...) { self.pairs = pairs }

  /// Setting nil keeps what is there.
  subscript(name: String) -> String? {
    get { pairs.lastIndex { $0.0 == name }.flatMap { pairs[$0].1 } }
    @inline(__always) set { if let newValue { set(name, to: newValue) } }
  }

  private mutating func set(_ name: String, to value: String) {
    if let index = pairs.lendEach(while: { $0.0 != name }) { pairs.remove(at: index) }
    if pairs.count == pairs.capacity { pairs.reserveCapacity(pairs.count + 8) }
    pairs.append((name, value))
  }

  var text: String? { pairs.lendEach { $0.1 == nil } != nil ? String(declarations: pairs) : nil }

  mutating func add(_ style: Style) {
    self["background-color"] = style.backgroundColor?.css
    if let width = style.borderWidth, width > 0 {
      self["border"] = "\(width.pixels) solid \((style.borderColor ?? .black).css)"
    }
    if let radius = style.cornerRadius, radius > 0 { self["border-radius"] = radius.pixels }
    if let opacity = style.opacity, opacity != 1 { self["opacity"] = opacity.number }
    if let opacity = style.shadowOpacity, opacity > 0 {
      let color: String = (style.shadowColor ?? .black).css(opacity: Double(opacity))
      self["box-shadow"] = "0 0 \((2 * (style.shadowRadius ?? 3)).pixels) \(color)"
    }
    if style.masksToBounds == true, self["overflow"] == nil { self["overflow"] = "hidden" }
    if style.isDoubleSided == false { self["backface-visibility"] = "hidden" }
    if let font = style.font { add(font) }
    if let padding = style.padding {
      self["box-sizing"] = "border-box"
      self["padding"] = [padding.top, padding.right, padding.bottom, padding.left].map {
        max($0, 0).pixels
      }.joined(separator: " ")
    }
    if let width = style.maximumWidth {
      self["box-sizing"] = "border-box"
      self["max-width"] = max(width, 0).pixels
    }
    if let layout = style.layout { add(layout) }
    if style.isHidden == true { self["display"] = "none" }
  }

  private mutating func add(_ font: Font) {
    self["font-size"] = font.size.flatMap { $0 > 0 ? $0.pixels : nil }
    self["font-weight"] = font.weight.map { String($0.rawValue) }
    self["font-family"] = font.family?.css
    self["font-style"] = font.isItalic.map { $0 ? "italic" : "normal" }
  }

  mutating func add(_ options: ScrollOptions?) {
    self["overflow"] = options?.isScrollEnabled == false ? "hidden" : "auto"
    guard let options else { return }
    let inset: ScrollOptions.EdgeInsets = options.contentInset
    if inset != .init() {
      self["padding"] = [inset.top, inset.right, inset.bottom, inset.left].map(\.pixels)
        .joined(separator: " ")
    }
    if !options.bounces { self["overscroll-behavior"] = "none" }
    if !options.showsVerticalScrollIndicator, !options.showsHorizontalScrollIndicator {
      self["scrollbar-width"] = "none"
    }
  }
}

extension BinaryFloatingPoint where Self: LosslessStringConvertible {
  /// The number as HTML and CSS spell it. Neither has an infinity or a NaN, so those give 0.
  var number: String {
    guard isFinite else { return "0" }
    return Int(exactly: self).map(String.init) ?? description
  }

  var pixels: String { number + "px" }
}

extension Color {
  var css: String { css(opacity: 1) }

  func css(opacity: Double) -> String {
    let alpha: String = (Float(alpha * opacity)).number
    guard space == .sRGB else {
      return "color(display-p3 \(red.number) \(green.number) \(blue.number) / \(alpha))"
    }
    func channel(_ value: Double) -> String { (value * 255).rounded().number }
    // No number has more than 24 characters.
    return String(utf8Count: 4 * 24 + 9) { text in
      text.append("rgba(")
      for value in [red, green, blue] {
        text.append(channel(value))
        text.append(",")
      }
      text.append(alpha)
      text.append(")")
    }
  }
}

// Interpolating a case would find its name by reflection, which costs as much as a whole element.

extension TextAlignment {
  var css: String? {
    switch self {
    case .natural: nil
    case .left: "left"
    case .right: "right"
    case .center: "center"
    case .justified: "justify"
    }
  }
}

extension Font.Family {
  fileprivate var css: String {
    switch self {
    case .sansSerif: "sans-serif"
    case .serif: "serif"
    case .monospace: "monospace"
    }
  }
}
