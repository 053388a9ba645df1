/// The start of each chunk of an arena.
@unsafe struct ChunkHeader {
  /// Rounded up to the alignment of blocks.
  static var size: Int { 32 }

  /// The chunk before, until both are in the index.
  let previous: UnsafeMutablePointer<ChunkHeader>?
  let chunkSize: Int
  /// No record in this chunk has had a lower serial.
  let firstSerial: UInt64
}

/// An arena's chunks by address, and the free blocks that a trim has sorted into them.
///
/// A chunk has a free list for each of the arena's, and is freed when all its blocks are on
/// them. Blocks stay there until the arena needs them, so no trim goes over them a second time.
@safe final class ChunkIndex {
  /// Free blocks, each of which begins with the address of the next.
  @unsafe struct FreeList {
    var first: UnsafeMutableRawPointer?
    var bytes: Int = 0
    /// Where the chunk is in its list of `stocked`, if this list has blocks.
    fileprivate var position: Int = 0
  }

  @safe final class Chunk {
    let addresses: Range<UInt>
    let firstSerial: UInt64
    private let header: UnsafeMutablePointer<ChunkHeader>
    fileprivate var freeLists: [FreeList]
    fileprivate var unsortedBytes: Int

    fileprivate init(_ header: UnsafeMutablePointer<ChunkHeader>, listCount: Int) {
      let (start, size): (UInt, Int) = unsafe (UInt(bitPattern: header), header.pointee.chunkSize)
      addresses = start..<start + UInt(size)
      firstSerial = unsafe header.pointee.firstSerial
      unsafe self.header = header
      unsafe freeLists = Array(repeating: FreeList(), count: listCount)
      unsortedBytes = unsafe size - ChunkHeader.size
    }

    deinit { unsafe header.deallocate() }

    fileprivate var pages: ClosedRange<UInt> {
      page(of: addresses.lowerBound)...page(of: addresses.upperBound - 1)
    }
  }

  private(set) var sortedBytes: Int = 0
  /// The chunks that overlap each page. Aligned chunks would need no table, but waste address
  /// space in most allocators.
  private var pages: [UInt: [Chunk]] = [:]
  /// For each free list, the chunks that have free blocks of its size.
  private var stocked: [[Chunk]]
  /// The last that was found. An update looks its cell up several times.
  private var recent: Chunk?

  init(listCount: Int) { stocked = Array(repeating: [], count: listCount) }

  /// Takes the chunk's memory over.
  func add(_ header: UnsafeMutablePointer<ChunkHeader>) {
    let chunk: Chunk = unsafe Chunk(header, listCount: stocked.count)
    for page in chunk.pages { pages[page, default: []].append(chunk) }
  }

  func chunk(at address: UInt) -> Chunk? {
    if recent?.addresses.contains(address) != true {
      recent = pages[page(of: address)]?.first { $0.addresses.contains(address) }
    }
    return recent
  }

  /// Takes a chain of blocks that all lie in `chunk`.
  ///
  /// - Returns: Whether those were its last. It is then freed with the caller's reference.
  func addFreeBlocks(
    from first: UnsafeMutableRawPointer, through last: UnsafeMutableRawPointer, bytes: Int,
    in chunk: Chunk, list: Int
  ) -> Bool {
    var freeList: FreeList = unsafe chunk.freeLists[list]
    if unsafe freeList.first == nil {
      unsafe freeList.position = stocked[list].count
      stocked[list].append(chunk)
    }
    unsafe last.storeBytes(of: freeList.first, as: UnsafeMutableRawPointer?.self)
    unsafe freeList.first = first
    unsafe freeList.bytes += bytes
    unsafe chunk.freeLists[list] = freeList
    chunk.unsortedBytes -= bytes
    sortedBytes += bytes
    guard chunk.unsortedBytes == 0 else { return false }
    remove(chunk)
    return true
  }

  /// Takes the blocks that one chunk has for `list`, if any has some.
  func takeFreeList(for list: Int) -> FreeList? {
    guard let chunk = stocked[list].last else { return nil }
    return unsafe takeFreeList(of: chunk, list: list)
  }

  private func takeFreeList(of chunk: Chunk, list: Int) -> FreeList {
    let freeList: FreeList = unsafe chunk.freeLists[list]
    let moved: Chunk = stocked[list].removeLast()
    if moved !== chunk {
      unsafe stocked[list][freeList.position] = moved
      unsafe moved.freeLists[list].position = freeList.position
    }
    unsafe chunk.freeLists[list] = FreeList()
    chunk.unsortedBytes += unsafe freeList.bytes
    sortedBytes -= unsafe freeList.bytes
    return unsafe freeList
  }

  private func remove(_ chunk: Chunk) {
    for list in stocked.indices where unsafe chunk.freeLists[list].first != nil {
      _ = unsafe takeFreeList(of: chunk, list: list)
    }
    for page in chunk.pages {
      pages[page]?.removeAll { $0 === chunk }
      if pages[page]?.isEmpty == true { pages[page] = nil }
    }
    recent = nil
  }
}

/// A page is as large as the largest chunk, so it overlaps few.
private func page(of address: UInt) -> UInt { address >> 16 }
