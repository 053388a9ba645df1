/// Bytes that are appended at the end and taken from the front.
///
/// Positions count from the first byte that was ever appended, so taking bytes does not move them.
struct ByteBuffer: ~Copyable {
  static var chunkSize: Int { 16 * 1_024 }

  private var storage: UnsafeMutablePointer<UInt8> = .allocate(capacity: 512)
  private var capacity: Int = 512
  private var count: Int = 0
  /// The position of `storage[0]`.
  private var origin: Int = 0
  /// The position of the first byte that has not been taken.
  private(set) var start: Int = 0

  deinit { storage.deallocate() }

  var end: Int { origin &+ count }

  @inline(__always)
  mutating func append(_ byte: UInt8) {
    reserve(1)
    storage[count] = byte
    count &+= 1
  }

  @inline(__always)
  mutating func append(_ bytes: Bytes) {
    guard let source = bytes.baseAddress else { return }
    reserve(bytes.count)
    (storage + count).initialize(from: source, count: bytes.count)
    count &+= bytes.count
  }

  @inline(__always)
  mutating func append(_ literal: StaticString) {
    append(Bytes(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  mutating func truncate(to position: Int) {
    precondition(position >= start && position <= end)
    count = position &- origin
  }

  /// Lends the bytes from `position`, or from the start, to the end.
  @inline(__always)
  func withBytes<Result>(from position: Int? = nil, _ body: (Bytes) -> Result) -> Result {
    let offset: Int = (position ?? start) &- origin
    return body(Bytes(start: storage + offset, count: count &- offset))
  }

  /// Takes at most a chunk from before `limit`. With `whole`, it takes a full chunk or nothing.
  mutating func takeChunk(upTo limit: Int, whole: Bool) -> [UInt8]? {
    let size: Int = min(limit - start, Self.chunkSize)
    guard size >= (whole ? Self.chunkSize : 1) else { return nil }
    defer { start += size }
    return withBytes { Array($0.prefix(size)) }
  }

  @inline(__always)
  private mutating func reserve(_ extra: Int) {
    if _slowPath(capacity &- count < extra) { makeRoom(for: extra) }
  }

  @inline(never)
  private mutating func makeRoom(for extra: Int) {
    let kept: Int = end - start
    capacity = max(capacity, 2 * (kept + extra))
    let fresh: UnsafeMutablePointer<UInt8> = .allocate(capacity: capacity)
    fresh.initialize(from: storage + (start - origin), count: kept)
    storage.deallocate()
    (storage, count, origin) = (fresh, kept, start)
  }
}

/// Borrowed UTF-8, valid inside the closure that gets it.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension Bytes {
  @inline(__always)
  func part(_ range: Range<Int>) -> Bytes { Bytes(rebasing: self[range]) }
}

extension String {
  @inline(__always)
  func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    var contiguous: String = self
    return try contiguous.withUTF8(body)
  }
}
