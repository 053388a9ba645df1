#if UNPOOLED && !CHECK_INVARIANTS
  #error("UNPOOLED needs CHECK_INVARIANTS, whose ledger tells a weak handle if its record lives.")
#endif

/// One root's memory: fibers, hook cells, their values, outputs and child lists.
///
/// Blocks are cut from chunks, so addresses are stable, and are recycled through a free list for
/// each size. Copies of an arena share it. `trim()` frees the chunks with no block in use, and
/// `destroy()` the rest.
@safe @usableFromInline
struct Arena: BitwiseCopyable {
  /// In bytes. Blocks too large for a chunk are left out.
  struct Usage {
    /// Blocks on the free lists, which a trim has yet to look at.
    let loose: Int
    /// Free blocks that a trim has found to share their chunk with one in use.
    let sorted: Int
    let used: Int
  }

  /// Also the alignment of every block, which is the largest that Swift gives a type.
  @inlinable static var granule: Int { 16 }
  /// As large as `sortedLists` has bits for. Markup of a dozen hosts is over 256 bytes.
  @inlinable static var largestPooledSize: Int { 496 }
  private static var firstChunkSize: Int { 2_048 }
  private static var largestChunkSize: Int { 64 * 1_024 }
  /// List `n` has the free blocks of `n` granules. No block has none, which leaves list 0 for
  /// stamped records: while their chunk lasts, their memory is used for nothing else.
  private static var stampedList: Int { 0 }
  private static var listCount: Int { largestPooledSize / granule + 1 }
  /// The blocks that one call of `trim()` looks at. Indexing or freeing a chunk counts for many.
  private static var trimBudget: Int { 512 }
  private static var chunkCost: Int { 32 }

  #if UNPOOLED
    /// AddressSanitizer cannot see inside chunks, so its build gives every block an allocation of
    /// its own, which it poisons when that is freed.
    @inlinable static var isPooled: Bool { false }
  #else
    @inlinable static var isPooled: Bool { true }
  #endif

  /// The heads of the free lists follow this, in the first chunk.
  @unsafe @usableFromInline
  struct Header {
    var next: UnsafeMutableRawPointer?
    var remaining: Int = 0
    var nextSize: Int = Arena.firstChunkSize
    @usableFromInline var looseBytes: Int = 0
    var heldBytes: Int = Arena.firstChunkSize
    /// The chunks that are not in the index. All were made since one was last freed.
    var newest: UnsafeMutablePointer<ChunkHeader>?
    /// Made by the first trim, so that a root that needs none pays for none.
    var index: ChunkIndex?
    /// A bit for each list for which the index may have blocks.
    var sortedLists: UInt32 = 0
    var stampedSize: Int = 0
    var lastSerial: UInt64 = 0
    /// The chunk of a record with a lower serial may have been freed.
    var firstSafeSerial: UInt64 = 0
    #if CHECK_INVARIANTS
      var ledger: Ledger = Ledger()
    #endif
  }

  @usableFromInline let header: UnsafeMutablePointer<Header>
  #if CHECK_INVARIANTS
    private(set) var ledger: Ledger {
      _read { yield unsafe header.pointee.ledger }
      nonmutating _modify { yield unsafe &header.pointee.ledger }
    }
  #endif

  @inlinable
  var freeLists: UnsafeMutablePointer<UnsafeMutableRawPointer?> {
    unsafe UnsafeMutableRawPointer(header + 1).assumingMemoryBound(
      to: UnsafeMutableRawPointer?.self)
  }

  init() {
    let chunk: UnsafeMutablePointer<ChunkHeader> = unsafe Self.makeChunk(
      ChunkHeader(previous: nil, chunkSize: Self.firstChunkSize, firstSerial: 1))
    let memory: UnsafeMutableRawPointer = UnsafeMutableRawPointer(chunk)
    unsafe header = (memory + ChunkHeader.size).initializeMemory(
      as: Header.self, to: Header(newest: chunk))
    let lists: UnsafeMutablePointer<UnsafeMutableRawPointer?> = unsafe UnsafeMutableRawPointer(
      header + 1
    )
    .initializeMemory(as: UnsafeMutableRawPointer?.self, repeating: nil, count: Self.listCount)
    let used: Int = unsafe Self.rounded(UnsafeMutableRawPointer(lists + Self.listCount) - memory)
    unsafe header.pointee.next = memory + used
    unsafe header.pointee.remaining = Self.firstChunkSize - used
  }

  /// Call it once, when every block has been freed.
  func destroy() {
    #if CHECK_INVARIANTS
      precondition(ledger.blocks.isEmpty, "An arena was destroyed with blocks in use.")
    #endif
    // Moved out of the first chunk, which may be among those that the index frees.
    var last: Header = unsafe header.move()
    while let chunk = unsafe last.newest {
      unsafe last.newest = chunk.pointee.previous
      unsafe chunk.deallocate()
    }
  }

  @inlinable @inline(__always)
  func allocate(size: Int) -> UnsafeMutableRawPointer {
    unsafe take(size: size, list: Self.granules(for: size))
  }

  @inlinable @inline(__always)
  func free(_ block: UnsafeMutableRawPointer, size: Int) {
    unsafe give(block, size: size, list: Self.granules(for: size))
  }

  /// Memory that is never freed by itself, for the state of a part. It keeps its chunk.
  func reserve(size: Int) -> UnsafeMutableRawPointer { unsafe cut(size: Self.rounded(size)) }

  /// A record that weak handles can name. An arena holds stamped records of one type only.
  func makeStamped<Record: Stamped>(_ record: (_ serial: UInt64) -> Record) -> Handle<Record> {
    let block: UnsafeMutableRawPointer =
      unsafe take(size: MemoryLayout<Record>.size, list: Self.stampedList)
    // After the block is taken, as a new chunk notes the next serial as its first.
    unsafe header.pointee.lastSerial &+= 1
    return unsafe Handle(
      block.initializeMemory(as: Record.self, to: record(header.pointee.lastSerial)))
  }

  func freeStamped<Record: Stamped>(_ record: Handle<Record>) {
    record.value.serial = 0
    unsafe header.pointee.stampedSize = Self.rounded(MemoryLayout<Record>.size)
    unsafe give(record.address, size: MemoryLayout<Record>.size, list: Self.stampedList)
  }

  /// The record, unless it has been freed or its serial cleared.
  func resolve<Record>(_ weak: WeakHandle<Record>) -> Handle<Record>? {
    #if UNPOOLED
      guard ledger.blocks[weak.handle.block]?.isStamped == true else { return nil }
    #endif
    if _slowPath(unsafe weak.serial < header.pointee.firstSafeSerial) {
      guard holdsChunk(at: unsafe UInt(bitPattern: weak.handle.address), since: weak.serial) else {
        return nil
      }
    }
    return weak.handle.value.serial == weak.serial ? weak.handle : nil
  }

  /// A later chunk can have the address of a freed one, and any value where its serials were.
  @inline(never)
  private func holdsChunk(at address: UInt, since serial: UInt64) -> Bool {
    guard let chunk = unsafe header.pointee.index?.chunk(at: address) else { return false }
    return chunk.firstSerial <= serial
  }

  // MARK: Blocks

  @inlinable
  static func granules(for size: Int) -> Int { max(1, (size &+ granule &- 1) &>> 4) }
  @inlinable
  static func rounded(_ size: Int) -> Int { granules(for: size) &* granule }

  @inlinable @inline(__always)
  func take(size: Int, list: Int) -> UnsafeMutableRawPointer {
    let block: UnsafeMutableRawPointer
    if !Self.isPooled || size > Self.largestPooledSize {
      unsafe block = .allocate(byteCount: size, alignment: Self.granule)
    } else if let recycled = unsafe freeLists[list] {
      unsafe freeLists[list] = recycled.load(as: UnsafeMutableRawPointer?.self)
      unsafe header.pointee.looseBytes &-= Self.rounded(size)
      unsafe block = recycled
    } else {
      unsafe block = reuseOrCut(size: Self.rounded(size), list: list)
    }
    #if CHECK_INVARIANTS
      unsafe enter(block, size: size, list: list)
    #endif
    return unsafe block
  }

  #if CHECK_INVARIANTS
    @usableFromInline
    func enter(_ block: UnsafeMutableRawPointer, size: Int, list: Int) {
      ledger.add(unsafe BlockID(block), size: size, isStamped: list == Self.stampedList)
    }

    @usableFromInline
    func strikeOut(_ block: UnsafeMutableRawPointer, size: Int) {
      ledger.remove(unsafe BlockID(block), size: size)
    }
  #endif

  /// Overwrites the block's first word and leaves the rest as it is.
  @inlinable @inline(__always)
  func give(_ block: UnsafeMutableRawPointer, size: Int, list: Int) {
    #if CHECK_INVARIANTS
      unsafe strikeOut(block, size: size)
    #endif
    guard Self.isPooled, size <= Self.largestPooledSize else { return unsafe block.deallocate() }
    unsafe push(block, size: Self.rounded(size), list: list)
  }

  @inlinable @inline(__always)
  func push(_ block: UnsafeMutableRawPointer, size: Int, list: Int) {
    unsafe block.storeBytes(of: freeLists[list], as: UnsafeMutableRawPointer?.self)
    unsafe freeLists[list] = block
    unsafe header.pointee.looseBytes &+= size
  }

  @usableFromInline @inline(never)
  func reuseOrCut(size: Int, list: Int) -> UnsafeMutableRawPointer {
    guard _slowPath(unsafe header.pointee.sortedLists &>> list & 1 == 1) else {
      return unsafe cut(size: size)
    }
    return unsafe reuseSorted(size: size, list: list) ?? cut(size: size)
  }

  /// Fills an empty free list from that of a chunk, and takes its first block.
  @inline(never)
  private func reuseSorted(size: Int, list: Int) -> UnsafeMutableRawPointer? {
    guard let freeList = unsafe header.pointee.index?.takeFreeList(for: list),
      let block = unsafe freeList.first
    else {
      unsafe header.pointee.sortedLists &= ~(1 << list)
      return nil
    }
    unsafe freeLists[list] = block.load(as: UnsafeMutableRawPointer?.self)
    unsafe header.pointee.looseBytes += freeList.bytes - size
    return unsafe block
  }

  private func cut(size: Int) -> UnsafeMutableRawPointer {
    if unsafe header.pointee.remaining < size { addChunk(withRoomFor: size) }
    let block: UnsafeMutableRawPointer = unsafe header.pointee.next!
    unsafe header.pointee.next = block + size
    unsafe header.pointee.remaining &-= size
    return unsafe block
  }

  // MARK: Chunks

  private static func makeChunk(_ start: ChunkHeader) -> UnsafeMutablePointer<ChunkHeader> {
    unsafe UnsafeMutableRawPointer.allocate(byteCount: start.chunkSize, alignment: granule)
      .initializeMemory(as: ChunkHeader.self, to: start)
  }

  @inline(never)
  private func addChunk(withRoomFor wanted: Int) {
    // The end of the old chunk becomes a free block, or its blocks would never add up to all of it.
    let rest: Int = unsafe header.pointee.remaining
    if rest > 0, rest <= Self.largestPooledSize {
      unsafe push(header.pointee.next!, size: rest, list: Self.granules(for: rest))
    }
    let size: Int = unsafe max(header.pointee.nextSize, ChunkHeader.size + wanted)
    let chunk: UnsafeMutablePointer<ChunkHeader> = unsafe Self.makeChunk(
      ChunkHeader(
        previous: header.pointee.newest, chunkSize: size,
        firstSerial: header.pointee.lastSerial + 1))
    unsafe header.pointee.newest = chunk
    unsafe header.pointee.next = UnsafeMutableRawPointer(chunk) + ChunkHeader.size
    unsafe header.pointee.remaining = size - ChunkHeader.size
    unsafe header.pointee.nextSize = min(2 * size, Self.largestChunkSize)
    unsafe header.pointee.heldBytes += size
  }

  var heldBytes: Int { unsafe header.pointee.heldBytes }

  var usage: Usage {
    let loose: Int = unsafe header.pointee.looseBytes
    let sorted: Int = unsafe header.pointee.index?.sortedBytes ?? 0
    return Usage(
      loose: loose, sorted: sorted,
      used: unsafe heldBytes - loose - sorted - header.pointee.remaining)
  }

  /// Sorts some loose blocks into their chunks' free lists, and frees each chunk that is then wholly free.
  ///
  /// A call takes some tens of microseconds, and the arena may be used between calls. Calls take
  /// time in proportion to the loose blocks, of which they leave none in the end.
  func trim() {
    let index: ChunkIndex = unsafe header.pointee.index ?? ChunkIndex(listCount: Self.listCount)
    unsafe header.pointee.index = index
    var budget: Int = Self.trimBudget
    while budget > 0, let chunk = unsafe header.pointee.newest {
      unsafe header.pointee.newest = chunk.pointee.previous
      unsafe index.add(chunk)
      budget -= Self.chunkCost
    }
    for list in 0..<Self.listCount {
      while budget > 0, let first = unsafe freeLists[list] {
        budget -= unsafe sortRun(from: first, list: list, limit: budget, in: index)
      }
    }
  }

  /// Gives the first block of a free list to its chunk, and those after it that lie there too.
  ///
  /// - Returns: What that took of the budget.
  private func sortRun(
    from first: UnsafeMutableRawPointer, list: Int, limit: Int, in index: ChunkIndex
  ) -> Int {
    guard let chunk = index.chunk(at: UInt(bitPattern: first)) else {
      preconditionFailure("A free block lies in no chunk of its arena.")
    }
    var (last, count): (UnsafeMutableRawPointer, Int) = unsafe (first, 1)
    while count < limit, let next = unsafe last.load(as: UnsafeMutableRawPointer?.self),
      chunk.addresses.contains(UInt(bitPattern: next))
    {
      unsafe last = next
      count += 1
    }
    let size: Int =
      list == Self.stampedList ? unsafe header.pointee.stampedSize : list * Self.granule
    unsafe freeLists[list] = last.load(as: UnsafeMutableRawPointer?.self)
    unsafe header.pointee.looseBytes -= count * size
    unsafe header.pointee.sortedLists |= 1 << list
    guard
      unsafe index.addFreeBlocks(
        from: first, through: last, bytes: count * size, in: chunk, list: list)
    else { return count }
    unsafe header.pointee.heldBytes -= chunk.addresses.count
    unsafe header.pointee.firstSafeSerial = header.pointee.lastSerial + 1
    return count + Self.chunkCost
  }
}
