/// The attributes of an element, sorted by name. Write them as a dictionary literal, in which nil
/// leaves one out.
public struct HTMLAttributes: Equatable, ExpressibleByDictionaryLiteral, Sendable {
  /// Sorted, with each name once. A literal's own array is kept, which a `Dictionary` would hash.
  private(set) var pairs: [(name: String, value: String?)]

  /// Creates attributes. Of those with the same name, the last counts.
  public init(dictionaryLiteral pairs: (String, String?)...) { self.init(pairs: pairs) }

  /// Creates attributes from a dictionary.
  public init(_ dictionary: some Sequence<(key: String, value: String)>) {
    self.init(pairs: dictionary.map { ($0, $1) })
  }

  private init(pairs: consuming [(name: String, value: String?)]) {
    self.pairs = pairs
    if self.pairs.count > 1 { normalize() }
  }

  /// The value of an attribute, or nil if there is none.
  public subscript(name: String) -> String? {
    get { pairs.first { $0.name == name }?.value }
    set {
      let index: Int = pairs.firstIndex { $0.name >= name } ?? pairs.count
      if index < pairs.count, pairs[index].name == name { pairs.remove(at: index) }
      if newValue != nil { pairs.insert((name, newValue), at: index) }
    }
  }

  /// Whether both give the same attributes.
  public static func == (lhs: HTMLAttributes, rhs: HTMLAttributes) -> Bool {
    lhs.pairs.lazy.filter { $0.value != nil }
      .elementsEqual(rhs.pairs.lazy.filter { $0.value != nil }, by: ==)
  }

  private mutating func normalize() {
    var isOrdered: Bool {
      pairs.indices.dropFirst().allSatisfy { pairs[$0 - 1].name < pairs[$0].name }
    }
    if isOrdered { return }
    pairs.sort { $0.name < $1.name }
    if isOrdered { return }
    pairs = pairs.indices.filter { $0 == pairs.count - 1 || pairs[$0].name != pairs[$0 + 1].name }
      .map { pairs[$0] }
  }
}

extension Bool {
  /// The value of a boolean attribute: empty if it is set, and otherwise absent.
  var flag: String? { self ? "" : nil }
}
