/// One mounted node. A handle to a record in the root's arena. `Null` nodes have no fiber.
///
/// A fiber does not point at its own node: that is `parent.childNodes[index]`. So when a parent
/// renders, children that stay equal need no write at all.
struct Fiber: Equatable, BitwiseCopyable {
  struct Flags: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    /// New or moved, and not yet placed by the commit.
    static var unplaced: Flags { Flags(rawValue: 1) }
    /// A host that is inside its parent host.
    static var attached: Flags { Flags(rawValue: 2) }
    /// A host whose ref holds it.
    static var fillsRef: Flags { Flags(rawValue: 4) }
    /// The content of a `Suspense` that shows its fallback.
    static var hidden: Flags { Flags(rawValue: 8) }
    /// Must render when the hidden content around it is tried again.
    static var parked: Flags { Flags(rawValue: 16) }
    /// Is parked, or leads to a fiber that is.
    static var leadsToParked: Flags { Flags(rawValue: 32) }
    /// Has an update that the root's own render or effects issued.
    static var cascaded: Flags { Flags(rawValue: 64) }
    /// A host whose descendants have ids and no fibers. To every walk it has no children.
    static var packed: Flags { Flags(rawValue: 128) }
  }

  private struct Record: BitwiseCopyable {
    var parent: Fiber?
    var childNodes: NodeView
    /// The only child itself, or the address of a list of several, or of packed hosts.
    var children: UnsafeMutableRawPointer?
    /// A host's id, a component's first hook cell, or a provider's first reader.
    var payload: UInt = 0
    var childCount: UInt32 = 0
    var index: UInt32
    var mark: MarkID = .none
    var kind: AnyNode.Kind
    var flags: Flags = []
    var lanes: Lanes = []
  }

  private static var childrenOffset: Int { MemoryLayout<Record>.offset(of: \.children)! }

  private let record: UnsafeMutablePointer<Record>

  /// A fiber with no children yet. `node` only stands in until it has some.
  @inline(__always)
  init(for node: NodeView, parent: Fiber?, index: Int, in arena: Arena) {
    let index: UInt32 = UInt32(truncatingIfNeeded: index)
    record = arena.allocate(
      Record(parent: parent, childNodes: node, index: index, kind: node.kind), in: .fibers)
  }

  /// Frees the fiber and its child list. Lists of dirty fibers may still name it, and skip it.
  @inline(__always)
  func free(in arena: Arena) {
    if childCount > 1 { children.free(in: arena) }
    packedHosts?.free(in: arena)
    lanes = []
    arena.free(record, in: .fibers)
  }

  var kind: AnyNode.Kind { record.pointee.kind }
  var parent: Fiber? { record.pointee.parent }
  var childCount: Int { Int(record.pointee.childCount) }

  /// The position among the parent's children.
  var index: Int {
    get { Int(record.pointee.index) }
    nonmutating set { record.pointee.index = UInt32(truncatingIfNeeded: newValue) }
  }

  /// The first of the children's nodes. For a component, that is its output, which it owns.
  var childNodes: NodeView {
    get { record.pointee.childNodes }
    nonmutating set { record.pointee.childNodes = newValue }
  }

  var flags: Flags {
    get { record.pointee.flags }
    nonmutating set { record.pointee.flags = newValue }
  }

  /// The lanes in which this component has updates of its own.
  var lanes: Lanes {
    get { record.pointee.lanes }
    nonmutating set { record.pointee.lanes = newValue }
  }

  /// Set while the render under way has work at or below this fiber.
  var mark: MarkID {
    get { record.pointee.mark }
    nonmutating set { record.pointee.mark = newValue }
  }

  var host: HostID {
    get { HostID(UInt32(truncatingIfNeeded: record.pointee.payload)) }
    nonmutating set { record.pointee.payload = UInt(newValue.rawValue) }
  }

  var firstCell: Cell? {
    get { Cell(bits: record.pointee.payload) }
    nonmutating set { record.pointee.payload = newValue?.bits ?? 0 }
  }

  /// The committed node of a fiber that is not the root.
  var node: NodeView { parent!.childNodes[index] }

  @inline(__always)
  var children: ChildList {
    guard childCount > 1 else {
      let field: UnsafeMutableRawPointer = UnsafeMutableRawPointer(record) + Self.childrenOffset
      return ChildList(address: field, count: childCount)
    }
    return ChildList(address: record.pointee.children.unsafelyUnwrapped, count: childCount)
  }

  @inline(__always)
  var packedHosts: PackedHosts? {
    get {
      flags.contains(.packed)
        ? PackedHosts(address: record.pointee.children.unsafelyUnwrapped) : nil
    }
    nonmutating set {
      if newValue == nil { flags.remove(.packed) } else { flags.insert(.packed) }
      record.pointee.children = newValue?.address
    }
  }

  /// Gives a childless fiber an empty slot for each of `nodes`.
  @inline(__always)
  func makeSlots(for nodes: NodeList, in arena: Arena) {
    record.pointee.childNodes = nodes.base
    record.pointee.childCount = UInt32(truncatingIfNeeded: nodes.count)
    record.pointee.children =
      nodes.count > 1 ? ChildList(count: nodes.count, in: arena).address : nil
  }

  /// Takes `list` over in place of the present children.
  func replaceChildren(with list: ChildList, in arena: Arena) {
    if childCount > 1 { children.free(in: arena) }
    record.pointee.childCount = UInt32(list.count)
    guard list.count <= 1 else {
      record.pointee.children = list.address
      return
    }
    if list.count == 1 { children[0] = list[0] }
    list.free(in: arena)
  }
}
