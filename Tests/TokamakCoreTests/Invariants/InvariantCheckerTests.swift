#if CHECK_INVARIANTS
  import Testing
  import TokamakTestSupport

  @testable import TokamakCore

  /// Each test damages a tree as a faulty engine would, and expects the next check to say so.
  struct InvariantCheckerTests {
    let fixture = Fixture()
    let ticker = StateProbe(0)
    let findings = Recorder<String>()
    let theme = Context(default: 0)

    /// Mounts `[ticker, box [a, provider [reader]], 40 leaves]`.
    init() throws {
      fixture.root.onBrokenInvariants { [findings] in $0.forEach(findings.add) }
      let reader = component { [theme] hooks in
        _ = hooks.state(0)
        return Leaf.node("\(hooks.context(theme))")
      }
      let slow = ticker.node { [scheduler = fixture.scheduler] tick in
        scheduler.advance(by: .milliseconds(1))
        return Fragment.node([
          component { _ in Leaf.node("\(tick)") }, component { _ in Null.node() },
        ])
      }
      try fixture.render(
        Fragment.node([
          slow, Box.node("box", [Leaf.node("a"), theme.provider(1, reader)]),
          Fragment.node((0..<40).map { Leaf.node("\($0)") }),
        ]))
      try fixture.runTurns()
    }

    var tree: FiberStore { fixture.root.gate.cursor.tree }
    var leaf: Fiber { fiber(at: 0, 1, 0) }
    var provider: Fiber { fiber(at: 0, 1, 1) }
    var reader: Fiber { fiber(at: 0, 1, 1, 0) }

    private func fiber(at path: Int...) -> Fiber {
      path.reduce(fixture.root.gate.top.fiber) { $0.children[$1]! }
    }

    /// Commits an update elsewhere in the tree while the damage lasts, and another after its
    /// repair.
    private func expectFinding(
      _ text: String, sourceLocation: SourceLocation = #_sourceLocation, damage: () -> () -> Void
    ) throws {
      let repair = damage()
      ticker.state.set { $0 + 1 }
      try fixture.flush()
      let found = findings.drain()
      #expect(found.contains { $0.contains(text) }, "\(found)", sourceLocation: sourceLocation)
      repair()
      ticker.state.set { $0 + 1 }
      try fixture.flush()
      #expect(findings.drain() == [], sourceLocation: sourceLocation)
    }

    @Test func aWrongIndex() throws {
      try expectFinding("wrong index") {
        leaf.record.fields.index = 1
        return { leaf.record.fields.index = 0 }
      }
    }

    @Test func aLaneWithNoUpdate() throws {
      try expectFinding("lanes are not those of its updates") {
        reader.pending.lanes = Lanes(.idle)
        return { reader.pending.lanes = [] }
      }
    }

    @Test func anUpdateThatNoLaneLists() throws {
      try expectFinding("listed for idle") {
        let update = Update(form: .signal)
        update.lane = .idle
        reader.firstCell!.updates.append(update)
        reader.pending.lanes = Lanes(.idle)
        return {
          reader.firstCell!.updates.releaseAll()
          reader.pending.lanes = []
        }
      }
    }

    @Test func nodesThatNoOutputKeepsAlive() throws {
      try expectFinding("borrows nodes") {
        let nodes = provider.nodes
        tree.repoint(provider, to: leaf.node)
        return { tree.repoint(provider, to: nodes) }
      }
    }

    @Test func aHostIDInUseTwice() throws {
      try expectFinding("is not unique") {
        let own = leaf.host
        leaf.record.fields.hosts.number = leaf.parent!.host.rawValue
        return { leaf.record.fields.hosts.number = own.rawValue }
      }
    }

    @Test func aLeakedHostID() throws {
      try expectFinding("host id is leaked") {
        let stray = tree.makeRoot(for: leaf.node)
        let id = tree.assignHost(leaf.node, to: stray, isAttached: false)
        tree.release(stray)
        return {
          var ids = Buffer<HostID>()
          ids.append(id)
          tree.giveBack(ids)
        }
      }
    }

    @Test func aLeakedFiber() throws {
      try expectFinding("[64] bytes are leaked") {
        let stray = tree.makeRoot(for: reader.node)
        return { tree.release(stray) }
      }
    }

    @Test func aFreedFiberInASlot() throws {
      try expectFinding("a fiber is freed or owned twice") {
        let (box, own) = (fiber(at: 0, 1), leaf)
        // Several, so that the render which follows does not take the first one's memory.
        let strays = (0..<8).map { _ in tree.makeRoot(for: reader.node) }
        for stray in strays { tree.release(stray) }
        box.children[0] = strays[0]
        return { box.children[0] = own }
      }
    }

    @Test func aCellOfTwoComponents() throws {
      try expectFinding("a cell is freed or owned twice") {
        let last = reader.firstCell!.next!
        last.next = fiber(at: 0, 0).firstCell
        return { last.next = nil }
      }
    }

    @Test func aReaderThatItsProviderForgot() throws {
      try expectFinding("provider's list") {
        let first = provider.firstCell
        tree.setFirstCell(nil, of: provider)
        return { tree.setFirstCell(first, of: provider) }
      }
    }

    @Test func aHostThatASearchWouldPassOver() throws {
      try expectFinding("known as empty") {
        fiber(at: 0, 2).children.setSkipped(true, at: 35)
        return { fiber(at: 0, 2).children.setSkipped(false, at: 35) }
      }
    }

    @Test func aDroppedRenderIsCheckedBeforeAnythingCommits() throws {
      withLane(.transition) { ticker.state.set(1) }
      try fixture.runTurn()
      leaf.placement.insert(.unplaced)
      var atCommit: [String] = []
      fixture.renderer.onCommit = { [findings] _ in atCommit += findings.drain() }
      ticker.state.set(2)
      try fixture.runTurn()
      leaf.placement.remove(.unplaced)
      #expect(atCommit == ["a fiber of Leaf was never placed"])
    }
  }
#endif
