/// A node that something else keeps alive. Reading through it does no retain or release.
///
/// It is public only because `Component` has requirements that take it.
@_documentation(visibility: internal)
public struct _NodeView: BitwiseCopyable {
  @usableFromInline let address: UnsafeMutablePointer<AnyNode>

  @inlinable @inline(__always)
  init(address: UnsafeMutablePointer<AnyNode>) { self.address = address }

  @inlinable @inline(__always)
  func withProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try lend(&payload(of: address, as: Props.self).pointee, to: body)
  }

  @inlinable @inline(__always)
  func hasProps<Props: Equatable>(equalTo other: NodeView, as _: Props.Type) -> Bool {
    payload(of: address, as: Props.self).pointee
      == payload(of: other.address, as: Props.self).pointee
  }

  @inlinable @inline(__always)
  func children<Children>(as _: Children.Type) -> Children {
    if Children.self == Null.self { return reinterpret(Null(), as: Children.self) }
    return withNode { $0.typedChildren(as: Children.self) }
  }

  @inlinable @inline(__always)
  package func withNode<Result>(_ body: (AnyNode) throws -> Result) rethrows -> Result {
    try lend(&address.pointee, to: body)
  }

  var kind: AnyNode.Kind { address.pointee.kind }
  var type: any Component.Type { address.pointee.type }
  var typeID: ObjectIdentifier { ObjectIdentifier(address.pointee.type) }
  var keyBits: Int { address.pointee.keyBits }
  var keyKind: KeyKind { address.pointee.keyKind }
  var branch: UInt16 { address.pointee.branch }
  var nesting: UInt16 { address.pointee.nesting }
  var hasKeyedChildren: Bool { address.pointee.traits.contains(.hasKeyedChildren) }
  var plainHosts: Int { Int(address.pointee.plainHosts) }

  var extras: NodeExtras? {
    if case .extras(let extras) = address.pointee.attachments { extras } else { nil }
  }

  var hasRefOrData: Bool { address.pointee.traits.contains(.hasRefOrData) }

  /// Compares the extras of two nodes. False unless both have some.
  @inline(__always)
  func withExtras(and other: NodeView, _ compare: (NodeExtras, NodeExtras) -> Bool) -> Bool {
    lend(&address.pointee.attachments) { mine in
      lend(&other.address.pointee.attachments) { theirs in
        guard case .extras(let left) = mine, case .extras(let right) = theirs else { return false }
        return compare(left, right)
      }
    }
  }

  var ref: HostRef? { extras?.ref }
  var contextID: ObjectIdentifier? { extras?.context.map(ObjectIdentifier.init) }

  /// The children that are nodes. They live as long as this node or any copy of it.
  @inline(__always)
  var children: NodeList {
    switch address.pointee.attachments {
    case .none: NodeList(base: self, count: 0)
    case .nodes(let nodes): NodeList(nodes, orEmptyAt: self)
    case .extras(let extras): NodeList(extras.nodes, orEmptyAt: self)
    }
  }

  @inline(__always)
  subscript(offset: Int) -> NodeView { NodeView(address: address + offset) }

  @inline(__always)
  static func == (lhs: Self, rhs: Self) -> Bool { lhs.address == rhs.address }

  @inline(__always)
  static func != (lhs: Self, rhs: Self) -> Bool { lhs.address != rhs.address }
}

@usableFromInline package typealias NodeView = _NodeView

/// Sibling nodes that something else keeps alive.
struct NodeList: BitwiseCopyable {
  let base: NodeView
  let count: Int

  @inline(__always)
  subscript(index: Int) -> NodeView {
    assert(index >= 0 && index < count)
    return base[index]
  }
}

extension NodeList {
  /// An array of structs never moves its elements while it is not mutated.
  @inline(__always)
  fileprivate init(_ nodes: [AnyNode], orEmptyAt placeholder: NodeView) {
    self = nodes.withUnsafeBufferPointer { elements in
      let first: NodeView? = elements.baseAddress.map { NodeView(address: .init(mutating: $0)) }
      return NodeList(base: first ?? placeholder, count: elements.count)
    }
  }
}

// MARK: Outputs: nodes that live in an arena

extension NodeView {
  @inline(__always)
  init(in arena: Arena, make: () throws -> AnyNode) rethrows {
    let block: UnsafeMutableRawPointer = arena.allocate(size: MemoryLayout<AnyNode>.size)
    address = block.bindMemory(to: AnyNode.self, capacity: 1)
    do {
      address.initialize(to: try make())
    } catch {
      arena.free(block, size: MemoryLayout<AnyNode>.size)
      throw error
    }
  }

  @inline(__always)
  func destroy(in arena: Arena) {
    address.deinitialize(count: 1)
    arena.free(address, size: MemoryLayout<AnyNode>.size)
  }
}

// MARK: Reading nodes in place

extension AnyNode {
  @inlinable @inline(__always)
  func withStoredProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try withView(of: self) { try $0.withProps(as: Props.self, body) }
  }

  @inlinable @inline(__always)
  static func summarize(_ nodes: [AnyNode]) -> (deepest: UInt16, hasKeys: Bool, plainHosts: UInt8) {
    nodes.withUnsafeBufferPointer { elements in
      var deepest: UInt16 = 0
      var keyKinds: UInt8 = 0
      var hosts: Int = 0
      for index in 0..<elements.count {
        let node: UnsafePointer<AnyNode> = elements.baseAddress.unsafelyUnwrapped + index
        deepest = max(deepest, node.pointee.nesting)
        keyKinds |= node.pointee.keyKind.rawValue
        if node.pointee.kind == .host, !node.pointee.traits.contains(.hasExtras) {
          hosts &+= 1 &+ Int(node.pointee.plainHosts)
        } else if node.pointee.kind != .null {
          hosts = Int(UInt8.max)
        }
      }
      return (deepest, keyKinds != 0, keyKinds != 0 ? .max : UInt8(clamping: hosts))
    }
  }
}

@inlinable @inline(__always)
func withView<Result>(
  of node: borrowing AnyNode, _ body: (NodeView) throws -> Result
) rethrows -> Result {
  try withUnsafePointer(to: node) { try body(NodeView(address: .init(mutating: $0))) }
}

/// Nothing is written. The compiler copies a value that it reads through a pointer before it
/// passes it on, but trusts an `inout` one to stay as it is.
@inlinable
func lend<Value, Result>(
  _ value: inout Value, to body: (Value) throws -> Result
) rethrows -> Result {
  try body(value)
}

/// Where `storedProps`, a node's first field, keeps its value.
///
/// This follows the layout of existentials in Swift's ABI: in place if the value fits three
/// words and can be moved bitwise, and otherwise after the header of a heap box.
@inlinable @inline(__always)
func payload<Props>(
  of node: UnsafeMutablePointer<AnyNode>, as _: Props.Type
) -> UnsafeMutablePointer<Props> {
  let word: Int = MemoryLayout<Int>.size
  let buffer: UnsafeMutableRawPointer = UnsafeMutableRawPointer(node)
  if MemoryLayout<Props>.size <= 3 * word, MemoryLayout<Props>.alignment <= word,
    _isBitwiseTakable(Props.self)
  {
    return buffer.assumingMemoryBound(to: Props.self)
  }
  let box: UnsafeMutableRawPointer = buffer.load(as: UnsafeMutableRawPointer.self)
  return (box + 2 * word).alignedUp(for: Props.self).assumingMemoryBound(to: Props.self)
}
