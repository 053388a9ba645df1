#if CHECK_INVARIANTS
  /// What must hold of the committed tree. It follows the nodes down from each output that the
  /// census knows to be alive, so a fiber that borrows any other node is found.
  struct TreeCheck {
    private struct Visit {
      let fiber: Fiber
      let node: NodeView
      /// Whether hidden content lies between the fiber and its parent host.
      var isDetached: Bool = false
      var isHidden: Bool = false
    }

    private var census: Census
    private var stack: [Visit]
    /// Parents first.
    private var fibers: [Fiber] = []
    /// The cells that say that they read a provider, by provider.
    private var readers: [BlockID: Set<BlockID>] = [:]

    /// - Returns: The fibers that render.
    static func run(from top: TreeTop, census: inout Census) -> [Fiber] {
      var check: TreeCheck = TreeCheck(
        census: census, stack: [Visit(fiber: top.fiber, node: top.node)])
      check.census.claim(top.node.block, as: "the root's node")
      if let cells = check.census.claim(top.fiber) { check.checkCells(cells, of: top.fiber) }
      while let visit = check.stack.popLast() { check.check(visit) }
      if check.census.findings.isEmpty { check.checkReadersAndSkips() }
      census = check.census
      return check.fibers.filter(\.kind.renders)
    }

    @discardableResult
    private mutating func require(_ holds: Bool, of visit: Visit, else what: StaticString) -> Bool {
      census.require(holds, else: "a fiber of \(visit.node.type) \(what)")
    }

    private mutating func check(_ visit: Visit) {
      let (fiber, node): (Fiber, NodeView) = (visit.fiber, visit.node)
      fibers.append(fiber)
      guard require(fiber.kind == node.kind, of: visit, else: "is not of its node's kind") else {
        return
      }
      checkNotes(visit)
      require(
        fiber.hasHost == (node.kind == .host) || node.kind == .component, of: visit,
        else: "is a host without an id, or has one and is no host")
      let isList: Bool = fiber.kind == .list
      let host: NodeView? = fiber.hasHost ? fiber.output ?? node : nil
      if let host, !host.hasMarkup, let packed = fiber.hostList {
        require(
          host.isPackable && packed.count == host.plainHosts + 1 && fiber.childCount == 0,
          of: visit, else: "has other packed hosts than its node")
        return
      }
      if let host {
        require(
          host.kind == .host
            && fiber.hostList?.count == (host.hasTypedHosts ? host.markup.hostCount : nil),
          of: visit, else: "has other hosts than its markup")
      }
      let nodes: NodeList =
        host?.children
        ?? (fiber.kind.renders ? NodeList(fiber.nodes) : isList ? node.rowList : node.children)
      guard
        require(fiber.childCount == nodes.count, of: visit, else: "has the wrong number of slots"),
        require(
          nodes.count == 0 || fiber.nodes == (host ?? nodes.base), of: visit,
          else: "borrows nodes that its own node does not keep alive")
      else { return }
      for index in 0..<nodes.count { checkSlot(index, node: nodes[isList ? 0 : index], of: visit) }
    }

    private mutating func checkSlot(_ index: Int, node: NodeView, of parent: Visit) {
      let slot: Fiber? = parent.fiber.children[index]
      guard
        require(
          (slot == nil) == (node.kind == .null), of: parent, else: "has a slot unlike its node"),
        let child = slot, let cells = census.claim(child)
      else { return }
      let hides: Bool = child.placement.contains(.hidden)
      let visit: Visit = Visit(
        fiber: child, node: child.rowNode ?? node,
        isDetached: hides || (parent.isDetached && !parent.fiber.hasHost),
        isHidden: hides || parent.isHidden)
      require(
        (child.rowNode != nil) == node.isComponentRow, of: visit,
        else: "owns its node and is no row, or the other way round")
      require(child.parent == parent.fiber, of: visit, else: "has the wrong parent")
      require(child.index == index, of: visit, else: "has the wrong index")
      require(
        hides || !child.pending.flags.contains(.leadsToParked)
          || parent.fiber.pending.flags.contains(.leadsToParked), of: visit,
        else: "has parked work that no path leads to")
      checkCells(cells, of: child)
      stack.append(visit)
    }

    private mutating func checkNotes(_ visit: Visit) {
      let fiber: Fiber = visit.fiber
      let (placement, flags): (Fiber.Placement, Fiber.Pending.Flags) = (
        fiber.placement, fiber.pending.flags
      )
      require(fiber.mark == .none, of: visit, else: "is still marked")
      require(!placement.contains(.unplaced), of: visit, else: "was never placed")
      require(
        placement.contains(.attached) == (fiber.hasHost && !visit.isDetached), of: visit,
        else: "is attached while hidden, or detached while shown")
      require(
        !placement.contains(.fillsRef) || (fiber.output ?? visit.node).ref != nil, of: visit,
        else: "fills a ref that it should not")
      require(
        !placement.contains(.hidden) || fiber.parent?.parent?.kind == .suspense || fiber.isDormant,
        of: visit,
        else: "is hidden, and is not the content of a Suspense or an Activity")
      require(
        !flags.contains(.parked) || flags.contains(.leadsToParked), of: visit,
        else: "has parked work that no path leads to")
      require(
        !flags.contains(.leadsToParked) || visit.isHidden, of: visit,
        else: "has parked work outside hidden content")
    }

    private mutating func checkCells(_ cells: [Cell], of fiber: Fiber) {
      var lanes: Lanes = []
      for cell in cells {
        census.require(cell.fiber == fiber, else: "a cell names another fiber than its own")
        census.require(cell.weak.serial != 0, else: "a mounted cell has been invalidated")
        census.require(!cell.isDraft, else: "a mounted cell is still a draft")
        census.require(!cell.hasOwnUpdates, else: "a set during a render outlived it")
        lanes.formUnion(checkQueue(of: cell))
        if cell.kind == .context, let provider = cell.subscription.provider {
          readers[provider.block, default: []].insert(cell.block)
        }
      }
      census.require(
        lanes == fiber.pending.lanes, else: "a fiber's lanes are not those of its updates")
    }

    /// - Returns: The lanes in which the cell must render.
    private mutating func checkQueue(of cell: Cell) -> Lanes {
      var lanes: Lanes = []
      cell.updates.each { update in
        guard update.form == .backlog else {
          lanes.insert(Lanes(update.lane))
          census.require(update.status == .pending, else: "an applied update is in no backlog")
          return
        }
        let backlog: Backlog = downcast(update, to: Backlog.self)
        lanes.formUnion(backlog.lanes)
        census.require(update === cell.updates.first, else: "a backlog is behind other updates")
        backlog.updates.each { held in
          census.require(
            held.status != .pending || backlog.lanes.has(held.lane),
            else: "a backlog lacks the lane of an update")
          census.require(
            held.status != .parked
              || (backlog.hasParked && cell.fiber.pending.flags.contains(.parked)),
            else: "an update is parked, and its component is not")
        }
      }
      return lanes
    }

    /// What can only be told once every fiber is known to be alive.
    private mutating func checkReadersAndSkips() {
      var withHosts: Set<BlockID> = []
      for fiber in fibers.reversed() {
        if fiber.kind == .provider { checkReaders(of: fiber) }
        census.require(
          fiber.placement.contains(.empty)
            || fiber.parent?.children.isSkipped(at: fiber.index) != true,
          else: "a skipped child is not known as empty")
        guard fiber.hasHost || withHosts.contains(fiber.block),
          !fiber.placement.contains(.hidden), let parent = fiber.parent
        else { continue }
        withHosts.insert(parent.block)
        census.require(
          !fiber.placement.contains(.empty) && !parent.children.isSkipped(at: fiber.index),
          else: "a child with hosts is known as empty")
      }
      census.require(readers.isEmpty, else: "a cell reads a provider that is gone")
    }

    private mutating func checkReaders(of provider: Fiber) {
      var expected: Set<BlockID> = readers.removeValue(forKey: provider.block) ?? []
      var (previous, upcoming): (Cell?, Cell?) = (nil, provider.firstCell)
      while let cell = upcoming, expected.remove(cell.block) != nil,
        cell.subscription.previous == previous
      {
        (previous, upcoming) = (cell, cell.subscription.next)
      }
      census.require(
        upcoming == nil && expected.isEmpty, else: "a provider's list is not that of its readers")
    }
  }
#endif
