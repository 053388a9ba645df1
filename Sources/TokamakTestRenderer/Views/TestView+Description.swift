import TokamakLive

extension TestView: CustomStringConvertible {
  /// Levels shown by indentation. Deeper ones are numbered, or the text would grow quadratically.
  private static let indentedLevels: Int = 40

  /// The text of a label, a button or a checkbox, the value of a text control, or the title of a
  /// screen or a tab. For other hosts it is the props, if they are a string. For a tag it is the value
  /// of a field, or else all the text inside.
  public var text: String? {
    if let element = node.htmlElement { return text(of: element) }
    return switch node.props.value {
    case let props as Label.Props: props.text
    case let props as Button.Props: props.text
    case let props as Checkbox.Props: props.text
    case let props as TextField.Props: props.value
    case let props as TextView.Props: props.value
    case let props as NavigationItem.Props: props.title
    case let props as TabItem.Props: props.title
    case _ where host.type == PortalAnchor.self: nil
    case let props: props as? String
    }
  }

  /// The view on one line: its type, text, value, state and accessibility identifier.
  public var description: String {
    if let element = node.htmlElement { return description(of: element) }
    if host.type == TextNode.self { return String(reflecting: text ?? "") }
    let words: [String?] = [
      "\(node.componentType)", text.map { String(reflecting: $0) } ?? details,
      props(Checkbox.Props.self).map { $0.value ? "checked" : "unchecked" },
      props((any ControlProps).self)?.isEnabled == false ? "disabled" : nil,
      style?.isHidden == true ? "hidden" : nil, identifier.map { "#\($0)" },
    ]
    return words.compactMap { $0 }.joined(separator: " ")
  }

  /// This view and those below it as indented text, one view a line.
  public var snapshot: String {
    ([description] + lines(fromLevel: 1)).joined(separator: "\n")
  }

  var snapshotOfSubviews: String { lines(fromLevel: 0).joined(separator: "\n") }

  var style: Style? { host.style }

  var identifier: String? {
    self["id"] ?? style?.accessibility?.identifier.flatMap { $0.isEmpty ? nil : $0 }
  }

  private var details: String? {
    switch node.props.value {
    case let props as SegmentedControl.Props: "\(props.value) of \(node.children.value)"
    case let props as any ValueControlProps: "\(props.value)"
    case let props as ProgressBar.Props: "\(props.value)"
    case let props as Outlet.Props: props.name
    case let props as Shortcut.Props: props.keyPress.key.name
    case let props as StackView.Props: "\(props.axis)"
    case let props as Throbber.Props: props.isAnimating ? "animating" : "stopped"
    case let props as TabPresenter.Props: props.selectedIndex.map { "\($0.value)" }
    case let props as ImageView.Props: "\(props.image.source)"
    default: nil
    }
  }

  private func lines(fromLevel start: Int) -> [String] {
    var lines: [String] = []
    forEachDescendant { view, depth in
      let level: Int = start + depth
      let indent: String = String(repeating: "  ", count: min(level, Self.indentedLevels))
      lines.append(indent + (level > Self.indentedLevels ? "[\(level)] " : "") + view.description)
    }
    return lines
  }
}
