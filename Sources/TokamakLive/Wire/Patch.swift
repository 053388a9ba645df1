import Foundation

/// One message to the script: the JSON `[[acknowledged, operation, argument…], [text…]]`. An
/// argument is a number or the index of a text, and 0 is no node.
struct Patch {
  /// With their arguments. The script has the same numbers.
  enum Operation: Int {
    /// The token, whether the session was resumed, and the limit on a message's size.
    case welcome
    /// The container's subtree, which replaces all that the client knows.
    case snapshot
    /// Parent, next sibling, subtree.
    case create
    /// Parent, next sibling, node.
    case move
    case detach
    /// A node that is gone for good, with all inside it.
    case forget
    case setText, setAttribute, removeAttribute
    /// Node, mask.
    case listen
    /// Whether it wants every key, and a count of shortcuts.
    case keys
    /// The HTML of the document with an empty title and body.
    case head
    /// The text of an ``Address``, and its change.
    case address
    case title
    /// In place of a first snapshot: the id of the container's first child, and an ``Outline``.
    case outline
    /// The milliseconds to allow for each piece of the upload under way, or 0 to give it up.
    case upload
  }

  private static let encoder: JSONEncoder = {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    return encoder
  }()

  /// Longer ones seldom come twice.
  private static var longestSharedText: Int { 256 }

  private var numbers: [Int] = []
  private var texts: [String] = []
  private var positions: [String: Int] = [:]
  private var textSize: Int = 0

  var isEmpty: Bool { numbers.isEmpty }
  /// About how many bytes it holds.
  var size: Int { numbers.count * 8 + texts.count * 48 + textSize }

  mutating func begin(_ operation: Operation) {
    if numbers.isEmpty { numbers.reserveCapacity(12) }
    numbers.append(operation.rawValue)
  }

  mutating func add(_ number: Int) { numbers.append(number) }
  mutating func add(_ flag: Bool) { numbers.append(flag ? 1 : 0) }

  mutating func add(_ text: String) {
    // Most patches have one text, and need no table.
    let isShared: Bool = !texts.isEmpty && text.utf8.count <= Self.longestSharedText
    // Swift finds texts equal that Unicode does, though their code points differ.
    if isShared, let position = positions[text], texts[position].utf8.elementsEqual(text.utf8) {
      return numbers.append(position)
    }
    if isShared { positions[text] = texts.count }
    numbers.append(texts.count)
    texts.append(text)
    textSize += text.utf8.count
  }

  mutating func add(_ attributes: [DOMNode.Attribute]) {
    add(attributes.count)
    for attribute in attributes {
      add(attribute.name)
      add(attribute.value ?? "")
    }
  }

  /// - Parameter acknowledged: The number of the last client message whose effects it includes.
  func json(acknowledging acknowledged: Int) -> String {
    guard let texts = try? Self.encoder.encode(texts) else {
      preconditionFailure("Strings can always be encoded.")
    }
    // Through the encoder, the numbers took a fifth of the time of an event.
    var message: String = ""
    message.reserveCapacity(numbers.count * 4 + texts.count + 16)
    message += "[[\(acknowledged)"
    for number in numbers {
      message += ","
      message += String(number)
    }
    message += "],"
    message += String(decoding: texts, as: UTF8.self)
    message += "]"
    return message
  }
}
