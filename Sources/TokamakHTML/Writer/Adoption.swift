/// An attachment that stands for a handler, which takes the place of what a browser does by itself.
@_spi(Adoption) public protocol DefaultPreventing {
  /// Nil if the browser's default action goes on.
  var preventedDefault: PreventedDefault? { get }
}

/// What a browser does by itself, unless a handler is there.
@_spi(Adoption) public enum PreventedDefault: String, Sendable {
  /// It follows a link.
  case click
  /// It sends a form.
  case submit
}

/// Changes the attributes of a page that a script is going to adopt, so that the page is right and
/// safe before that, and also if the script never comes.
///
/// | Given | Written | Why |
/// |---|---|---|
/// | `style="top:0"` | `data-tk-style-1="top:0"`, and a rule | A strict policy blocks the attribute |
/// | A form with a handler | `data-tk-submit method="dialog"` | That method sends nothing |
/// | `formmethod="get"` | `data-tk-formmethod="get" formmethod="dialog"` | It overrides the form's |
/// | A link with a handler | `data-tk-click` | The script must keep it from being followed |
///
/// The script puts the given attributes back.
final class Adoption {
  private var styleNumbers: [String: Int] = [:]
  /// A form's start tag is written before its content, whatever in the content has to wait.
  private var hasFormWithHandler: Bool = false

  /// The CSS that stands for the `style` attributes so far.
  var rules: [String] {
    styleNumbers.compactMap { text, number in
      // The ids put it above other rules, as an attribute would be.
      CSSValue.asBlock(declarations: text).map { "[data-tk-style-\(number)]:not(#_#_)\($0)" }
    }
  }

  /// Whether ``standIns(for:_:in:)`` may change an attribute of that name.
  static func changes(_ name: Bytes) -> Bool {
    name.spells("style") || name.spells("formmethod")
  }

  /// What to write for one attribute.
  ///
  /// - Parameter inner: The state inside its element.
  func standIns(for name: String, _ value: String, in inner: ParserState) -> [(String, String)] {
    guard name.lowercased() == "formmethod" else {
      let number: Int = styleNumbers[value] ?? styleNumbers.count
      styleNumbers[value] = number
      return [("data-tk-style-\(number)", value)]
    }
    // A button outside any form names its own, which may come later in the page.
    guard hasFormWithHandler || !inner.contains(.form), Self.putsFieldsInURL(method: value) else {
      return [(name, value)]
    }
    return [("data-tk-formmethod", value), (name, "dialog")]
  }

  /// The attributes of a tag, with those that tell of its handlers. Nil if it needs none.
  func marking(_ all: HTMLAttribute, in inner: ParserState) -> [HTMLAttribute]? {
    guard all.hasAttachments else { return nil }
    let attributes: [HTMLAttribute] = all.singles
    let prevented: [PreventedDefault] = attributes.compactMap {
      ($0.attachment as? any DefaultPreventing)?.preventedDefault
    }
    guard !prevented.isEmpty else { return nil }
    func value(of name: String) -> String? {
      attributes.lazy.compactMap(\.pair).first { $0.name.lowercased() == name }?.value
    }
    var marked: [HTMLAttribute] = attributes
    if prevented.contains(.click), inner.has(anyOf: [.anchor, .svg]) || value(of: "href") != nil {
      marked.append(.attribute("data-tk-click", ""))
    }
    guard prevented.contains(.submit) else { return marked }
    hasFormWithHandler = true
    let method: String = value(of: "method") ?? ""
    marked.append(.attribute("data-tk-submit", method))
    // A post to an address that the author chose is the author's way to work with no script.
    guard method.lowercased() != "post" || value(of: "action") == nil else { return marked }
    return marked.filter { $0.pair?.name.lowercased() != "method" } + [
      .attribute("method", "dialog")
    ]
  }

  /// A browser takes any method that it does not know for `get`.
  private static func putsFieldsInURL(method: String) -> Bool {
    !["post", "dialog"].contains(method.lowercased())
  }
}

extension HTMLWriter {
  @inline(never)
  func appendStandIns(
    for name: String, _ value: String, in inner: ParserState, of adoption: Adoption
  ) throws {
    for (name, value) in adoption.standIns(for: name, value, in: inner) {
      try appendAsGiven(attribute: name, value, in: inner)
    }
  }
}
