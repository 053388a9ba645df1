#if UNPOOLED && !CHECK_INVARIANTS
  #error("UNPOOLED needs CHECK_INVARIANTS, whose ledger tells a weak handle if its record lives.")
#endif

/// One root's memory: fibers, hook cells, their values, outputs and child lists.
///
/// Blocks are cut from chunks, so addresses are stable, and are recycled through a free list for
/// each size. Copies of an arena share it. The chunks go back to the system in `destroy()`.
@safe @usableFromInline
struct Arena: BitwiseCopyable {
  /// Also the alignment of every block, which is the largest that Swift gives a type.
  private static var granule: Int { 16 }
  private static var largestPooledSize: Int { 256 }
  private static var firstChunkSize: Int { 2_048 }
  private static var largestChunkSize: Int { 64 * 1_024 }
  /// List `n` has the free blocks of `n` granules. No block has none, which leaves list 0 for
  /// stamped records: their memory is never used for anything else.
  private static var stampedList: Int { 0 }
  private static var listCount: Int { largestPooledSize / granule + 1 }

  #if UNPOOLED
    /// AddressSanitizer cannot see inside chunks, so its build gives every block an allocation of
    /// its own, which it poisons when that is freed.
    private static var isPooled: Bool { false }
  #else
    private static var isPooled: Bool { true }
  #endif

  /// The heads of the free lists follow this, at the start of the first chunk.
  @unsafe struct Header {
    var next: UnsafeMutableRawPointer?
    var remaining: Int = 0
    var nextSize: Int = Arena.firstChunkSize
    /// Each later chunk begins with the address of the one before.
    var newest: UnsafeMutableRawPointer?
    var lastSerial: UInt64 = 0
    #if CHECK_INVARIANTS
      var ledger: Ledger = Ledger()
    #endif
  }

  private let header: UnsafeMutablePointer<Header>
  #if CHECK_INVARIANTS
    private(set) var ledger: Ledger {
      _read { yield unsafe header.pointee.ledger }
      nonmutating _modify { yield unsafe &header.pointee.ledger }
    }
  #endif

  private var freeLists: UnsafeMutablePointer<UnsafeMutableRawPointer?> {
    unsafe UnsafeMutableRawPointer(header + 1).assumingMemoryBound(
      to: UnsafeMutableRawPointer?.self)
  }

  init() {
    let memory: UnsafeMutableRawPointer = .allocate(
      byteCount: Self.firstChunkSize, alignment: Self.granule)
    unsafe header = memory.initializeMemory(as: Header.self, to: Header())
    let lists: UnsafeMutablePointer<UnsafeMutableRawPointer?> = unsafe UnsafeMutableRawPointer(
      header + 1
    )
    .initializeMemory(as: UnsafeMutableRawPointer?.self, repeating: nil, count: Self.listCount)
    let used: Int =
      unsafe Self.granules(for: UnsafeMutableRawPointer(lists + Self.listCount) - memory)
      * Self.granule
    unsafe header.pointee.next = memory + used
    unsafe header.pointee.remaining = Self.firstChunkSize - used
  }

  /// Call it once, when every block has been freed.
  func destroy() {
    #if CHECK_INVARIANTS
      precondition(ledger.blocks.isEmpty, "An arena was destroyed with blocks in use.")
    #endif
    while let chunk = unsafe header.pointee.newest {
      unsafe header.pointee.newest = chunk.load(as: UnsafeMutableRawPointer?.self)
      unsafe chunk.deallocate()
    }
    unsafe header.deinitialize(count: 1).deallocate()
  }

  @usableFromInline
  func allocate(size: Int) -> UnsafeMutableRawPointer {
    unsafe take(size: size, list: Self.granules(for: size))
  }

  func free(_ block: UnsafeMutableRawPointer, size: Int) {
    unsafe give(block, size: size, list: Self.granules(for: size))
  }

  /// Memory that is never freed by itself, for the state of a part.
  func reserve(size: Int) -> UnsafeMutableRawPointer {
    unsafe cut(size: Self.granules(for: size) &* Self.granule)
  }

  /// A record that weak handles can name. An arena holds stamped records of one type only.
  func makeStamped<Record: Stamped>(_ record: (_ serial: UInt64) -> Record) -> Handle<Record> {
    unsafe header.pointee.lastSerial &+= 1
    let block: UnsafeMutableRawPointer =
      unsafe take(size: MemoryLayout<Record>.size, list: Self.stampedList)
    return unsafe Handle(
      block.initializeMemory(as: Record.self, to: record(header.pointee.lastSerial)))
  }

  func freeStamped<Record: Stamped>(_ record: Handle<Record>) {
    record.value.serial = 0
    unsafe give(record.address, size: MemoryLayout<Record>.size, list: Self.stampedList)
  }

  /// The record, unless it has been freed or its serial cleared.
  func resolve<Record>(_ weak: WeakHandle<Record>) -> Handle<Record>? {
    #if UNPOOLED
      guard ledger.blocks[weak.handle.block]?.isStamped == true else { return nil }
    #endif
    return weak.handle.value.serial == weak.serial ? weak.handle : nil
  }

  private static func granules(for size: Int) -> Int { max(1, (size &+ granule &- 1) &>> 4) }

  private func take(size: Int, list: Int) -> UnsafeMutableRawPointer {
    let block: UnsafeMutableRawPointer
    if !Self.isPooled || size > Self.largestPooledSize {
      unsafe block = .allocate(byteCount: size, alignment: Self.granule)
    } else if let recycled = unsafe freeLists[list] {
      unsafe freeLists[list] = recycled.load(as: UnsafeMutableRawPointer?.self)
      unsafe block = recycled
    } else {
      unsafe block = cut(size: Self.granules(for: size) &* Self.granule)
    }
    #if CHECK_INVARIANTS
      ledger.add(unsafe BlockID(block), size: size, isStamped: list == Self.stampedList)
    #endif
    return unsafe block
  }

  /// Overwrites the block's first word and leaves the rest as it is.
  private func give(_ block: UnsafeMutableRawPointer, size: Int, list: Int) {
    #if CHECK_INVARIANTS
      ledger.remove(unsafe BlockID(block), size: size)
    #endif
    guard Self.isPooled, size <= Self.largestPooledSize else { return unsafe block.deallocate() }
    unsafe block.storeBytes(of: freeLists[list], as: UnsafeMutableRawPointer?.self)
    unsafe freeLists[list] = block
  }

  @inline(never)
  private func cut(size: Int) -> UnsafeMutableRawPointer {
    if unsafe header.pointee.remaining < size {
      let chunkSize: Int = unsafe header.pointee.nextSize
      let chunk: UnsafeMutableRawPointer = .allocate(byteCount: chunkSize, alignment: Self.granule)
      unsafe chunk.storeBytes(of: header.pointee.newest, as: UnsafeMutableRawPointer?.self)
      unsafe header.pointee.newest = chunk
      unsafe header.pointee.next = chunk + Self.granule
      unsafe header.pointee.remaining = chunkSize - Self.granule
      unsafe header.pointee.nextSize = min(2 * chunkSize, Self.largestChunkSize)
    }
    let block: UnsafeMutableRawPointer = unsafe header.pointee.next!
    unsafe header.pointee.next = block + size
    unsafe header.pointee.remaining -= size
    return unsafe block
  }
}
