/// What a parser makes of the content of an element.
enum Content: UInt32 {
  case html
  /// Rows, cells and the like. A parser moves anything else out of the table.
  case tableParts
  /// HTML, of which a first line feed is dropped.
  case preformatted
  /// Text with references, and no elements.
  case text = 8
  case textArea
  /// Text with no references.
  case literal
  case script
  case style
  case void

  @inline(__always)
  var isRaw: Bool { self == .script || self == .style }
  var dropsFirstLineFeed: Bool { self == .preformatted || self == .textArea }
}

/// All about the open elements that decides how the next is written, in one word.
struct ParserState: OptionSet, BitwiseCopyable {
  let rawValue: UInt32

  init(rawValue: UInt32) { self.rawValue = rawValue }
  init(_ content: Content) { rawValue = content.rawValue }
  private init(bit: UInt32) { rawValue = 1 << bit }

  /// The bits that hold `content`.
  static var content: Self { Self(rawValue: 15) }
  static var holdsNoElements: Self { Self(bit: 3) }

  // Of the parent alone.
  static var table: Self { Self(bit: 4) }
  static var tableSection: Self { Self(bit: 5) }
  static var row: Self { Self(bit: 6) }
  static var columnGroup: Self { Self(bit: 7) }
  /// An ordinary element. At the top of a fragment, nothing is known and any child may be right.
  static var flow: Self { Self(bit: 8) }
  static var heading: Self { Self(bit: 9) }
  static var document: Self { Self(bit: 10) }
  static var head: Self { Self(bit: 11) }
  static var template: Self { Self(bit: 12) }
  static var object: Self { Self(bit: 13) }
  static var hasSpecialAttributes: Self { Self(bit: 14) }
  static var ofParent: Self { Self(rawValue: (1 << 15) - 1) }

  // Of any ancestor that a parser would still see from here.
  static var anchor: Self { Self(bit: 15) }
  static var button: Self { Self(bit: 16) }
  static var paragraph: Self { Self(bit: 17) }
  static var form: Self { Self(bit: 18) }
  static var listItem: Self { Self(bit: 19) }
  static var definition: Self { Self(bit: 20) }
  static var svg: Self { Self(bit: 21) }
  static var math: Self { Self(bit: 22) }
  /// Inside SVG, MathML, `select` or `frameset`, at any depth. A parser may read the text of a
  /// `style` here as markup, and where it returns to HTML depends on earlier siblings.
  static var uncertain: Self { Self(bit: 23) }
  /// A script could not find or replace what is written here.
  static var sealed: Self { Self(bit: 24) }
  /// Inside a `select` that has a value.
  static var choosing: Self { Self(bit: 25) }
  /// Among tabs, which are counted in order.
  static var amongTabs: Self { Self(bit: 26) }

  // Of the whole page.
  static var xml: Self { Self(bit: 27) }
  static var streamsOutOfOrder: Self { Self(bit: 28) }
  /// The writer gives ``HTMLPart``s, on the paths that take care.
  static var recording: Self { Self(bit: 30) }
  /// Set in every state, so that one mask can also match them all.
  static var always: Self { Self(bit: 29) }

  var content: Content { Content(rawValue: rawValue & Self.content.rawValue)! }

  @inline(__always)
  func has(anyOf flags: Self) -> Bool { rawValue & flags.rawValue != 0 }

  /// Whether a script can put other content in the place of what is written here.
  var isReplaceable: Bool {
    contains(.streamsOutOfOrder) && !has(anyOf: [.sealed, .amongTabs, .document, .holdsNoElements])
  }

  /// Whether a `style` element works here.
  var takesStyleElement: Bool { !has(anyOf: [.sealed, .uncertain, .holdsNoElements]) }

  /// The state inside an element, given that it `needsCare` here.
  ///
  /// - Returns: Also the flags that make a parser put the element elsewhere.
  func entering(_ kind: ElementKind) -> (inner: ParserState, conflicts: ParserState) {
    if contains(.xml) { return (self, []) }
    let foreign: ParserState = intersection([.svg, .math])
    guard foreign.isEmpty || kind.leavesForeignContent else {
      var inner: ParserState = subtracting(.ofParent).union(.flow).union(
        kind.sets.intersection(.sealed))
      if kind.holdsHTML.has(anyOf: foreign) {
        inner.subtract([.svg, .math, .button, .paragraph, .listItem, .definition])
      }
      return (inner, [])
    }
    var inner: ParserState = kind.state(inside: subtracting(foreign))
    if contains(.uncertain) {
      // Escaped text is safe whichever way it is read.
      switch inner.content {
      case .script, .style, .text: inner.subtract(.content)
      case .textArea: inner = inner.subtracting(.content).union(ParserState(.preformatted))
      default: break
      }
    }
    return (inner, intersection(kind.conflicts).union(foreign))
  }

  /// What to call the ancestor that the first of these flags stands for.
  var ancestorName: String {
    let names: [(ParserState, String)] = [
      (.anchor, "inside <a>"), (.button, "inside <button>"), (.paragraph, "inside <p>"),
      (.form, "inside <form>"), (.listItem, "inside <li>"), (.definition, "inside <dt> or <dd>"),
      (.svg, "inside <svg>"), (.math, "inside <math>"), (.heading, "directly in a heading"),
      (.table, "directly in <table>"), (.tableSection, "directly in <thead>, <tbody> or <tfoot>"),
      (.row, "directly in <tr>"), (.columnGroup, "directly in <colgroup>"),
    ]
    return names.first { contains($0.0) }?.1 ?? "outside the parent that it needs"
  }
}
