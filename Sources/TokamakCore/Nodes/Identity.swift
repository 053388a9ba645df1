/// A digest of the way from the root to a node. It names a component that has no state yet.
///
/// It is made of what gives a node its identity, so it stays the same while the node is mounted.
struct Identity: BitwiseCopyable {
  /// Of the keys, and the positions that have none. It is the same in every process, unless a key
  /// is neither an integer nor a string.
  private(set) var position: UInt64 = 0
  /// Of those, and of the types and branches too.
  private(set) var identity: Int = 0

  /// The place of `child`, which is at `index` below `parent`, which is at this place.
  func inside(_ parent: NodeView?, at index: Int, _ child: NodeView) -> Identity {
    var inner: Identity = self
    if child.isRow {
      inner.add(child.rows.ids.stableHash(child.rows.ids.column[index]), as: .key)
    } else if child.keyKind == .none {
      inner.add(index, as: .index)
    } else {
      // Keys are unique only among holes that stand side by side.
      if let parent, parent.hasTypedHosts {
        inner.add(parent.markup.shape.value.holes[index].runEnd, as: .run)
      }
      let text: String? = child.keyKind == .string ? child.extras?.parts.stringKey : nil
      let other: AnyHashable? = child.keyKind == .other ? child.extras?.parts.otherKey?.value : nil
      inner.add(text?.stableHash ?? other?.stableHash ?? child.keyBits, as: .key)
    }
    var hasher: Hasher = Hasher()
    hasher.combine(identity)
    hasher.combine(inner.position)
    hasher.combine(child.typeID)
    hasher.combine(child.branch)
    inner.identity = hasher.finalize()
    return inner
  }

  /// For a walk in which nothing moves, and which therefore does not look for equal keys.
  mutating func distinguish(byIndex index: Int) { identity &+= index }

  /// The place of one hook call of the component at this place.
  func hook(_ index: Int) -> Identity {
    var inner: Identity = self
    inner.add(index, as: .hook)
    inner.identity ^= Int(truncatingIfNeeded: inner.position)
    return inner
  }

  private enum Role: UInt64 {
    case index = 1
    case key, run, hook
  }

  private mutating func add(_ number: Int, as role: Role) {
    position =
      ((position &+ role.rawValue).scrambled ^ UInt64(truncatingIfNeeded: number)).scrambled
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
      // Unequal values may have one hash, and so may their descriptions, but hardly both.
      return hashValue ^ String(reflecting: self).stableHash
    }
    return Int(truncatingIfNeeded: integer)
  }
}
