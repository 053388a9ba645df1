/// Makes, links and frees the fibers of one root, and hands out its host ids.
///
/// Copies share one store. Only `freeOneItem` runs users' code. A render uses the verbs for new
/// fibers, `unpack` and `separateHost`; the verbs for committed ones are the commit's.
struct FiberStore: BitwiseCopyable {
  struct HostIDs: ~Copyable {
    var free: Buffer<HostID> = Buffer()
    /// Free ids that a trim has packed into a bit each.
    var packed: NumberSet = NumberSet()
    var highest: UInt32 = 0

    @inline(__always)
    mutating func take() -> HostID { free.popLast() ?? takeUnlisted() }

    @inline(never)
    private mutating func takeUnlisted() -> HostID {
      if let number = packed.popLowest() { return HostID(number) }
      highest += 1
      return HostID(highest)
    }
  }

  let arena: Arena = Arena()
  let garbage: Garbage
  private let hosts: Shared<HostIDs>
  private let editing: Shared<Bool>

  init() {
    garbage = Garbage(in: arena)
    hosts = Shared(HostIDs(), in: arena)
    editing = Shared(false, in: arena)
  }

  /// Whether a commit has left the tree in a state that cannot be walked.
  var isBeingEdited: Bool {
    get { editing.value }
    nonmutating set { editing.value = newValue }
  }

  /// Call it once, when every fiber has been released and all garbage freed.
  func destroy() {
    hosts.destroy()
    editing.destroy()
    garbage.destroy()
    arena.destroy()
  }

  // MARK: New fibers

  /// A fiber with no parent and no children yet. `node` only stands in until it has some.
  func makeRoot(for node: NodeView) -> Fiber {
    make(Fiber.Fields(parent: nil, nodes: node, index: 0, kind: node.kind))
  }

  /// Lets such a fiber, which has no cells either, stand for another node.
  func repointBlank(_ fiber: Fiber, to node: NodeView) { fiber.record.fields.nodes = node }

  /// A fiber with no children yet, in a slot of `parent` or of a new list for it.
  @inline(__always)
  func makeChild(
    for node: NodeView, of parent: Fiber, in slots: ChildList, at index: Int,
    placement: Fiber.Placement = []
  ) -> Fiber {
    let fiber: Fiber = make(
      Fiber.Fields(
        parent: parent, nodes: node, index: UInt32(truncatingIfNeeded: index), kind: node.kind,
        placement: placement))
    slots[index] = fiber
    return fiber
  }

  @inline(__always)
  private func make(_ fields: Fiber.Fields) -> Fiber {
    Fiber(record: BranchHandle(fields, in: arena))
  }

  /// Gives a childless fiber an empty slot for each of `nodes`, which are its host's if it has one.
  @inline(__always)
  func makeSlots(for nodes: NodeList, in fiber: Fiber) {
    if !fiber.hasHost { fiber.record.fields.nodes = nodes.base }
    fiber.record.makeSlots(count: nodes.count, in: arena)
  }

  /// Gives a new fiber an id for the host of `node`.
  @inline(__always)
  func assignHost(_ node: NodeView, to fiber: Fiber, isAttached: Bool) -> HostID {
    let host: HostID = hosts.value.take()
    fiber.record.fields.hosts.number = host.rawValue
    adoptHost(node, in: fiber, isAttached: isAttached)
    return host
  }

  /// The same with ids for the hosts below it too, which makes `count`.
  @inline(__always)
  func assignHosts(_ node: NodeView, count: Int, to fiber: Fiber, isAttached: Bool) -> HostList {
    let ids: HostList = HostList(count: count, in: arena)
    if _fastPath(hosts.value.free.count >= count) {
      ids.fill(fromEndOf: &hosts.value.free)
    } else {
      for number in 0..<count { ids[number] = hosts.value.take() }
    }
    fiber.record.fields.hosts.setList(ids)
    adoptHost(node, in: fiber, isAttached: isAttached)
    return ids
  }

  @inline(__always)
  private func adoptHost(_ node: NodeView, in fiber: Fiber, isAttached: Bool) {
    fiber.record.fields.nodes = node
    if isAttached { fiber.placement.insert(.attached) }
  }

  /// Makes `node` that of a row, and garbage of the one before. For a committed fiber it is the
  /// commit's.
  func setRowNode(_ node: NodeView, of fiber: Fiber) {
    if let old = fiber.rowNode { garbage.add(output: old) }
    fiber.record.fields.row.handle = node.handle
  }

  /// Makes `cell` the first hook of a component, or the first reader of a provider.
  func setFirstCell(_ cell: Cell?, of fiber: Fiber) {
    fiber.record.fields.payload.handle = cell?.record
  }

  /// Makes garbage of the children and the output of a new boundary, which can then render again.
  func discardOutput(of fiber: Fiber) {
    if let output = fiber.output { garbage.add(output: output) }
    discardChildren(of: fiber)
    fiber.record.replaceSlots(with: ChildList(count: 0, in: arena), in: arena)
  }

  /// Makes garbage of the cells of a new component that will not render again.
  func discardCells(of fiber: Fiber) {
    if let first = fiber.firstCell { garbage.add(cellsFrom: first) }
    setFirstCell(nil, of: fiber)
  }

  /// Frees `placeholder`, which has nothing below it, and puts another new fiber in its slot.
  func replace(_ placeholder: Fiber, with fiber: Fiber, in slots: ChildList) {
    fiber.record.fields.parent = placeholder.parent
    fiber.record.fields.index = placeholder.record.fields.index
    fiber.placement = fiber.placement.subtracting(.unplaced).union(placeholder.placement)
    fiber.rowLevel = placeholder.rowLevel
    if let node = placeholder.rowNode { setRowNode(node, of: fiber) }
    slots[placeholder.index] = fiber
    release(placeholder)
  }

  /// Empties the slot of a new fiber in a parent that is new too.
  func detach(_ fiber: Fiber) { fiber.parent?.children[fiber.index] = nil }

  /// Leaves a new component with no output. Its child, if it has one, then has no parent, and
  /// `index` for the caller's own use.
  ///
  /// - Returns: That child. The caller owns it, and the output.
  func takeChild(of fiber: Fiber, numbering index: Int) -> Fiber? {
    let child: Fiber? = fiber.hasHost ? separateHost(of: fiber) : fiber.children[0]
    child?.record.fields.parent = nil
    child?.record.fields.index = UInt32(index)
    fiber.record.replaceSlots(with: ChildList(count: 0, in: arena), in: arena)
    return child
  }

  // MARK: Changing how the tree is stored, and not what it is

  /// Gives the host that shares a component's fiber one of its own, as the component's only child.
  @inline(never)
  func separateHost(of component: Fiber) -> Fiber {
    let ofHost: Fiber.Placement = .attached.union(.fillsRef)
    let leadsToParked: Bool = (0..<component.childCount).contains {
      component.children[$0]?.pending.flags.contains(.leadsToParked) == true
    }
    let host: Fiber = make(
      Fiber.Fields(
        parent: component, nodes: component.nodes, index: 0, kind: .host,
        placement: component.placement.intersection(ofHost),
        pending: Fiber.Pending(flags: leadsToParked ? .leadsToParked : [])))
    component.placement.subtract(ofHost)
    swap(&host.record.fields.hosts, &component.record.fields.hosts)
    component.record.moveSlots(to: host.record)
    component.record.makeSlots(count: 1, in: arena)
    component.children[0] = host
    for index in 0..<host.childCount { host.children[index]?.record.fields.parent = host }
    return host
  }

  /// Gives the packed hosts of `fiber`, whose host has the committed `node`, fibers of their own.
  @inline(never)
  func unpack(_ packed: HostList, below fiber: Fiber, node: NodeView) {
    makeFibers(below: fiber, node: node, from: packed, at: 0)
    packed.free(in: arena)
  }

  /// Recursion is bounded by `Limits.packedHosts`.
  private func makeFibers(below parent: Fiber, node: NodeView, from packed: HostList, at own: Int) {
    parent.record.fields.hosts.number = packed[own].rawValue
    parent.record.fields.nodes = node
    makeSlots(for: node.children, in: parent)
    node.forEachPlainChild(from: own &+ 1) { child, index, position in
      let fiber: Fiber = makeChild(
        for: child, of: parent, in: parent.children, at: index, placement: .attached)
      makeFibers(below: fiber, node: child, from: packed, at: position)
    }
  }

  // MARK: Committed fibers

  /// Makes `output` the component's own, and garbage of the one before.
  func replaceOutput(of fiber: Fiber, with output: NodeView) {
    garbage.add(output: fiber.nodes)
    repoint(fiber, to: output)
  }

  /// Tells the fiber where its children's nodes now are.
  func repoint(_ fiber: Fiber, to nodes: NodeView) { fiber.record.fields.nodes = nodes }

  /// Takes `list` over as the fiber's children. It differs from the old one in `changed` only.
  func replaceChildren(of fiber: Fiber, with list: ChildList, changed: Range<Int>) {
    let renumbered: Int = list.count == fiber.childCount ? changed.upperBound : list.count
    for position in changed.lowerBound..<renumbered {
      list[position]?.record.fields.index = UInt32(truncatingIfNeeded: position)
    }
    replaceChildren(of: fiber, with: list)
  }

  /// The same for a list in which each child has its position already.
  func replaceChildren(of fiber: Fiber, with list: ChildList) {
    fiber.record.replaceSlots(with: list, in: arena)
  }

  // MARK: Freeing

  /// Frees a fiber that has no hosts, and its list, and nothing that they lead to.
  func release(_ fiber: Fiber) { fiber.record.free(in: arena) }

  /// Frees any fiber and makes garbage of the nodes that it owns. Call it after those below it.
  ///
  /// - Parameter freed: Gets its host ids, children first.
  @inline(__always)
  func release(_ fiber: Fiber, hostsTo freed: inout Buffer<HostID>) {
    if let output = fiber.output { garbage.add(output: output) }
    if let node = fiber.rowNode { garbage.add(output: node) }
    if let ids = fiber.hostList {
      ids.appendReversed(to: &freed)
      ids.free(in: arena)
    } else if fiber.hasHost {
      freed.append(fiber.host)
    }
    release(fiber)
  }

  /// Lets later hosts have these ids.
  func giveBack(_ ids: borrowing Buffer<HostID>) { hosts.value.free.append(contentsOf: ids) }

  /// Packs some of the free host ids, so that their list can be released.
  ///
  /// - Returns: False if none is left.
  func packFreeHostIDs() -> Bool {
    for _ in 0..<4_096 {
      guard let id = hosts.value.free.popLast() else { return false }
      hosts.value.packed.insert(id.rawValue)
    }
    return true
  }

  func releaseSpareMemory() {
    hosts.value.free.releaseSpareMemory()
    garbage.releaseSpareMemory()
  }

  /// Frees one piece of garbage.
  ///
  /// - Returns: False if there was none.
  func freeOneItem() -> Bool { garbage.freeOneItem(in: arena) || freeOneFiber() }

  /// Frees one fiber that no commit has seen, and leaves what it holds for later steps.
  private func freeOneFiber() -> Bool {
    guard let fiber = garbage.takeFiber() else { return false }
    if fiber.kind.renders, let first = fiber.firstCell { garbage.add(cellsFrom: first) }
    discardChildren(of: fiber)
    release(fiber, hostsTo: &hosts.value.free)
    return true
  }

  private func discardChildren(of fiber: Fiber) {
    let children: ChildList = fiber.children
    for index in 0..<children.count {
      if let child = children[index] { garbage.add(subtree: child) }
    }
  }

  #if CHECK_INVARIANTS
    var hostIDCount: Int { Int(hosts.value.highest) }

    func audit(_ census: inout Census) {
      hosts.value.free.each { census.claim($0) }
      hosts.value.packed.each { census.claim(HostID($0)) }
      garbage.audit(&census)
    }
  #endif
}
