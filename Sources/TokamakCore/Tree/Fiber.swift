/// One slot for each child node: its fiber, or nil for `Null`. A skipped slot is a child that is
/// known to have no attached host.
typealias ChildList = SlotList<Fiber>

/// The ids of the hosts below a packed fiber, in document order.
typealias PackedHosts = PackedList<HostID>

/// One mounted node. A handle to a record in the root's arena. `Null` nodes have no fiber.
///
/// A fiber does not point at its own node: that is `parent.childNodes[index]`. So when a parent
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
    /// The content of a `Suspense` that shows its fallback.
    static var hidden: Placement { Placement(rawValue: 8) }
    /// Known to give its parent host no hosts. A long list of children repeats this in its skipped
    /// slots.
    static var empty: Placement { Placement(rawValue: 16) }

    /// Neither hidden nor waiting to be placed.
    var isSettled: Bool { !contains(.hidden) && !contains(.unplaced) }
  }

  /// The work that waits at the fiber.
  struct Pending: BitwiseCopyable {
    struct Flags: OptionSet, BitwiseCopyable {
      let rawValue: UInt8

      /// Must render when the hidden content around it is tried again.
      static var parked: Flags { Flags(rawValue: 1) }
      /// Is parked, or leads to a fiber that is.
      static var leadsToParked: Flags { Flags(rawValue: 2) }
      /// Has an update that the root's own render or effects issued.
      static var cascaded: Flags { Flags(rawValue: 4) }
    }

    /// The lanes in which this component has updates of its own.
    var lanes: Lanes = []
    var flags: Flags = []
  }

  /// 36 bytes, which makes the record 48.
  struct Fields: BitwiseCopyable {
    var parent: Fiber?
    var childNodes: NodeView
    /// A host's id or `markupHosts`, a component's first hook cell, a provider's first reader, or
    /// the `generation` of a list or a row.
    var payload: HandleOrNumber<Cell.Record> = HandleOrNumber()
    var index: UInt32
    var mark: MarkID = .none
    let kind: AnyNode.Kind
    var placement: Placement = []
    var pending: Pending = Pending()
  }

  let record: BranchHandle<Fields, Fiber, HostID>

  var kind: AnyNode.Kind { record.fields.kind }
  var parent: Fiber? { record.fields.parent }
  /// The position among the parent's children.
  var index: Int { Int(record.fields.index) }
  /// The committed node of a fiber that is not the root.
  var node: NodeView { parent!.childNodes[parent!.kind == .list ? 0 : index] }

  var childCount: Int { record.slotCount }
  var children: ChildList { record.slots }
  /// The first of the children's nodes, if there are children. For a component, that is its
  /// output, which it owns. A list has one node for all its rows.
  var childNodes: NodeView { record.fields.childNodes }
  var childNodeList: NodeList { NodeList(base: childNodes, count: childCount) }
  /// Descendants that have ids and no fibers. To every walk such a host has no children.
  var packedHosts: PackedHosts? { record.leaves }

  var host: HostID { markupHosts?[0] ?? HostID(record.fields.payload.number) }
  /// For a host with typed hosts in its markup: its own id, and theirs. Its slots are the holes.
  var markupHosts: PackedHosts? { record.fields.payload.list(of: HostID.self) }
  var firstCell: Cell? { record.fields.payload.handle.map(Cell.init) }

  /// For a list, how many arrays of items it has had, and for a row its level. It only decides when
  /// rows are built again, so a render may write it. See `RowGenerations`.
  var generation: UInt32 {
    get { record.fields.payload.numberOrZero }
    nonmutating set { record.fields.payload.number = newValue }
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
