/// How a parser treats the elements of one name, from the HTML standard's rules of tree
/// construction.
struct ElementKind: BitwiseCopyable {
  /// What the writer does for an element, other than write it.
  enum Role: UInt8, BitwiseCopyable {
    case none
    case document, head, body
    /// One that a `Head` can replace.
    case metadata
    case select, option, textArea, rawText
    /// Directly in a table, where a parser adds a parent.
    case row, column
    /// Nothing can close it.
    case refused
  }

  private static var inTable: ParserState { [.table, .tableSection, .row, .columnGroup] }
  private static var delicate: ParserState { [.holdsNoElements, .uncertain, .xml, .recording] }

  /// Where a parser would close an ancestor first, move the element, or ignore it.
  private(set) var conflicts: ParserState = inTable
  private(set) var role: Role = .none
  private(set) var leavesForeignContent: Bool = false
  /// The foreign contents in which its children are HTML again.
  private(set) var holdsHTML: ParserState = []
  /// Where it takes more than `state(inside:)`.
  private(set) var needsCare: ParserState = inTable.union(delicate)
  private var clears: ParserState = .ofParent
  private(set) var sets: ParserState = .flow

  @inline(__always)
  func state(inside outer: ParserState) -> ParserState {
    ParserState(rawValue: outer.rawValue & ~clears.rawValue | sets.rawValue)
  }

  /// Nil if that is no usable name.
  @inline(__always)
  static func named(_ name: Bytes, inXML: Bool) -> ElementKind? {
    let (packed, table): (UInt64, LastingArray<Entry>) = (name.packed, shortNames)
    var slot: Int = slot(of: packed)
    while table[slot].name != 0 {
      if table[slot].name == packed { return table[slot].kind }
      slot = (slot &+ 1) & 255
    }
    return rarelyNamed(name, inXML: inXML)
  }

  @inline(never)
  private static func rarelyNamed(_ name: Bytes, inXML: Bool) -> ElementKind? {
    guard TagName.isValid(name, inXML: inXML) else { return nil }
    let mayBeKnown: Bool =
      name.count <= 14 && (name.count == 14 || !name.contains(.ascii("-")))
      && (name.count >= 8 || !name.allSatisfy { $0 == $0.lowercased })
    guard mayBeKnown else { return ElementKind() }
    return all[String(decoding: Array(bytes: name).map(\.lowercased), as: UTF8.self)]
      ?? ElementKind()
  }

  // MARK: The table

  struct Entry: BitwiseCopyable {
    let name: UInt64
    let kind: ElementKind
  }

  private static func slot(of packed: UInt64) -> Int {
    Int(truncatingIfNeeded: (packed &* 0x9E37_79B9_7F4A_7C15) >> 56)
  }

  /// Open addressing, for the names that fit in a word.
  private static let shortNames: LastingArray<Entry> = {
    var table: [Entry] = Array(repeating: Entry(name: 0, kind: ElementKind()), count: 256)
    for (name, kind) in all.sorted(by: { $0.key.count < $1.key.count }) where name.count < 8 {
      let packed: UInt64 = name.withBytes { $0.packed }
      let free: Int = sequence(first: slot(of: packed)) { ($0 + 1) & 255 }.first {
        table[$0].name == 0
      }!
      table[free] = Entry(name: packed, kind: kind)
    }
    return LastingArray(table)
  }()

  private static let all: [String: ElementKind] = {
    var kinds: [String: ElementKind] = [:]
    func each(_ names: String, _ change: (inout ElementKind) -> Void) {
      for name in names.split(separator: " ") {
        change(&kinds[String(name), default: ElementKind()])
      }
    }
    describeContent(each)
    describeNesting(each)
    describeRoles(each)
    return kinds.mapValues {
      var kind: ElementKind = $0
      kind.needsCare = kind.needsCare.subtracting(inTable).union(kind.conflicts)
      return kind
    }
  }()

  private typealias Describe = (String, (inout ElementKind) -> Void) -> Void

  private static func describeContent(_ each: Describe) {
    let contents: [(Content, String)] = [
      (.void, "area base br col embed hr img input link meta param source track wbr"),
      (.preformatted, "pre listing"), (.text, "title"), (.textArea, "textarea"),
      (.literal, "xmp iframe noembed noframes"), (.script, "script"), (.style, "style"),
      (.tableParts, "table thead tbody tfoot tr colgroup"),
    ]
    for (content, names) in contents { each(names) { $0.sets.formUnion(ParserState(content)) } }
    each("svg") { $0.sets.insert(.svg) }
    each("math") { $0.sets.insert(.math) }
    each("svg math select frameset") { $0.sets.insert(.uncertain) }
    each("head template noscript option script style title textarea") { $0.sets.insert(.sealed) }
    each("object") { $0.sets.insert(.object) }
    each("foreignobject desc title") { $0.holdsHTML = .svg }
    each("mi mo mn ms mtext annotation-xml") { $0.holdsHTML = .math }
    each(
      """
      b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li \
      listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var
      """
    ) { $0.leavesForeignContent = true }
  }

  private static func describeNesting(_ each: Describe) {
    let selfClosing: [(ParserState, String)] = [
      (.anchor, "a"), (.button, "button"), (.paragraph, "p"), (.form, "form"), (.listItem, "li"),
      (.definition, "dd dt"), (.heading, "h1 h2 h3 h4 h5 h6"),
    ]
    for (flag, names) in selfClosing {
      each(names) { ($0.sets, $0.conflicts) = ($0.sets.union(flag), $0.conflicts.union(flag)) }
    }
    let blocks: String = """
      article aside blockquote center dd details dir dl dt fieldset figcaption figure footer form h1 \
      h2 h3 h4 h5 h6 header hgroup hr li listing main menu nav ol pre search section summary table ul
      """
    each(blocks + " address dialog div xmp") { $0.conflicts.insert(.paragraph) }
    // What hides an ancestor from the elements inside.
    let scopes: String = "applet caption marquee object td template th"
    each("\(blocks) \(scopes) button noscript select") {
      $0.clears.formUnion([.listItem, .definition])
    }
    each(scopes + " table button") { $0.clears.formUnion([.paragraph, .button]) }
    each(scopes) { $0.clears.insert(.anchor) }
    each("template") { $0.clears.insert(.form) }

    let parents: [(ParserState, String)] = [
      (.table, "table"), (.tableSection, "thead tbody tfoot"), (.row, "tr"),
      (.columnGroup, "colgroup"),
      (.document, "html"), (.head, "head"), (.template, "template"),
    ]
    for (flag, names) in parents {
      each(names) { $0.sets = $0.sets.subtracting(.flow).union(flag) }
    }
    // A parser adds a `tbody` or a `colgroup` that is left out, which surprises nobody.
    let allowed: [(ParserState, String)] = [
      (.table, "caption colgroup thead tbody tfoot"), ([.table, .tableSection], "tr"),
      (.row, "td th"),
      ([.table, .columnGroup], "col"), ([], "html head body"),
    ]
    for (parents, names) in allowed {
      each(names) { $0.conflicts = inTable.union(.flow).subtracting(parents) }
    }
    // An `input` may stand in a table if it is hidden.
    each("script style template input") { $0.conflicts = [] }
  }

  private static func describeRoles(_ each: Describe) {
    let roles: [(Role, ParserState, String)] = [
      (.document, .always, "html"), (.head, .always, "head"), (.body, .always, "body"),
      (.metadata, .head, "title meta link"), (.select, .always, "select"),
      (.option, .choosing, "option"), (.textArea, .always, "textarea"),
      (.rawText, .always, "script style"), (.row, .streamsOutOfOrder, "tr"),
      (.column, [.template, .streamsOutOfOrder], "col"),
      (.refused, .always, "plaintext"),
    ]
    for (role, states, names) in roles {
      each(names) { ($0.role, $0.needsCare) = (role, $0.needsCare.union(states)) }
    }
  }
}

extension ParserState {
  /// The role that an element has here.
  func role(of kind: ElementKind) -> ElementKind.Role {
    if contains(.xml) || (has(anyOf: [.svg, .math]) && kind.role != .refused) { return .none }
    // It would make a parser skip the start tags of its siblings, and read their text as markup.
    if kind.role == .column, contains(.template) { return .refused }
    let applies: Bool =
      switch kind.role {
      case .metadata: contains(.head)
      case .option: contains(.choosing)
      case .rawText: !contains(.uncertain)
      case .row, .column: contains([.table, .streamsOutOfOrder])
      case .document, .head, .body: !has(anyOf: [.flow, .sealed])
      default: true
      }
    return applies ? kind.role : .none
  }
}
