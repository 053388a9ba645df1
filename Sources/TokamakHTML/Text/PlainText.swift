/// Says what each element means in plain text.
struct PlainText {
  /// What holds inside an element.
  private struct Scope {
    var name: String = ""
    var isHidden: Bool = false
    var isPreformatted: Bool = false
    var isInList: Bool = false
    /// Whether the nearest table only lays out its cells.
    var isInLayoutTable: Bool = false
    // Of the element itself.
    var breaks: Int = 0
    var isIndented: Bool = false
    /// Whether it is a flex or grid container, which makes a block of each child.
    var setsChildrenApart: Bool = false
    var nextNumber: Int?
    var numberStep: Int = 1
    /// For a reversed list with no `start`: its index in `itemCounts`.
    var countIndex: Int?
    var cells: Int = 0
    var link: (address: String, textStart: Int)?
  }

  /// These are unseen too, and a parser reads no tags inside them.
  private static let rawText: Set<Substring> = names(
    "title script style iframe noembed noframes textarea")
  private static let unseen: Set<Substring> = rawText.union(
    names("head template noscript svg audio video select datalist"))
  /// For a start tag, the elements that it ends. Raw markup may leave out their end tags.
  private static let impliedEnds: [String: Set<Substring>] = [
    "p": names("p"), "li": names("p li"), "dt": names("p dt dd"), "dd": names("p dt dd"),
    "td": names("p td th"), "th": names("p td th"), "tr": names("p td th tr"),
  ]
  private static let void: Set<Substring> = names(
    "area base br col embed hr img input link meta param source track wbr")
  private static let paragraphs: Set<Substring> = names(
    "p h1 h2 h3 h4 h5 h6 blockquote pre figure dl hr ul ol menu table")
  private static let blocks: Set<Substring> = names(
    """
    address article aside caption center dd details dialog div dt fieldset figcaption footer form \
    header hgroup legend li main nav search section summary tr
    """)

  private var lines: Lines = Lines()
  /// The first is that of the page.
  private var scopes: [Scope] = [Scope()]
  /// How many elements of each name are open, so that a stray end tag costs no search.
  private var openCounts: [String: Int] = [:]
  private var dropsLineFeed: Bool = false
  /// The items so far of each reversed list with no `start`, in the order in which the lists begin.
  private var itemCounts: [Int] = []
  /// The `itemCounts` of an earlier reading, for the lists that have yet to begin.
  private var knownCounts: ArraySlice<Int> = []

  static func of(html: Bytes) -> String {
    var text: PlainText = read(html, knownCounts: [])
    // A reversed list starts at the number of its items, which only a first reading can tell.
    if !text.itemCounts.isEmpty { text = read(html, knownCounts: text.itemCounts) }
    return String(decoding: text.lines.bytes, as: UTF8.self)
  }

  private static func read(_ html: Bytes, knownCounts: [Int]) -> PlainText {
    var (reader, text): (TagReader, PlainText) = (TagReader(), PlainText())
    text.knownCounts = knownCounts[...]
    while let token = reader.next(in: html) {
      switch token {
      case .text(let bytes):
        text.add(bytes)
      case .end(let name):
        text.close(name)
      case .start(let name, let attributes, let isSelfClosing):
        text.open(name, attributes)
        if isSelfClosing || void.contains(name[...]) {
          text.close(name)
        } else if rawText.contains(name[...]) {
          reader.skipRawText(of: name, in: html)
        }
      }
    }
    while text.scopes.count > 1 { text.closeInnermost() }
    return text
  }

  private static func names(_ list: String) -> Set<Substring> { Set(list.split(separator: " ")) }

  private var scope: Scope {
    get { scopes[scopes.count - 1] }
    set { scopes[scopes.count - 1] = newValue }
  }

  private mutating func add(_ text: [UInt8]) {
    defer { dropsLineFeed = false }
    guard !scope.isHidden else { return }
    guard scope.isPreformatted else { return lines.addFlowing(text) }
    lines.addPreformatted(text.dropFirst(dropsLineFeed && text.first == .ascii("\n") ? 1 : 0))
  }

  private mutating func open(_ name: String, _ attributes: [String: String]) {
    while Self.impliedEnds[name]?.contains(scope.name[...]) == true { closeInnermost() }
    dropsLineFeed = name == "pre"
    let style: String = attributes["style"] ?? ""
    let display: String? = Self.value(of: "display", in: style)
    var inner: Scope = Scope(
      name: name, isHidden: scope.isHidden, isPreformatted: scope.isPreformatted,
      isInList: scope.isInList, isInLayoutTable: scope.isInLayoutTable)
    if Self.unseen.contains(name[...]) || attributes["hidden"] != nil || display == "none"
      || attributes["aria-hidden"] == "true" || (name == "dialog" && attributes["open"] == nil)
    {
      inner.isHidden = true
    }
    if !inner.isHidden {
      if let spacing = Self.value(of: "white-space", in: style) ?? (name == "pre" ? "pre" : nil) {
        inner.isPreformatted = spacing.hasPrefix("pre")
      }
      inner.setsChildrenApart =
        display == "flex" || display == "grid" || (display == "contents" && scope.setsChildrenApart)
      inner.breaks = breaks(around: name, display: display)
      if name == "table", Self.isForLayout(attributes) { inner.breaks = 1 }
      lines.breakLine(inner.breaks)
      start(&inner, attributes)
    }
    scopes.append(inner)
    openCounts[name, default: 0] += 1
  }

  private func breaks(around name: String, display: String?) -> Int {
    // Such an element has no box, and its children stand in its place.
    if display == "contents" { return 0 }
    if Self.paragraphs.contains(name[...]) {
      return scope.isInList && ["ul", "ol", "menu"].contains(name) ? 1 : 2
    }
    if let display { return display.hasPrefix("inline") || display == "table-cell" ? 0 : 1 }
    return scope.setsChildrenApart || Self.blocks.contains(name[...]) ? 1 : 0
  }

  /// What only some elements do.
  private mutating func start(_ inner: inout Scope, _ attributes: [String: String]) {
    switch inner.name {
    case "br": lines.addLineFeed()
    case "hr": lines.addFlowing("---".utf8)
    case "img": lines.addFlowing((attributes["alt"] ?? "").utf8)
    case "a": inner.link = attributes["href"].map { ($0, lines.bytes.count) }
    case "ul", "menu": inner.isInList = true
    case "ol": startNumbering(&inner, attributes)
    case "li":
      let number: Int? = scope.nextNumber.map { next in
        attributes["value"].flatMap { Int($0) } ?? next
      }
      scope.nextNumber = number.map { $0 &+ scope.numberStep }
      if let index = scope.countIndex { itemCounts[index] += 1 }
      let marker: String = number.map { "\($0). " } ?? "- "
      lines.indent(first: marker, later: String(repeating: " ", count: marker.utf8.count))
      inner.isIndented = true
    case "blockquote", "dd":
      let margin: String = inner.name == "dd" ? "  " : "> "
      lines.indent(first: margin, later: margin)
      inner.isIndented = true
    case "table": inner.isInLayoutTable = Self.isForLayout(attributes)
    case "td", "th":
      if scope.cells > 0 { lines.startNextCell(keepingEmptyCells: !scope.isInLayoutTable) }
      scope.cells += 1
    default: break
    }
  }

  private mutating func startNumbering(_ list: inout Scope, _ attributes: [String: String]) {
    let start: Int? = attributes["start"].flatMap { Int($0) }
    (list.isInList, list.nextNumber) = (true, start ?? 1)
    guard attributes["reversed"] != nil else { return }
    list.numberStep = -1
    guard start == nil else { return }
    (list.countIndex, list.nextNumber) = (itemCounts.count, knownCounts.popFirst() ?? 0)
    itemCounts.append(0)
  }

  private mutating func close(_ name: String) {
    dropsLineFeed = false
    guard openCounts[name, default: 0] > 0 else { return }
    while scope.name != name { closeInnermost() }
    closeInnermost()
  }

  private mutating func closeInnermost() {
    let inner: Scope = scopes.removeLast()
    openCounts[inner.name, default: 0] -= 1
    if let (address, start) = inner.link { add(address: address, ofTextFrom: start) }
    if inner.isIndented { lines.outdent() }
    lines.breakLine(inner.breaks)
  }

  /// Adds a link's address, unless its text says the same or it leads nowhere outside the page.
  private mutating func add(address: String, ofTextFrom start: Int) {
    guard let first = address.utf8.first, first != .ascii("#"),
      address != "\(AttributeName.blockedURL)", !address.withBytes(isScriptURL)
    else { return }
    let shown: Substring =
      ["mailto:", "tel:"].first { address.hasPrefix($0) }.map { address.dropFirst($0.count) }
      ?? address[...]
    guard lines.bytes.count > start else { return lines.addFlowing(" \(shown) ".utf8) }
    let text: ArraySlice<UInt8> =
      lines.bytes[max(start, lines.lastLineStart)...].drop { $0 <= .ascii(" ") }
    if !text.elementsEqual(shown.utf8) { lines.addToLastLine(" (\(shown))".utf8) }
  }

  private static func isForLayout(_ attributes: [String: String]) -> Bool {
    attributes["role"] == "presentation" || attributes["role"] == "none"
  }

  /// The first word of the last declaration with that name.
  private static func value(of property: String, in style: String) -> String? {
    var found: String?
    for declaration in style.utf8.split(separator: .ascii(";")) {
      let words: [Substring.UTF8View] = declaration.split(maxSplits: 2) {
        $0 <= .ascii(" ") || $0.isAmong(":!")
      }
      if words.count > 1, words[0].lazy.map(\.lowercased).elementsEqual(property.utf8) {
        found = String(decoding: words[1], as: UTF8.self).inLowerCase
      }
    }
    return found
  }
}
