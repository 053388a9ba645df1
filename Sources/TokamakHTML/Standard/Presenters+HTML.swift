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

/// No effect or handler runs, so there is never more than the initial route to show.
extension NavigationController: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div", ["style": "position:relative;height:100%"])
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

// Tabs may come out of components, so the bar is known only after the panels, and follows them.

struct TabRecord {
  /// Nil for the presenter itself.
  let item: TabItem.Props?
  /// How many tabs come before the selected one, counted from this one.
  let distanceToSelected: Int
}

extension TabPresenter: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div", ["style": column])
    let selected: Int = min(max(0, props.selectedIndex?.value ?? 0), .max - 1)
    html.tabs.append(TabRecord(item: nil, distanceToSelected: selected + 1))
    html.replacementChildren = children + [TabBar.node()]
  }
}

extension TabItem: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    let distance: Int = (html.tabs.last?.distanceToSelected ?? 1) - 1
    if !html.tabs.isEmpty { html.tabs.append(TabRecord(item: props, distanceToSelected: distance)) }
    try html.open(
      "div",
      [
        "aria-label": props.title, "hidden": (distance != 0).flag, "role": "tabpanel",
        "style": rest,
      ])
  }
}

private struct TabBar: HTMLHost {
  typealias Props = Null
  typealias Children = Null

  static func writeHTML(props: Null, children: Null, to html: HTMLWriter) throws {
    let start: Int = html.tabs.lastIndex { $0.item == nil } ?? 0
    let records: [TabRecord] = Array(html.tabs[start...])
    html.tabs.removeSubrange(start...)
    try html.open("div", ["class": "tk-tab-bar", "role": "tablist", "style": "display:flex"])
    for record in records {
      guard let item = record.item else { continue }
      try write(item, isSelected: record.distanceToSelected == 0, to: html)
    }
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
