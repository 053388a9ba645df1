/// A tree without what the first HTML has said of it: its texts and its attributes. The script reads
/// those from the page, and a digest tells it whether they are still the same.
///
/// Subtrees that differ in nothing else have one *shape*, so a table of any length takes a few numbers:
///
///     shape 0: a text    shape 1: td, 1 × shape 0    shape 2: tr, 6 × shape 1    shape 3: tbody, 5,000 × shape 2
struct Outline {
  private enum Value: Hashable {
    case number(Int)
    /// As bytes, since Swift finds texts equal whose code points differ.
    case text([UInt8])

    init(_ text: String) { self = .text(Array(text.utf8)) }
  }

  /// The first number of a shape. The script has the same numbers.
  private enum Form: Int {
    /// These three are the kinds of node, with all their content.
    case givenText, givenMarkup, givenElement
    /// With its length if a parser has joined it to the next, and else 0.
    case text
    case element
  }

  /// An element whose children are being visited.
  private struct Parent {
    /// Shapes and how often each is repeated, in turn.
    var runs: [Int] = []
    /// Whether the page's nodes say nothing dependable of its children.
    let isOpaque: Bool
  }

  private var shapes: [[Value]] = []
  private var numbers: [[Value]: Int] = [:]
  private var digest: Digest = Digest()

  init(of container: DOMNode) {
    var parents: [Parent] = [Parent(isOpaque: false)]
    container.walk { node in
      let isGiven: Bool = parents[parents.count - 1].isOpaque || Self.isWidget(node)
      if !isGiven { digest.add(contentOf: node) }
      parents.append(Parent(isOpaque: isGiven || Self.isOpaque(node)))
      return true
    } leave: { node in
      let runs: [Int] = parents.removeLast().runs
      let shape: Int = number(
        of: Self.shape(of: node, runs: runs, isGiven: parents[parents.count - 1].isOpaque))
      let (top, count): (Int, Int) = (parents.count - 1, parents[parents.count - 1].runs.count)
      if count > 0, parents[top].runs[count - 2] == shape {
        parents[top].runs[count - 1] += 1
      } else {
        parents[top].runs += [shape, 1]
      }
    }
  }

  /// The digest, the number of shapes, and the shapes, of which the last is the container's.
  func add(to patch: inout Patch) {
    for number in [Int(digest.first), Int(digest.second), shapes.count] { patch.add(number) }
    for value in shapes.joined() {
      switch value {
      case .number(let number): patch.add(number)
      case .text(let bytes): patch.add(String(decoding: bytes, as: UTF8.self))
      }
    }
  }

  private mutating func number(of shape: [Value]) -> Int {
    if let known = numbers[shape] { return known }
    numbers[shape] = shapes.count
    shapes.append(shape)
    return shapes.count - 1
  }

  private static func shape(of node: DOMNode, runs: [Int], isGiven: Bool) -> [Value] {
    guard node.kind == .element else {
      // A parser makes no node of an empty text.
      guard !isGiven, !node.text.isEmpty else {
        return [.number(node.kind.rawValue), Value(node.text)]
      }
      let isJoined: Bool =
        sequence(first: node, next: \.next).dropFirst().first { !$0.text.isEmpty }?.kind == .text
      return [.number(Form.text.rawValue), .number(isJoined ? node.text.utf16.count : 0)]
    }
    let isGiven: Bool = isGiven || isWidget(node)
    let attributes: [DOMNode.Attribute] = isGiven ? node.attributes : []
    return [
      .number((isGiven ? Form.givenElement : .element).rawValue), Value(node.text),
      .number(node.listening.mask), .number(attributes.count),
    ] + attributes.flatMap { [Value($0.name), Value($0.value ?? "")] } + [.number(runs.count / 2)]
      + runs.map(Value.number)
  }

  /// A script may have changed all of it.
  private static func isWidget(_ node: DOMNode) -> Bool { node["data-tk-widget"] != nil }

  private static func isOpaque(_ node: DOMNode) -> Bool {
    guard node.kind == .element else { return false }
    return node.isElement("noscript") || node["contenteditable"] != nil
      || node.children.contains { $0.kind == .markup }
  }
}

/// Two hashes of 32 bits, in the manner of FNV-1a, over UTF-16 as the script has it.
private struct Digest {
  private(set) var (first, second): (UInt32, UInt32) = (0x811C_9DC5, 0x811C_9DC5)

  mutating func add(contentOf node: DOMNode) {
    guard node.kind == .element else {
      if !node.text.isEmpty { add(node.text) }
      return
    }
    // A browser hides a nonce.
    for attribute in node.attributes.sorted(by: { $0.name < $1.name })
    where attribute.name != "nonce" {
      add(attribute.name)
      add(attribute.value ?? "")
    }
    add("")
  }

  private mutating func add(_ text: String) {
    for unit in text.utf16 { add(UInt32(unit)) }
    add(0x10000)
  }

  private mutating func add(_ unit: UInt32) {
    first = (first ^ unit) &* 0x0100_0193
    second = (second ^ unit) &* 0x5BD1_E995
    second ^= second >> 15
  }
}
