import TokamakHTML

/// What can happen to an element. The script has the same numbers.
enum EventKind: Int, CaseIterable {
  case click, input, change, submit, keyDown, focus, blur
  case doubleClick, pointerDown, pointerEnter, pointerLeave, contextMenu
  /// The Enter key in a field. It comes as a `keyDown`.
  case enter
  /// A click in a list's cell, and on none of its controls.
  case select
  /// A step in sending a file.
  case upload
  /// An event that an attribute names.
  case named
  /// A long list wants other cells.
  case window
}

/// One message of the script: the JSON array `[number, kind, target, text…]`.
///
/// | Kind | Texts |
/// |---|---|
/// | `input` | The value, the one before the edit, and "1" if checked |
/// | `change` | The same |
/// | `submit` | The id of what caused it (see ``Form``), and then names and values in turn |
/// | `keyDown` | The key, its modifiers, and "1" if it is for the shortcuts |
/// | `upload` | `start`, the name, the type and the size; `piece`, its offset and its Base64; or `stop` |
/// | `named` | The event's name, "1" if it bubbles, and its detail as JSON |
/// | `window` | The first position, the one after the last, and the number of columns |
/// | `hello` | The script's version, the address, a session's token, the page's nonce, and "1" if it can take an outline |
/// | `navigate`, `traverse` | The address |
/// | `dialog` | "1" if the visitor has opened it, and nothing if it has closed |
/// | `mismatch` | The number of a ``Mismatch`` |
struct ClientMessage: Decodable {
  enum Kind: Equatable {
    case event(EventKind)
    case hello, goodbye, mismatch, dialog
    /// By a link.
    case navigate
    /// By the browser's history.
    case traverse
  }

  private static let others: [Int: Kind] = [
    20: .hello, 21: .goodbye, 22: .mismatch, 23: .navigate, 24: .traverse, 25: .dialog,
  ]
  private static let decoder: JSONDecoder = JSONDecoder()

  /// Rises with each message, so that one that is sent again is known.
  let number: Int
  let kind: Kind
  let target: Int
  var texts: [String] = []

  init(_ kind: EventKind, at target: Int, _ texts: [String]) {
    (number, self.kind, self.target, self.texts) = (0, .event(kind), target, texts)
  }

  init(json: String) throws { self = try Self.decoder.decode(Self.self, from: Data(json.utf8)) }

  init(from decoder: any Decoder) throws {
    var values: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    number = try values.decode(Int.self)
    let code: Int = try values.decode(Int.self)
    guard let kind = EventKind(rawValue: code).map(Kind.event) ?? Self.others[code] else {
      throw DecodingError.dataCorruptedError(in: values, debugDescription: "No such kind.")
    }
    self.kind = kind
    target = try values.decode(Int.self)
    while !values.isAtEnd { texts.append(try values.decode(String.self)) }
  }

  /// Empty for one that is left out.
  subscript(index: Int) -> String { index < texts.count ? texts[index] : "" }

  var value: String { self[0] }
  var isChecked: Bool { self[2] == "1" }
  var isForShortcuts: Bool { self[2] == "1" }

  var isEdit: Bool { kind == .event(.input) || kind == .event(.change) }

  /// One edit that does as much as `earlier` and then this, if both are edits of one field.
  func continuing(_ earlier: ClientMessage) -> ClientMessage? {
    guard kind == .event(.input), earlier.kind == kind, earlier.target == target,
      earlier.value == self[1]
    else { return nil }
    var merged: ClientMessage = self
    merged.texts = [value, earlier[1], self[2]]
    return merged
  }

  var keyPress: KeyPress {
    KeyPress(KeyPress.Key(name: self[0]), KeyPress.Modifiers(rawValue: (UInt8(self[1]) ?? 0) & 15))
  }
}

/// How the first HTML differed from the session's tree.
enum Mismatch: Int {
  case text, attributes, missing, extra

  func problem(with node: DOMNode) -> String {
    let name: String = node.kind == .element ? "<\(node.text)>" : "a text"
    return switch self {
    case .text: "The first HTML had another text than \(String(reflecting: node.text.prefix(40)))."
    case .attributes: "The first HTML had other attributes on \(name)."
    case .missing: "The first HTML lacked \(name)."
    case .extra: "The first HTML had more inside \(name)."
    }
  }
}
