/// Makes, links and frees the fibers of one root, and hands out its host ids.
///
/// Copies share one store. Only `freeOneItem` runs users' code. A render uses the verbs for new
/// fibers and `unpack`; the verbs for committed ones are the commit's.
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
    make(Fiber.Fields(parent: nil, childNodes: node, index: 0, kind: node.kind))
  }

  /// A fiber with no children yet, in a slot of `parent` or of a new list for it.
  func makeChild(
    for node: NodeView, of parent: Fiber, in slots: ChildList, at index: Int,
    placement: Fiber.Placement = []
  ) -> Fiber {
    let fiber: Fiber = make(
      Fiber.Fields(
        parent: parent, childNodes: node, index: UInt32(truncatingIfNeeded: index),
        kind: node.kind, placement: placement))
    slots[index] = fiber
    return fiber
  }

  private func make(_ fields: Fiber.Fields) -> Fiber {
    Fiber(record: BranchHandle(fields, in: arena))
  }

  /// Gives a childless fiber an empty slot for each of `nodes`.
  func makeSlots(for nodes: NodeList, in fiber: Fiber) {
    fiber.record.fields.childNodes = nodes.base
    fiber.record.makeSlots(count: nodes.count, in: arena)
  }

  /// Gives a childless host room for the ids of `count` hosts below it.
  func pack(_ count: Int, below fiber: Fiber) -> PackedHosts {
    let packed: PackedHosts = PackedHosts(count: count, in: arena)
    fiber.record.adopt(packed)
    return packed
  }

  func takeHostID() -> HostID { hosts.value.take() }

  func assign(_ host: HostID, to fiber: Fiber, isAttached: Bool) {
    fiber.record.fields.payload.number = host.rawValue
    if isAttached { fiber.placement = .attached }
  }

  /// The same for a host with `count` more in its markup.
  func assignHosts(to fiber: Fiber, withMarkupOf count: Int, isAttached: Bool) -> PackedHosts {
    let ids: PackedHosts = PackedHosts(count: count &+ 1, in: arena)
    for number in 0..<count &+ 1 { ids[number] = hosts.value.take() }
    fiber.record.fields.payload.setList(ids)
    if isAttached { fiber.placement = .attached }
    return ids
  }

  /// Makes `cell` the first hook of a component, or the first reader of a provider.
  func setFirstCell(_ cell: Cell?, of fiber: Fiber) {
    fiber.record.fields.payload.handle = cell?.record
  }

  /// Makes garbage of the children and the output of a new component, which can then render again.
  func discardOutput(of fiber: Fiber) {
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
    fiber.placement = placeholder.placement
    if placeholder.generation > 0 { fiber.generation = placeholder.generation }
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
    let child: Fiber? = fiber.children[0]
    child?.record.fields.parent = nil
    child?.record.fields.index = UInt32(index)
    fiber.record.replaceSlots(with: ChildList(count: 0, in: arena), in: arena)
    return child
  }

  /// Gives the packed hosts below `fiber`, whose committed node is `node`, fibers of their own.
  /// It changes how the tree is stored and not what it is, so a render may do it.
  @inline(never)
  func unpack(below fiber: Fiber, node: NodeView) {
    guard let packed = fiber.record.takeLeaves() else { return }
    makeFibers(below: fiber, node: node, from: packed, at: 0)
    packed.free(in: arena)
  }

  /// Recursion is bounded by `Limits.packedHosts`.
  private func makeFibers(
    below parent: Fiber, node: NodeView, from packed: PackedHosts, at start: Int
  ) {
    makeSlots(for: node.children, in: parent)
    node.forEachPlainChild(from: start) { child, index, position in
      let fiber: Fiber = makeChild(for: child, of: parent, in: parent.children, at: index)
      assign(packed[position], to: fiber, isAttached: true)
      if child.nesting > 0 {
        makeFibers(below: fiber, node: child, from: packed, at: position &+ 1)
      }
    }
  }

  // MARK: Committed fibers

  /// Makes `output` the component's own, and garbage of the one before.
  func replaceOutput(of fiber: Fiber, with output: NodeView) {
    garbage.add(output: fiber.childNodes)
    repoint(fiber, to: output)
  }

  /// Tells the fiber where its children's nodes now are.
  func repoint(_ fiber: Fiber, to nodes: NodeView) { fiber.record.fields.childNodes = nodes }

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

  /// Frees the fiber and its list, and nothing that they lead to. `body` gets its host ids,
  /// children first.
  func release(_ fiber: Fiber, hosts body: (HostID) -> Void = { _ in }) {
    if fiber.kind == .host, let ids = fiber.markupHosts {
      ids.forEachFromLast(body)
      ids.free(in: arena)
    } else if fiber.kind == .host {
      fiber.packedHosts?.forEachFromLast(body)
      body(fiber.host)
    }
    fiber.record.free(in: arena)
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
    release(fiber) { hosts.value.free.append($0) }
    return true
  }

  private func discardChildren(of fiber: Fiber) {
    let children: ChildList = fiber.children
    if fiber.kind.renders, children.count > 0 { garbage.add(output: fiber.childNodes) }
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
