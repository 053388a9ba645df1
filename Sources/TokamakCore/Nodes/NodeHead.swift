/// What every node starts with. It is followed by the node's content, in one of two forms:
///
///     an `AnyNode`     head │ props in an `Any` │ attachments
///     in place         head │ props, or the markup of a host, which starts with its props
///
/// A node in place needs no allocation of its own and has no key, ref or child nodes. It is a block
/// of an arena, or a part of markup. Only a ``NodeView`` reads it.
@usableFromInline
struct NodeHead: BitwiseCopyable {
  @usableFromInline
  struct Traits: OptionSet, BitwiseCopyable {
    @usableFromInline let rawValue: UInt8

    @inlinable init(rawValue: UInt8) { self.rawValue = rawValue }

    @inlinable static var hasKeyedChildren: Traits { Traits(rawValue: 1) }
    /// A fragment that stands for the statements of one `NodeBuilder` block.
    @inlinable static var isBlock: Traits { Traits(rawValue: 2) }
    @inlinable static var hasExtras: Traits { Traits(rawValue: 4) }
    static var hasRefOrData: Traits { Traits(rawValue: 8) }
    @inlinable static var hasNestingBox: Traits { Traits(rawValue: 16) }
    /// A host whose children are markup.
    @inlinable static var hasMarkup: Traits { Traits(rawValue: 32) }
    @inlinable static var isInPlace: Traits { Traits(rawValue: 64) }
    /// Its head does not tell it from all others: a provider, a list, a row, or an `AnyNode` with
    /// markup.
    static var hasSubtype: Traits { Traits(rawValue: 128) }
  }

  @usableFromInline var type: any Component.Type
  /// An integer key itself, or the hash of any other. A node in place has the address of its
  /// markup's shape here, or else the size of its props. So comparing keys also compares shapes.
  @usableFromInline var keyBits: Int = 0
  @usableFromInline var keyKind: KeyKind = .none
  @usableFromInline var kind: AnyNode.Kind
  @usableFromInline var traits: Traits = Traits(rawValue: 0)
  /// How many hosts are below this node, if there is nothing else below it but `Null`, and they
  /// have no keys or extras. Otherwise more than `Limits.packedHosts`.
  @usableFromInline var plainHosts: UInt8 = 0
  /// The arms of `if` and `switch` that a builder took to reach this node. Like the key, it is part
  /// of the node's identity.
  @usableFromInline var branch: UInt16 = 0
  /// Levels of nodes below this one. It saturates just past `Limits.nodeNesting`.
  @usableFromInline var nesting: UInt16 = 0

  @inlinable @inline(__always)
  init(_ type: any Component.Type, kind: AnyNode.Kind) { (self.type, self.kind) = (type, kind) }

  /// For props in place.
  @inlinable @inline(__always)
  init<C: Component>(inPlace type: C.Type, kind: AnyNode.Kind) {
    self.init(type, kind: kind)
    (keyBits, traits) = (MemoryLayout<C.Props>.size, .isInPlace)
  }

  /// Whether ``enterArm(_:)`` has no number left.
  @inlinable var isInDeepestArm: Bool { branch >= UInt16.max / 2 }

  /// Numbers the paths through nested conditions like the nodes of a binary heap.
  @inlinable @inline(__always)
  mutating func enterArm(_ arm: UInt16) {
    branch = 2 &* branch &+ arm
    traits.remove(.isBlock)
  }
}
