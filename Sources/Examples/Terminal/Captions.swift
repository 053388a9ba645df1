typealias Host = MountedHost<Void>

extension Host {
  /// The line that the host itself shows, above its children, in a place `width` columns wide.
  func caption(width: Int = 12) -> String? {
    func bar(_ part: Double) -> String {
      (0..<width).map { Double($0) < part * Double(width) ? "█" : "░" }.joined()
    }
    // The end of the text, where the typing is, and a column for the caret.
    func entry(_ text: String) -> String {
      var end: Substring = text.suffix(width - 1)
      while end.columns >= width { end.removeFirst() }
      return end + " "
    }
    func options(_ titles: [String], _ chosen: Int?) -> String {
      titles.enumerated().map { ($0 == chosen ? "(•) " : "( ) ") + $1 }.joined(separator: " ")
    }
    switch node.props.value {
    case let props as Label.Props: return props.text
    case let props as Button.Props: return "[\(props.text)]"
    case let props as Checkbox.Props: return (props.value ? "[x] " : "[ ] ") + props.text
    case let props as Switch.Props: return props.value ? "[on]" : "[off]"
    case let props as TextField.Props:
      let text: String =
        props.isSecureTextEntry ? props.value.map { _ in "•" }.joined() : props.value
      return text.isEmpty ? props.placeholder ?? "" : entry(text)
    case let props as TextView.Props: return entry(props.value)
    case let props as Slider.Props: return bar(Double(props.value))
    case let props as ProgressBar.Props: return bar(props.value)
    case let props as SegmentedControl.Props: return options(choices, props.value)
    case let props as any ValueControlProps: return "‹\(props.value)›"
    case let props as TabPresenter.Props:
      let titles: [String] = children.map { $0.props(TabItem.Props.self)?.title ?? "" }
      return options(titles, props.selectedIndex?.value ?? chosenTab)
    case let props as NavigationItem.Props: return props.title
    default: return type == NavigationController.self && isControl ? "[‹ Back]" : nil
    }
  }

  /// The parameters of the escape sequence that sets its look.
  var look: String {
    let field: TextField.Props? = props(TextField.Props.self)
    let codes: [(Bool, String)] = [
      (style?.font?.weight == .bold, "1"), (obstacle != nil || field?.value == "", "2"),
      (field != nil, "4"), (surface?.focused.map { $0 === self || $0 === cell } == true, "7"),
    ]
    return codes.filter(\.0).map(\.1).joined(separator: ";")
  }

  private var cell: Host? { selfAndAncestors.first { $0.type == CellSlot.self } }
}

extension StringProtocol {
  var columns: Int { reduce(0) { $0 + $1.columns } }
}

extension String {
  /// Cut to `width` columns, with no control character that the terminal would obey.
  func fitted(to width: Int) -> String {
    var used: Int = 0
    let kept: Substring = prefix {
      used += $0.columns
      return used <= width
    }
    return String(
      kept.map { $0.unicodeScalars.first?.properties.generalCategory == .control ? " " : $0 })
  }
}

extension Character {
  /// Emoji and East Asian scripts take two.
  fileprivate var columns: Int {
    let wide: [ClosedRange<UInt32>] = [0x2E80...0xD7A3, 0xFF01...0xFF60, 0x20000...0x3FFFD]
    return unicodeScalars.contains { scalar in
      scalar.properties.isEmojiPresentation || wide.contains { $0.contains(scalar.value) }
    } ? 2 : 1
  }
}
