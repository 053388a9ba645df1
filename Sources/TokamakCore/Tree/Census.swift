#if CHECK_INVARIANTS
  /// Counts a root's blocks and host ids. Each that is in use must be claimed by exactly one owner.
  ///
  /// Nothing is read before it is claimed, so a broken tree gives findings and not a crash.
  struct Census {
    private(set) var findings: [String] = []
    private var unclaimed: [BlockID: (size: Int, isStamped: Bool)]
    private var isHostClaimed: [Bool]

    init(of tree: FiberStore) {
      unclaimed = tree.arena.ledger.blocks
      isHostClaimed = [true] + Array(repeating: false, count: tree.hostIDCount)
    }

    @discardableResult
    mutating func require(_ holds: Bool, else finding: @autoclosure () -> String) -> Bool {
      if !holds { findings.append(finding()) }
      return holds
    }

    /// - Returns: Whether the block may be read.
    @discardableResult
    mutating func claim(_ block: BlockID, as role: StaticString) -> Bool {
      require(unclaimed.removeValue(forKey: block) != nil, else: "\(role) is freed or owned twice")
    }

    @discardableResult
    mutating func claim(output: NodeView, as role: StaticString) -> Bool {
      claim(output.block, as: role)
    }

    mutating func claim(_ host: HostID) {
      let isFree: Bool = host.index < isHostClaimed.count && !isHostClaimed[host.index]
      guard require(isFree, else: "the host id \(host.index) is not unique") else { return }
      isHostClaimed[host.index] = true
    }

    /// - Returns: The cells that may be read.
    @discardableResult
    mutating func claimCells(from first: Cell?) -> [Cell] {
      var cells: [Cell] = []
      var upcoming: Cell? = first
      while let cell = upcoming, claim(cell.block, as: "a cell"),
        claim(cell.value.block, as: "the value of a cell")
      {
        cells.append(cell)
        upcoming = cell.next
      }
      return cells
    }

    /// Claims a fiber and all that it owns but its children.
    ///
    /// - Returns: Its cells, or nil if the fiber, its list or its output may not be read.
    mutating func claim(_ fiber: Fiber) -> [Cell]? {
      guard claim(fiber.block, as: "a fiber"),
        fiber.childCount <= 1 || claim(fiber.children.block, as: "a child list")
      else { return nil }
      if let ids = fiber.hostList {
        guard claim(ids.block, as: "a list of hosts") else { return nil }
        ids.forEachFromLast { claim($0) }
      } else if fiber.hasHost {
        claim(fiber.host)
      }
      guard fiber.kind.renders else { return [] }
      if let output = fiber.output, !claim(output: output, as: "an output") { return nil }
      if let node = fiber.rowNode, !claim(output: node, as: "the node of a row") { return nil }
      return claimCells(from: fiber.firstCell)
    }

    /// Claims a subtree that no commit has seen, and that may be half built.
    mutating func claimSubtree(_ top: Fiber) {
      var stack: [Fiber] = [top]
      while let fiber = stack.popLast() {
        if claim(fiber) != nil { stack += (0..<fiber.childCount).compactMap { fiber.children[$0] } }
      }
    }

    /// Call it when every owner has made its claims.
    mutating func findLeaks() {
      // What is below a broken fiber has gone unclaimed, which needs no report of its own.
      guard findings.isEmpty else { return }
      let sizes: [Int] = unclaimed.values.map(\.size).sorted()
      require(sizes.isEmpty, else: "blocks of \(sizes.prefix(8)) bytes are leaked")
      require(!isHostClaimed.contains(false), else: "a host id is leaked")
    }
  }
#endif
