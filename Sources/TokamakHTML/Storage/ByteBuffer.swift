/// Bytes that are appended at the end and taken from the front.
///
/// Positions count from the first byte that was ever appended, so taking bytes does not move them.
@safe
struct ByteBuffer: ~Copyable {
  static var chunkSize: Int { 16 * 1_024 }

  private var storage: UnsafeMutablePointer<UInt8>
  private var capacity: Int
  /// False while `storage` is the spare capacity of an array.
  private var ownsStorage: Bool = true
  private var count: Int = 0
  /// The position of `storage[0]`.
  private var origin: Int = 0
  /// The position of the first byte that has not been taken.
  private(set) var start: Int = 0

  init() {
    capacity = 512
    unsafe storage = .allocate(capacity: capacity)
  }

  private init(borrowing memory: UnsafeMutableBufferPointer<UInt8>) {
    unsafe storage = memory.baseAddress!
    (capacity, ownsStorage) = (memory.count, false)
  }

  deinit { if ownsStorage { unsafe storage.deallocate() } }

  /// Appends to `bytes` what `write` leaves in a buffer, and nothing if it throws.
  ///
  /// The buffer starts in the array's spare capacity, so bytes that fit there are never copied.
  ///
  /// - Parameter write: Must give that same buffer back, or free it if it throws.
  static func append(to bytes: inout [UInt8], by write: (consuming ByteBuffer) throws -> ByteBuffer)
    throws
  {
    var overflow: ByteBuffer?
    let spare: Int = max(bytes.capacity - bytes.count, 2 * ByteCursor.margin)
    try bytes.append(addingCapacity: spare) { span in
      try unsafe span.withUnsafeMutableBufferPointer { memory, count in
        let buffer: ByteBuffer = try write(unsafe ByteBuffer(borrowing: memory))
        precondition(buffer.start == buffer.origin)
        if buffer.ownsStorage { overflow = consume buffer } else { count = buffer.count }
      }
    }
    overflow.take()?.withBytes { written in
      // With the margin, as much fits the next time.
      let needed: Int = bytes.count + written.count + 2 * ByteCursor.margin
      bytes.reserveCapacity(max(needed, 2 * bytes.count))
      bytes.append(bytes: written)
    }
  }

  /// A cursor at the end, with room for `extra` bytes besides its margin.
  @inline(__always)
  mutating func cursor(roomFor extra: Int = 0) -> ByteCursor {
    reserve(extra &+ ByteCursor.margin)
    return unsafe ByteCursor(storage + count, limit: storage + (capacity &- ByteCursor.margin))
  }

  /// Keeps what was appended through `cursor`.
  @inline(__always)
  mutating func advance(to cursor: ByteCursor) {
    count = unsafe cursor.next - UnsafeMutableRawPointer(storage)
  }

  var end: Int { origin &+ count }

  @inline(__always)
  mutating func append(_ byte: UInt8) {
    reserve(1)
    unsafe storage[count] = byte
    count &+= 1
  }

  @inline(__always)
  mutating func append(_ bytes: Bytes) {
    reserve(bytes.count)
    unsafe bytes.copy(to: storage + count)
    count &+= bytes.count
  }

  @inline(__always)
  mutating func append(_ literal: StaticString) {
    literal.withBytes { append($0) }
  }

  /// Three appends with one check for room.
  @inline(__always)
  mutating func append(_ prefix: StaticString, _ bytes: Bytes, _ suffix: StaticString) {
    let (before, after): (Int, Int) = (prefix.utf8CodeUnitCount, suffix.utf8CodeUnitCount)
    reserve(before &+ bytes.count &+ after)
    let target: UnsafeMutablePointer<UInt8> = unsafe storage + count
    count &+= before &+ bytes.count &+ after
    prefix.withBytes { unsafe $0.copy(to: target) }
    unsafe bytes.copy(to: target + before)
    suffix.withBytes { unsafe $0.copy(to: target + before + bytes.count) }
  }

  mutating func append(contentsOf bytes: [UInt8]) {
    bytes.withBytes { append($0) }
  }

  /// Puts `bytes` in the place of those before `position`. The later ones keep their positions.
  mutating func replace(upTo position: Int, with bytes: Bytes) {
    let kept: Int = end - position
    reserve(max(0, bytes.count - (position - start)))
    let offset: Int = position - origin
    if offset != bytes.count {
      unsafe (storage + bytes.count).update(from: storage + offset, count: kept)
    }
    unsafe bytes.copy(to: storage)
    (count, origin, start) = (bytes.count + kept, position - bytes.count, position - bytes.count)
  }

  mutating func truncate(to position: Int) {
    precondition(position >= start && position <= end)
    count = position &- origin
  }

  /// Lends the bytes from `position`, or from the start, to the end.
  func withBytes<Result>(from position: Int? = nil, _ body: (Bytes) -> Result) -> Result {
    let offset: Int = (position ?? start) &- origin
    precondition(UInt(bitPattern: offset) <= UInt(bitPattern: count))
    let bytes: UnsafeBufferPointer<UInt8> = unsafe .init(
      start: storage + offset, count: count &- offset)
    return body(unsafe bytes.span)
  }

  /// Takes the bytes before `position` from the front.
  mutating func take(upTo position: Int) -> [UInt8] {
    defer { start = position }
    return withBytes { Array(bytes: $0.extracting(first: position - start)) }
  }

  /// Takes the bytes from `position` on from the back.
  mutating func cut(from position: Int) -> [UInt8] {
    defer { truncate(to: position) }
    return withBytes(from: position) { Array(bytes: $0) }
  }

  private mutating func reserve(_ extra: Int) {
    if _slowPath(capacity &- count < extra) { makeRoom(for: extra) }
  }

  @inline(never)
  private mutating func makeRoom(for extra: Int) {
    let kept: Int = end - start
    if capacity >= 2 * (kept + extra) {
      unsafe storage.update(from: storage + (start - origin), count: kept)
      (count, origin) = (kept, start)
      return
    }
    capacity = 2 * (kept + extra)
    let fresh: UnsafeMutablePointer<UInt8> = .allocate(capacity: capacity)
    unsafe fresh.initialize(from: storage + (start - origin), count: kept)
    if ownsStorage { unsafe storage.deallocate() }
    unsafe (storage, count, origin, ownsStorage) = (fresh, kept, start, true)
  }
}
