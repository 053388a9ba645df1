/// One slot for each child node: its fiber, or nil for `Null`. A skipped slot is a child that is
/// known to have no attached host.
typealias ChildList = SlotList<Fiber>

/// The ids of a fiber's hosts in document order, from its own on.
typealias HostList = PackedList<HostID>

/// One mounted node. A handle to a record in the root's arena. `Null` nodes have no fiber.
///
/// One fiber stands for as much as it can. Below, `▸` leads to the only child:
///
///     ForEach row ▸ Row ▸ Box [ Text, Box [ Link ], Badge.node(…) ]
///     └ rowNode ┘   │     └ nodes: the output, whose host is the fiber's own
///                   └ cells       hosts: the ids of Box, Text, Box and Link
///                                 slots: one, for the fiber of Badge
///
/// A row shares the fiber of its component if the type of the list says that it always is one. A
/// component shares it with the host that it gives when it mounts, until it gives another.
///
/// A fiber does not point at its own node: that is among its parent's `childNodes`. So when a parent
/// renders, children that stay equal need no write at all.
///
/// Its structure changes through ``FiberStore`` only. Each of `placement`, `pending` and `mark`
/// is a note that one other part keeps on it.
struct Fiber: Hashable, BitwiseCopyable {
  /// How the fiber stands to the renderer's hosts.
  struct Placement: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    /// New or moved, and not yet placed by the commit.
    static var unplaced: Placement { Placement(rawValue: 1) }
    /// A host that is inside its parent host.
    static var attached: Placement { Placement(rawValue: 2) }
    /// A host whose ref holds it.
    static var fillsRef: Placement { Placement(rawValue: 4) }
    /// The content of a `Suspense` that shows its fallback, or of an `Activity` that is not visible.
    static var hidden: Placement { Placement(rawValue: 8) }
    /// Known to give its parent host no hosts. A long list of children repeats this in its skipped
    /// slots.
    static var empty: Placement { Placement(rawValue: 16) }

    /// Neither hidden nor waiting to be placed.
    var isSettled: Bool { !contains(.hidden) && !contains(.unplaced) }
  }

  /// The work that waits at the fiber.
  struct Pending: BitwiseCopyable {
    /// They take the bits that no lane does: the top two, and that of `Lane.transition`, whose
    /// updates never reach a cell.
    struct Flags: OptionSet, BitwiseCopyable {
      let rawValue: UInt16

      /// Must render when the hidden content around it is tried again.
      static var parked: Flags { Flags(rawValue: 1 << 14) }
      /// Is parked, or leads to a fiber that is.
      static var leadsToParked: Flags { Flags(rawValue: 1 << 15) }
      /// Has an update that the root's own render or effects issued.
      static var cascaded: Flags { Flags(rawValue: Lanes(.transition).rawValue) }

      fileprivate static var mask: UInt16 { parked.union(leadsToParked).union(cascaded).rawValue }
    }

    private var bits: UInt16

    init(flags: Flags = []) { bits = flags.rawValue }

    /// The lanes in which this component has updates of its own.
    var lanes: Lanes {
      get { Lanes(rawValue: bits & ~Flags.mask) }
      set { bits = bits & Flags.mask | newValue.rawValue }
    }

    var flags: Flags {
      get { Flags(rawValue: bits & Flags.mask) }
      set { bits = bits & ~Flags.mask | newValue.rawValue }
    }
  }

  /// 52 bytes, which makes the record 64.
  struct Fields: BitwiseCopyable {
    var parent: Fiber?
    var nodes: NodeView
    /// A component's first hook cell, a provider's first reader, or the `generation` of a list.
    var payload: HandleOrNumber<Cell.Record> = HandleOrNumber()
    /// One id, or a ``HostList``.
    var hosts: HandleOrNumber<HostID> = HandleOrNumber()
    /// `rowNode` and `rowLevel`.
    var row: HandleAndNumber<NodeHead> = HandleAndNumber()
    var index: UInt32
    var mark: MarkID = .none
    let kind: AnyNode.Kind
    var placement: Placement = []
    var pending: Pending = Pending()
  }

  let record: BranchHandle<Fields, Fiber>

  var kind: AnyNode.Kind { record.fields.kind }
  var parent: Fiber? { record.fields.parent }
  /// The position among the parent's children.
  var index: Int { Int(record.fields.index) }
  /// The committed node of a fiber that is not the root.
  var node: NodeView {
    rowNode ?? (parent!.kind == .list ? parent!.nodes : parent!.childNodes[index])
  }
  /// For a row that is a component: what the list's closure gave, which the fiber owns.
  var rowNode: NodeView? { record.fields.row.handle.map(NodeView.init) }
  /// For a component, also while it is new.
  var componentType: Any.Type { (rowNode ?? (output == nil ? nodes : node)).type }
  var firstCell: Cell? { record.fields.payload.handle.map(Cell.init) }

  var childCount: Int { record.slotCount }
  var children: ChildList { record.slots }
  /// What leads to the children's nodes. For a component, that is its output, which it owns. For a
  /// host it is its node, and else the first of them. A list has one for all its rows. A fiber that
  /// is no component and has no slots does not keep it up to date.
  var nodes: NodeView { record.fields.nodes }
  var childNodes: NodeList {
    @inline(__always) get {
      hasHost && childCount > 0 ? nodes.children : NodeList(base: nodes, count: childCount)
    }
  }
  /// Nil for a component that has yet to render, and for any other fiber.
  var output: NodeView? { kind.renders && (hasHost || childCount > 0) ? nodes : nil }

  /// Whether it is a host, or a component that shares it with one.
  var hasHost: Bool { !record.fields.hosts.isEmpty }
  var host: HostID { hostList?[0] ?? HostID(record.fields.hosts.number) }
  /// Nil unless it has hosts below its own that have no fibers: those of markup, or packed ones.
  var hostList: HostList? { record.fields.hosts.list(of: HostID.self) }
  /// The committed node of its own host.
  var hostNode: NodeView { kind.renders ? nodes : node }

  /// For a list: how many arrays of items it has had. Like `rowLevel`, it only decides when rows are
  /// built again, so a render may write it. See `RowGenerations`.
  var generation: UInt32 {
    get { record.fields.payload.numberOrZero }
    nonmutating set { record.fields.payload.number = newValue }
  }

  var rowLevel: Int {
    get { record.fields.row.number }
    nonmutating set { record.fields.row.number = newValue }
  }

  /// Written by the commit.
  var placement: Placement {
    get { record.fields.placement }
    nonmutating set { record.fields.placement = newValue }
  }

  /// Written by the update queue.
  var pending: Pending {
    get { record.fields.pending }
    nonmutating set { record.fields.pending = newValue }
  }

  /// Written by the marks of the render under way, where it has work at or below this fiber.
  var mark: MarkID {
    get { record.fields.mark }
    nonmutating set { record.fields.mark = newValue }
  }

  #if CHECK_INVARIANTS
    var block: BlockID { record.block }
  #endif
}

/// A position among a render's marks, counted from 1.
struct MarkID: Equatable, BitwiseCopyable {
  let rawValue: UInt32

  static var none: MarkID { MarkID(rawValue: 0) }
}
