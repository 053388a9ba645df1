extension HTMLWriter {
  /// Opens the element of a standard component, with its style as CSS and its accessibility as
  /// ARIA.
  ///
  /// - Parameter attributes: Their `style` counts if there is no other, and is never users' text.
  func open(
    _ tag: String, _ attributes: HTMLAttributes, css: Declarations = [:], style: Style? = nil
  ) throws {
    if settings.hasPlaceForStandardStyles, !marks.hasStandardComponent {
      marks.addStandardComponent(stylesFitHere: state.takesStyleElement, at: output.end)
    }
    var (name, all, declarations): (String, HTMLAttributes, Declarations) = (tag, attributes, css)
    if let style {
      declarations.add(style)
      if let room = declarations.room(for: style, hasClass: all["class"] != nil) {
        all["data-tk-room"] = room
      }
    }
    if style?.isHidden == true { all["hidden"] = "" }
    // A label leaves that to the control inside it.
    if style?.focus?.isRequested == true, tag != "label" { all["autofocus"] = "" }
    if let text = declarations.text { all["style"] = text }
    if wouldEndAncestor(tag) {
      name = "span"
      all.standIn(for: tag)
    }
    if let accessibility = style?.accessibility { all.add(accessibility, on: name) }
    if settings.options.nonce != nil, !state.contains(.xml), let text = all["style"] {
      (all["style"], all["data-tk-style"]) = (nil, text)
      // The ids put it above other rules, as an attribute would be.
      add(
        .rule("[data-tk-style=\"\(text)\"]:not(#_#_){\(text)}", fitsHere: state.takesStyleElement))
    }
    try openElement(name, all)
  }

  private func wouldEndAncestor(_ tag: String) -> Bool {
    let ancestors: ParserState = state.intersection([.button, .paragraph])
    return !ancestors.isEmpty
      && tag.withBytes {
        ElementKind.named($0, inXML: false)?.conflicts.has(anyOf: ancestors) == true
      }
  }
}

extension HTMLAttributes {
  /// Makes a `span` look and sound like another element.
  fileprivate mutating func standIn(for tag: String) {
    let roles: [String: String] = [
      "button": "button", "dialog": "dialog", "h1": "heading", "li": "listitem", "ul": "list",
    ]
    self["role"] = self["role"] ?? roles[tag]
    self["style"] = "display:\(tag == "button" ? "inline-block" : "block");\(self["style"] ?? "")"
    if self["hidden"] != nil { self["style"]? += ";display:none" }
    if tag == "h1" { self["aria-level"] = "1" }
    if self["disabled"] != nil {
      self["aria-disabled"] = "true"
    } else if tag == "button" {
      self["tabindex"] = "0"
    }
    for name in ["disabled", "name", "open", "type", "value"] { self[name] = nil }
  }

  /// Adds what "ARIA in HTML" allows on the element.
  fileprivate mutating func add(_ accessibility: Accessibility, on tag: String) {
    func set(_ name: String, _ text: String?) {
      if text?.isEmpty == false { self[name] = text }
    }
    let hasRange: Bool =
      tag == "progress" || self["role"] == "progressbar"
      || ["range", "number"].contains(self["type"])
    let description: String = [hasRange ? nil : accessibility.value, accessibility.hint]
      .compactMap { $0?.isEmpty == false ? $0 : nil }.joined(separator: ", ")
    if tag != "label" { set(tag == "img" ? "alt" : "aria-label", accessibility.label) }
    // An image with no name is decoration, and may have no description.
    set(tag == "img" && self["alt"] == "" ? "alt" : "aria-description", description)
    if hasRange { set("aria-valuetext", accessibility.value) }
    set("lang", accessibility.language)
    set("data-testid", accessibility.identifier)
    if accessibility.elementsHidden, self["hidden"] == nil {
      self["aria-hidden"] = "true"
      if ["button", "input", "select", "textarea"].contains(tag) || self["tabindex"] != nil {
        self["tabindex"] = "-1"
      }
    }
    // ARIA ignores a name on an element that has no role.
    guard tag == "div" || tag == "span", self["role"] == nil else { return }
    set("role", accessibility.isModal ? "dialog" : self["aria-label"] == nil ? nil : "group")
    if accessibility.isModal { self["aria-modal"] = "true" }
  }
}
