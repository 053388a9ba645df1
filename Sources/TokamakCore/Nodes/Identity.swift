/// Which component something is kept for, as a digest that needs no fiber.
///
/// A component's identity is its parent's, its type, and its key or else its position. For a list,
/// the type includes where the `ForEach` is written. A mounted component has its fiber to stand for
/// that, as `hasSameIdentity(as:)` matches fibers by the same parts. One that is not mounted has
/// only this digest, and its ids, its loads and its drafts all go by it.
///
///     View [ Header, ForEach at a.swift:7 [ 12: Row ] ]
///
/// Here the `Row` is: a `View`, the list of a.swift:7 at position 1, the key 12, and a `Row`.
struct Identity: Hashable, BitwiseCopyable {
  /// The digest of the keys and positions alone, for `hooks.id()`. It is the same in every process,
  /// unless a key is neither an integer nor a string.
  private(set) var position: UInt64 = 0
  /// The digest of the types' addresses, which differ between processes.
  private var types: UInt64 = 0

  init() {}

  /// The identity of a hook of a mounted component, from the serial number of its cell.
  init(serial: UInt64) { types = serial }

  /// The identity of `child`, at `index` below `parent`. `self` is the identity of `parent`.
  ///
  /// - Parameter duplicates: Nil if no siblings are known to have the same key.
  func inside(_ parent: NodeView?, at index: Int, _ child: NodeView, duplicates: DuplicateKeys?)
    -> Identity
  {
    var inner: Identity = self
    inner.addPosition(of: child, at: index, below: parent)
    if let earlier = duplicates?.count(before: index), earlier > 0 {
      inner.add(earlier, as: .duplicate)
    }
    inner.add(type: Int(bitPattern: child.typeID) &+ Int(child.branch) &<< 48)
    if child.hasSubtype || child.hasMarkup { inner.add(type: child.subtypeDigest) }
    return inner
  }

  /// The identity of an only child.
  func inside(_ output: NodeView) -> Identity { inside(nil, at: 0, output, duplicates: nil) }

  /// The identity of one hook call of this component.
  func hook(_ index: Int) -> Identity {
    var inner: Identity = self
    inner.add(index, as: .hook)
    return inner
  }

  private enum Role: UInt64 {
    case index = 1
    case key, host, hook, duplicate
  }

  fileprivate mutating func addPosition(of child: NodeView, at index: Int, below parent: NodeView?)
  {
    if child.isRow { return add(child.rows.stableHash(at: index), as: .key) }
    guard child.keyKind != .none else { return add(index, as: .index) }
    // The holes of markup are siblings only if they are in the same host.
    if let parent, parent.hasMarkup {
      add(parent.markup.shape.value.holes[index].parent, as: .host)
    }
    let text: String? = child.keyKind == .string ? child.extras?.parts.stringKey : nil
    let other: AnyHashable? = child.keyKind == .other ? child.extras?.parts.otherKey?.value : nil
    add(text?.stableHash ?? other?.stableHash ?? child.keyBits, as: .key)
  }

  private mutating func add(_ number: Int, as role: Role) {
    position =
      ((position &+ role.rawValue).scrambled ^ UInt64(truncatingIfNeeded: number)).scrambled
  }

  private mutating func add(type number: Int) {
    types = (types ^ UInt64(truncatingIfNeeded: number)).scrambled
  }
}

/// Tells apart the siblings of one list that have the same key, by how many such come before each.
final class DuplicateKeys {
  private let parent: NodeView?
  /// For rows, the one node that stands for all.
  private let siblings: NodeList
  private var counts: [Int] = []
  private var seen: [UInt64: Int] = [:]

  init(among siblings: NodeList, below parent: NodeView?) {
    (self.siblings, self.parent) = (siblings, parent)
  }

  fileprivate func count(before index: Int) -> Int {
    while counts.count <= index {
      var sibling: Identity = Identity()
      let node: NodeView = siblings[siblings[0].isRow ? 0 : counts.count]
      sibling.addPosition(of: node, at: counts.count, below: parent)
      counts.append(seen[sibling.position, default: 0])
      seen[sibling.position, default: 0] += 1
    }
    return counts[index]
  }
}

extension NodeView {
  /// Whether it has a key, or stands for rows, which have ids.
  var isKeyed: Bool { keyKind != .none || isRow }

  /// A digest of what `hasSameSubtype(as:)` compares. For a row it is 0, as the identity of its
  /// list has that already.
  fileprivate var subtypeDigest: Int {
    switch kind {
    case .host: hasMarkup ? markup.shape.hashValue : 0
    case .provider: Int(bitPattern: contextID!)
    case .list: children.base.rows.listDigest
    default: 0
    }
  }
}

extension UInt64 {
  /// The finaliser of SplitMix64: one to one, and each bit changes half of the others.
  fileprivate var scrambled: UInt64 {
    var bits: UInt64 = (self ^ (self >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }
}

extension Hashable {
  /// Unlike `hashValue`, the same in every process for integers and strings.
  @usableFromInline
  var stableHash: Int {
    if let text = self as? String {
      return Int(truncatingIfNeeded: text.utf8.reduce(1) { ($0 ^ UInt64($1)).scrambled &+ 1 })
    }
    guard let integer = self as? any FixedWidthInteger, integer.bitWidth <= 64 else {
      // Unequal values may have one hash, and so may their descriptions, but hardly both. The parts
      // of the description are summed, as equal sets list theirs in any order.
      let parts: [Substring] = String(reflecting: self).split { "[],".contains($0) }
      return parts.reduce(hashValue) { $0 &+ String($1.drop { $0 == " " }).stableHash }
    }
    return Int(truncatingIfNeeded: integer)
  }
}
