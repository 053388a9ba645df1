/// Fills a parent that has a height, and is otherwise as high as its content.
private let column: String = "display:flex;flex-direction:column;height:100%"
private let rest: String = "position:relative;flex:auto;min-height:0"

extension ModalPresenter: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    let isSheet: Bool = [nil, .pageSheet, .formSheet, .popover].contains(props.presentationStyle)
    let size: String =
      isSheet
      ? "min-width:min(320px,90%);min-height:120px" : "width:100%;height:100%;border-radius:0"
    try html.open(
      "div", ["class": "tk-backdrop", "style": "position:fixed;inset:0;z-index:1;display:flex"])
    try html.open(
      "dialog",
      [
        "aria-modal": "true", "class": "tk-modal", "open": "",
        "style": "position:relative;box-sizing:border-box;margin:auto;\(size)",
      ])
  }
}

/// A page has only the initial route. On a live one, the renderer hides all but the last.
extension NavigationController: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div", ["class": "tk-view", "style": "position:relative;height:100%"])
  }
}

extension NavigationItem: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    try html.open("section", ["aria-label": props.title, "style": column])
    if let title = props.title {
      try html.open("h1", ["class": "tk-title", "data-large": (props.titleMode == .large).flag])
      try html.text(title)
      try html.close()
    }
    try html.open("div", ["style": rest])
  }
}

extension TabPresenter: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div", ["class": "tk-view", "style": column])
    let tabs: TabGroup = TabGroup(selected: max(0, props.selectedIndex?.value ?? 0))
    if let recorder = html.recorder {
      for child in children { child.withProps(of: TabItem.self) { item, _ in _ = tabs.add(item) } }
      recorder.add(.children)
      return try tabs.writeBar(to: html)
    }
    html.makeSpecial(.none, name: "", start: html.contentStart)
    html.enclosing.tabs = tabs
    html.state.insert(.amongTabs)
  }
}

extension TabItem: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    let start: Int = html.output.end
    try html.open("div", ["aria-label": props.title, "role": "tabpanel", "style": rest])
    html.state.remove(.amongTabs)
    guard let tabs = html.enclosing.tabs else { return }
    html.marks.add(.spanStart, at: start)
    html.add(.spanEnd(.tab(props, in: tabs)))
  }
}

/// The tabs of one presenter. They may come out of components, and in any order, so it is the
/// assembler that counts them. The bar is known only after the panels, and follows them.
final class TabGroup {
  private let selected: Int
  private var items: [TabItem.Props] = []

  fileprivate init(selected: Int) { self.selected = selected }

  /// - Returns: Whether it is the selected one.
  func add(_ item: TabItem.Props) -> Bool {
    items.append(item)
    return items.count - 1 == selected
  }

  func writeBar(to html: HTMLWriter) throws {
    try html.open("div", ["class": "tk-tab-bar", "role": "tablist", "style": "display:flex"])
    for (index, item) in items.enumerated() {
      try Self.write(item, isSelected: index == selected, to: html)
    }
    try html.close()
  }

  private static func write(_ tab: TabItem.Props, isSelected: Bool, to html: HTMLWriter) throws {
    try html.open("button", ["aria-selected": "\(isSelected)", "role": "tab", "type": "button"])
    if let image = (isSelected ? tab.selectedImage : nil) ?? tab.image {
      try html.open("img", ["alt": "", "src": image.url])
      try html.close()
    }
    try html.text(tab.title ?? "")
    if let badge = tab.badgeValue {
      try html.open(
        "span", ["class": "tk-badge"], css: ["background": tab.badgeColor?.css], style: nil)
      try html.text(badge)
      try html.close()
    }
    try html.close()
  }
}
