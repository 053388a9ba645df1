/// One root's memory: fibers, hook cells, their values, outputs and child lists.
///
/// Blocks are cut from chunks, so addresses are stable, and are recycled through a free list for
/// each size. Fibers and cells have lists of their own, so a stale reference to one always reads
/// a fiber or a cell. The chunks go back to the system in `destroy()`.
@usableFromInline
struct Arena {
  /// Also the alignment of every block, which is the largest that Swift gives a type.
  private static var granule: Int { 16 }
  #if UNPOOLED
    /// AddressSanitizer cannot see inside chunks, so its build gives each value, output and child
    /// list an allocation of its own.
    private static var largestPooledSize: Int { 0 }
  #else
    private static var largestPooledSize: Int { 256 }
  #endif
  private static var firstChunkSize: Int { 1_024 }
  private static var largestChunkSize: Int { 64 * 1_024 }

  enum Pool: Int {
    case fibers = 17
    case cells
  }

  private struct Chunks {
    var next: UnsafeMutableRawPointer?
    var remaining: Int = 0
    var nextSize: Int = Arena.firstChunkSize
    /// Each chunk begins with the address of the one before.
    var newest: UnsafeMutableRawPointer?
  }

  private let chunks: UnsafeMutablePointer<Chunks> = .allocate(capacity: 1)
  private let freeLists: UnsafeMutablePointer<UnsafeMutableRawPointer?>

  init() {
    chunks.initialize(to: Chunks())
    freeLists = .allocate(capacity: Pool.cells.rawValue + 1)
    freeLists.initialize(repeating: nil, count: Pool.cells.rawValue + 1)
  }

  func destroy() {
    while let chunk = chunks.pointee.newest {
      chunks.pointee.newest = chunk.load(as: UnsafeMutableRawPointer?.self)
      chunk.deallocate()
    }
    chunks.deallocate()
    freeLists.deallocate()
  }

  @usableFromInline @inline(__always)
  func allocate(size: Int) -> UnsafeMutableRawPointer {
    guard size <= Self.largestPooledSize else {
      return .allocate(byteCount: size, alignment: Self.granule)
    }
    let granules: Int = Self.granules(for: size)
    return take(list: granules, size: granules &* Self.granule)
  }

  @inline(__always)
  func free(_ block: UnsafeMutableRawPointer, size: Int) {
    guard size <= Self.largestPooledSize else { return block.deallocate() }
    give(block, list: Self.granules(for: size))
  }

  @inline(__always)
  func allocate<Record>(_ record: Record, in pool: Pool) -> UnsafeMutablePointer<Record> {
    let size: Int = Self.granules(for: MemoryLayout<Record>.size) &* Self.granule
    return take(list: pool.rawValue, size: size).initializeMemory(as: Record.self, to: record)
  }

  /// Overwrites the record's first word and leaves the rest readable.
  @inline(__always)
  func free<Record>(_ record: UnsafeMutablePointer<Record>, in pool: Pool) {
    give(UnsafeMutableRawPointer(record), list: pool.rawValue)
  }

  @inline(__always)
  private static func granules(for size: Int) -> Int { max(1, (size &+ granule &- 1) &>> 4) }

  @inline(__always)
  private func take(list: Int, size: Int) -> UnsafeMutableRawPointer {
    guard let block = freeLists[list] else { return cut(size: size) }
    freeLists[list] = block.load(as: UnsafeMutableRawPointer?.self)
    return block
  }

  @inline(__always)
  private func give(_ block: UnsafeMutableRawPointer, list: Int) {
    block.storeBytes(of: freeLists[list], as: UnsafeMutableRawPointer?.self)
    freeLists[list] = block
  }

  @inline(never)
  private func cut(size: Int) -> UnsafeMutableRawPointer {
    if chunks.pointee.remaining < size {
      let chunkSize: Int = chunks.pointee.nextSize
      let chunk: UnsafeMutableRawPointer = .allocate(byteCount: chunkSize, alignment: Self.granule)
      chunk.storeBytes(of: chunks.pointee.newest, as: UnsafeMutableRawPointer?.self)
      chunks.pointee = Chunks(
        next: chunk + Self.granule, remaining: chunkSize - Self.granule,
        nextSize: min(2 * chunkSize, Self.largestChunkSize), newest: chunk)
    }
    let block: UnsafeMutableRawPointer = chunks.pointee.next!
    chunks.pointee.next = block + size
    chunks.pointee.remaining -= size
    return block
  }
}
