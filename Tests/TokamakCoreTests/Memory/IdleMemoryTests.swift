// The build for AddressSanitizer keeps no blocks in chunks.
#if !UNPOOLED
  import Testing
  import TokamakTestSupport

  @testable import TokamakCore

  /// Rows with large states, so that few of them fill megabytes.
  private final class Table {
    private typealias Ballast = (SIMD8<Int>, SIMD8<Int>, SIMD8<Int>, SIMD8<Int>)

    let scheduler = ManualScheduler()
    let root: Root<NullRenderer>
    private(set) var states: [State<Int>] = []
    private var rows: [AnyNode] = []

    /// With no time slice, a turn does one step of a trim.
    init(timeSlice: Duration = .milliseconds(1)) {
      root = Root(renderer: NullRenderer(), scheduler: scheduler, timeSlice: timeSlice)
    }

    var arena: Arena { root.gate.cursor.arena }
    var megabytes: Int { arena.heldBytes >> 20 }

    /// 400 rows take a little over a megabyte.
    func fill(megabytes: Int) throws {
      states = []
      rows = (0..<400 * megabytes).map { index in
        component { [unowned self] hooks in
          let state = hooks.state(0)
          if index == states.count { states.append(state) }
          for _ in 0..<8 { _ = hooks.state(Ballast(.zero, .zero, .zero, .zero)) }
          return Holder<Int>.node(state.value)
        }.key(index)
      }
      try keep { _ in true }
    }

    func keep(_ isKept: (Int) -> Bool) throws {
      root.render(Fragment.node(rows.indices.filter(isKept).map { rows[$0] }))
      try root.flush()
    }

    func clear() throws { try keep { _ in false } }

    /// - Returns: The megabytes that the idle root holds afterwards.
    func cycle(megabytes size: Int) throws -> Int {
      try fill(megabytes: size)
      scheduler.runAll()
      try clear()
      scheduler.runAll()
      return megabytes
    }
  }

  struct IdleMemoryTests {
    @Test func memoryGoesBackInTurnsAndUpdatesGoFirst() throws {
      let table = Table(timeSlice: .zero)
      try table.fill(megabytes: 5)
      try table.keep { $0 == 1_000 }
      for _ in 0..<40 { table.scheduler.runNext() }
      let held = table.arena.heldBytes
      #expect(table.megabytes == 5)

      table.states[1_000].set(1)
      table.scheduler.runNext()
      #expect(table.root.renderer.counts.updated == 1)
      #expect(table.arena.heldBytes == held)
      table.scheduler.runAll()
      #expect(table.megabytes == 0)
    }

    @Test func lateSetsDoNothingWhenTheirChunksAreGone() throws {
      let table = Table()
      #expect(try table.cycle(megabytes: 5) == 0)
      let stale = table.states
      let renders = table.root.renderCount
      for state in stale { state.set(1) }
      table.scheduler.runAll()
      #expect(table.root.renderCount == renders)

      try table.fill(megabytes: 5)
      for state in stale { state.set(2) }
      table.states[7].set(3)
      table.scheduler.runAll()
      #expect(table.root.renderer.counts.updated == 1)
    }

    @Test func aLittleSpareMemoryIsKept() throws {
      #expect(try Table().cycle(megabytes: 3) == 3)
    }

    @Test func aRootThatKeepsFillingKeepsItsMemoryForAWhile() throws {
      let table = Table()
      #expect(try (0..<3).map { _ in try table.cycle(megabytes: 5) } == [0, 5, 5])
      table.scheduler.advance(by: .seconds(10))
      try table.clear()
      table.scheduler.runAll()
      #expect(table.megabytes == 0)
    }

    @Test func aLotOfSpareMemoryNeverStays() throws {
      let table = Table()
      #expect(try [5, 31].map(table.cycle) == [0, 0])
    }

    @Test func chunksGoWhenTheFewRowsThatKeptThemDo() throws {
      let table = Table()
      try table.fill(megabytes: 5)
      try table.keep { $0 % 20 == 0 }
      table.scheduler.runAll()
      #expect(table.megabytes == 5)

      // An update among them is no cause for another trim.
      table.states[0].set(1)
      table.scheduler.runNext()
      #expect(!table.scheduler.runNext())

      try table.clear()
      table.scheduler.runAll()
      #expect(table.megabytes == 0)
    }

    @Test func hostIDsAreUsedAgainAfterATrim() throws {
      let table = Table()
      _ = try table.cycle(megabytes: 5)
      try table.fill(megabytes: 1)
      var highest = 0
      table.root.gate.top.fiber.walk { fiber in
        if fiber.hasHost { highest = max(highest, fiber.host.index) }
        return true
      }
      #expect(highest == 400)
    }
  }
#endif
