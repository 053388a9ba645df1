extension HTMLWriter {
  /// Opens the element of a standard component, with its style as CSS and its accessibility as ARIA.
  func open(
    _ tag: String, _ attributes: HTMLAttributes = [:], css: Declarations = [:], style: Style?
  ) throws {
    var (all, declarations): (HTMLAttributes, Declarations) = (attributes, css)
    if let style { declarations.add(style) }
    if let accessibility = style?.accessibility { all.add(accessibility, on: tag) }
    if style?.isHidden == true { all["hidden"] = "" }
    all["style"] = declarations.text
    try open(tag, all)
  }
}

extension HTMLAttributes {
  fileprivate mutating func add(_ accessibility: Accessibility, on tag: String) {
    func set(_ name: String, _ text: String?) {
      if text?.isEmpty == false { self[name] = text }
    }
    set(tag == "img" ? "alt" : "aria-label", accessibility.label)
    set("aria-description", accessibility.hint)
    set("aria-valuetext", accessibility.value)
    set("lang", accessibility.language)
    set("data-testid", accessibility.identifier)
    if accessibility.elementsHidden { self["aria-hidden"] = "true" }
    if accessibility.isModal { self["aria-modal"] = "true" }
    // ARIA ignores a name on an element that has no role.
    guard tag == "div" || tag == "span", self["role"] == nil else { return }
    set("role", accessibility.isModal ? "dialog" : self["aria-label"] == nil ? nil : "group")
  }
}
