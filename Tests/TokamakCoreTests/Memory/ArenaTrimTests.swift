// The build for AddressSanitizer keeps no blocks in chunks.
#if !UNPOOLED
  import Testing
  import TokamakTestSupport

  @testable import TokamakCore

  struct ArenaTrimTests {
    struct Record: Stamped {
      var link: UInt64 = 0
      var serial: UInt64
    }

    private let chunk = 64 << 10
    private let arena = Arena()

    @Test func stateThatIsLargerThanTheNextChunkGetsOneThatHoldsIt() {
      let before = arena.heldBytes
      _ = arena.reserve(size: 5_008)
      #expect(arena.heldBytes - before > 5_008 && arena.usage.used >= 5_008)
      arena.destroy()
    }

    /// - Returns: The number of steps.
    @discardableResult
    private func trim() -> Int {
      var steps = 0
      while arena.usage.loose > 0 {
        arena.trim()
        steps += 1
      }
      return steps
    }

    /// Blocks of 16 to 256 bytes, each of which holds its own number.
    private func makeLists(_ count: Int) -> [PackedList<UInt32>] {
      (0..<count).map { makeList(UInt32($0)) }
    }

    private func makeList(_ number: UInt32) -> PackedList<UInt32> {
      let list = PackedList<UInt32>(count: 1 + Int(number * 7 % 63), in: arena)
      for index in 0..<list.count { list[index] = number }
      return list
    }

    private func makeRecords(_ count: Int) -> [Handle<Record>] {
      (0..<count).map { _ in arena.makeStamped { Record(serial: $0) } }
    }

    @Test(arguments: [false, true])
    func freeChunksGoInBoundedSteps(isShuffled: Bool) {
      var random = SeededGenerator(seed: 1)
      let lists = makeLists(20_000)
      #expect(arena.heldBytes > 30 * chunk)
      for list in isShuffled ? lists.shuffled(using: &random) : lists { list.free(in: arena) }
      #expect((40...50).contains(trim()))
      #expect(arena.heldBytes < 2 * chunk)
      arena.destroy()
    }

    @Test func aSurvivorKeepsOnlyItsChunk() {
      let lists = makeLists(20_000)
      let survivors = [3_000, 9_000, 15_000]
      for index in lists.indices where !survivors.contains(index) { lists[index].free(in: arena) }
      trim()
      #expect(arena.heldBytes / chunk == survivors.count + 1)
      #expect(survivors.map { Int(lists[$0][0]) } == survivors)

      for index in survivors { lists[index].free(in: arena) }
      #expect(trim() == 1)
      #expect(arena.heldBytes / chunk == 1)
      arena.destroy()
    }

    @Test func blocksInChunkFreeListsAreUsedBeforeNewChunks() {
      var lists = makeLists(20_000)
      let held = arena.heldBytes
      let dropped = lists.indices.filter { $0 % 100 != 0 }
      for index in dropped { lists[index].free(in: arena) }
      trim()
      for index in dropped { lists[index] = makeList(UInt32(index)) }
      #expect(arena.heldBytes <= held)
      for list in lists { list.free(in: arena) }
      arena.destroy()
    }

    @Test func reservedMemoryStays() {
      var lists = makeLists(2_000)
      let reserved = arena.reserve(size: 1_000).initializeMemory(as: Int.self, to: 7)
      lists += makeLists(2_000)
      for list in lists { list.free(in: arena) }
      trim()
      #expect(arena.heldBytes / chunk >= 2)
      #expect(reserved.pointee == 7)
      arena.destroy()
    }

    @Test func everyLiveRecordResolvesAfterOtherChunksHaveGone() {
      let (records, lists) = (makeRecords(20_000), makeLists(2_000))
      for list in lists { list.free(in: arena) }
      trim()
      #expect(records.allSatisfy { arena.resolve(WeakHandle($0)) == $0 })
      for record in records { arena.freeStamped(record) }
      arena.destroy()
    }

    @Test func aWeakHandleIsNotFooledByWhatReusesItsAddress() {
      let records = makeRecords(40_000)
      let weak = records.map(WeakHandle.init)
      let survivor = 20_000
      for index in records.indices where index != survivor { arena.freeStamped(records[index]) }
      trim()
      func resolved() -> [Int] { weak.indices.filter { arena.resolve(weak[$0]) != nil } }
      #expect(resolved() == [survivor])

      // Where the allocator hands a chunk out again, each old serial is put back in its place.
      let serials = Dictionary(uniqueKeysWithValues: weak.map { ($0.handle.address, $0.serial) })
      let forgeries = records.map { _ in Handle(Record(serial: 0), in: arena) }
      for forgery in forgeries { forgery.value.serial = serials[forgery.address] ?? 0 }
      #expect(resolved() == [survivor])
      trim()
      arena.trim()
      #expect(resolved() == [survivor])

      for forgery in forgeries { forgery.destroy(in: arena) }
      arena.freeStamped(records[survivor])
      #expect(resolved().isEmpty)
      arena.destroy()
    }

    @Test(arguments: UInt64(1)...4)
    func theArenaCanBeUsedBetweenSteps(seed: UInt64) {
      var random = SeededGenerator(seed: seed)
      var live: [(list: PackedList<UInt32>, record: Handle<Record>)] = []
      var stale: [WeakHandle<Record>] = []
      var faults = 0
      func drop(_ range: Range<Int>) {
        for (list, record) in live[range] {
          let weak = WeakHandle(record)
          list.forEachFromLast { if $0 != UInt32(weak.serial) { faults += 1 } }
          if arena.resolve(weak) != record { faults += 1 }
          if random.oneIn(50) { stale.append(weak) }
          list.free(in: arena)
          arena.freeStamped(record)
        }
        live.removeSubrange(range)
      }
      for _ in 0..<30 {
        live += makeRecords(random.number(below: 2_000)).map {
          (makeList(UInt32($0.value.serial)), $0)
        }
        let start = random.number(below: live.count / 8 + 1)
        drop(start..<live.count - random.number(below: live.count / 8 + 1))
        for _ in 0..<random.number(below: 16) { arena.trim() }
        faults += stale.count { arena.resolve($0) != nil }
      }
      drop(live.indices)
      trim()
      #expect(faults == 0)
      #expect(arena.heldBytes < 3 * chunk)
      arena.destroy()
    }
  }
#endif
