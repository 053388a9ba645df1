/// The attributes of an element, sorted by name. Write them as a dictionary literal, in which nil
/// leaves one out.
public struct HTMLAttributes: Equatable, ExpressibleByDictionaryLiteral, Sendable {
  /// A name and a value. With labels, the array of a literal would be cast element by element.
  typealias Pair = (String, String?)

  /// Sorted, with each name once. A literal's own array is kept, which a `Dictionary` would hash.
  private(set) var pairs: [Pair]

  /// Creates attributes. Of those with the same name, the last counts.
  public init(dictionaryLiteral pairs: (String, String?)...) { self.init(pairs: pairs) }

  /// Creates attributes from a dictionary.
  public init(_ dictionary: some Sequence<(key: String, value: String)>) {
    self.init(pairs: dictionary.map { ($0, $1) })
  }

  private init(pairs: consuming [Pair]) {
    self.pairs = pairs
    if self.pairs.count > 1 { normalize() }
  }

  /// The value of an attribute, or nil if there is none.
  public subscript(name: String) -> String? {
    get { pairs.lendEach { $0.0 != name }.flatMap { pairs[$0].1 } }
    set {
      let index: Int = pairs.lendEach { $0.0 < name } ?? pairs.count
      if index < pairs.count, pairs[index].0 == name {
        pairs[index].1 = newValue
      } else if newValue != nil {
        pairs.insert((name, newValue), at: index)
      }
    }
  }

  /// Whether both give the same attributes.
  public static func == (lhs: HTMLAttributes, rhs: HTMLAttributes) -> Bool {
    lhs.pairs.lazy.filter { $0.1 != nil }.elementsEqual(
      rhs.pairs.lazy.filter { $0.1 != nil }, by: ==)
  }

  private mutating func normalize() {
    var isOrdered: Bool { pairs.indices.dropFirst().allSatisfy { pairs[$0 - 1].0 < pairs[$0].0 } }
    if isOrdered { return }
    pairs.sort { $0.0 < $1.0 }
    if isOrdered { return }
    pairs = pairs.indices.filter { $0 == pairs.count - 1 || pairs[$0].0 != pairs[$0 + 1].0 }
      .map { pairs[$0] }
  }
}

extension Bool {
  /// The value of a boolean attribute: empty if it is set, and otherwise absent.
  var flag: String? { self ? "" : nil }
}
