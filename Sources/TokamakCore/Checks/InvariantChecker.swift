#if CHECK_INVARIANTS
  /// Checks a whole root between renders: after each commit, and after each render that is dropped.
  struct InvariantChecker {
    /// A root of more blocks is checked once for each this many, which keeps long tests linear.
    private static var blocksPerCheck: Int { 4_000 }

    var onFindings: ([String]) -> Void = {
      fatalError("The engine broke its invariants:\n  \($0.joined(separator: "\n  "))")
    }
    private var chancesMissed: Int = 0

    mutating func check(
      pass: borrowing RenderPass, queue: borrowing UpdateQueue, cursor: HookCursor
    ) {
      let tree: FiberStore = cursor.tree
      chancesMissed += 1
      guard chancesMissed > tree.arena.ledger.blocks.count / Self.blocksPerCheck else { return }
      chancesMissed = 0

      var census: Census = Census(of: tree)
      census.require(pass.isEmpty, else: "a render that has ended left something in its pass")
      let components: [Fiber] = TreeCheck.run(from: pass.top, census: &census)
      // The other parts follow their references into the tree.
      if census.findings.isEmpty {
        queue.audit(&census, components: components)
        pass.audit(&census)
        tree.audit(&census)
        census.findLeaks()
      }
      if !census.findings.isEmpty { onFindings(census.findings) }
    }
  }
#endif
