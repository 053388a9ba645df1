/// Bytes that are appended at the end and taken from the front.
///
/// Positions count from the first byte that was ever appended, so taking bytes does not move them.
@safe
struct ByteBuffer: ~Copyable {
  static var chunkSize: Int { 16 * 1_024 }

  private var storage: UnsafeMutablePointer<UInt8> = .allocate(capacity: 512)
  private var capacity: Int = 512
  private var count: Int = 0
  /// The position of `storage[0]`.
  private var origin: Int = 0
  /// The position of the first byte that has not been taken.
  private(set) var start: Int = 0

  deinit { unsafe storage.deallocate() }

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
    unsafe Self.copy(bytes, to: storage + count)
    count &+= bytes.count
  }

  @inline(__always)
  mutating func append(_ literal: StaticString) {
    reserve(literal.utf8CodeUnitCount)
    unsafe Self.copy(literal.utf8CodeUnitCount, from: literal.utf8Start, to: storage + count)
    count &+= literal.utf8CodeUnitCount
  }

  /// Three appends with one check for room.
  @inline(__always)
  mutating func append(_ prefix: StaticString, _ bytes: Bytes, _ suffix: StaticString) {
    let (before, after): (Int, Int) = (prefix.utf8CodeUnitCount, suffix.utf8CodeUnitCount)
    reserve(before &+ bytes.count &+ after)
    let target: UnsafeMutablePointer<UInt8> = unsafe storage + count
    count &+= before &+ bytes.count &+ after
    unsafe Self.copy(before, from: prefix.utf8Start, to: target)
    unsafe Self.copy(bytes, to: target + before)
    unsafe Self.copy(after, from: suffix.utf8Start, to: target + before + bytes.count)
  }

  /// Appends the first `count` bytes of `block`. Copying it all takes no branch.
  @inline(__always)
  mutating func append(first count: UInt8, of block: SIMD32<UInt8>) {
    reserve(block.scalarCount)
    unsafe UnsafeMutableRawPointer(storage + self.count).storeBytes(
      of: block, as: SIMD32<UInt8>.self)
    self.count &+= Int(count)
  }

  mutating func append(contentsOf bytes: [UInt8]) {
    unsafe bytes.withUnsafeBufferPointer { append(unsafe $0.span) }
  }

  /// Puts bytes before those that have not been taken, which keep their positions.
  mutating func prepend(_ bytes: [UInt8]) {
    let (first, rest): (Int, [UInt8]) = (start - bytes.count, take(upTo: end))
    (count, origin, start) = (0, first, first)
    append(contentsOf: bytes)
    append(contentsOf: rest)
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

  @inline(__always)
  private static func copy(_ bytes: Bytes, to target: UnsafeMutableRawPointer) {
    unsafe bytes.withUnsafeBufferPointer {
      if let source = $0.baseAddress { unsafe copy($0.count, from: source, to: target) }
    }
  }

  /// Most pieces are a few bytes, for which calling `memcpy` costs more than the copy.
  @inline(__always)
  private static func copy(
    _ count: Int, from source: UnsafeRawPointer, to target: UnsafeMutableRawPointer
  ) {
    func copyBothEnds<Word: BitwiseCopyable>(as _: Word.Type) {
      let last: Int = count &- MemoryLayout<Word>.size
      unsafe target.storeBytes(of: source.loadUnaligned(as: Word.self), as: Word.self)
      unsafe target.storeBytes(
        of: source.loadUnaligned(fromByteOffset: last, as: Word.self), toByteOffset: last,
        as: Word.self)
    }
    if count < 4 {
      if count >= 2 {
        copyBothEnds(as: UInt16.self)
      } else if count == 1 {
        copyBothEnds(as: UInt8.self)
      }
    } else if count <= 16 {
      if count >= 8 { copyBothEnds(as: UInt64.self) } else { copyBothEnds(as: UInt32.self) }
    } else {
      unsafe target.copyMemory(from: source, byteCount: count)
    }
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
    unsafe storage.deallocate()
    unsafe (storage, count, origin) = (fresh, kept, start)
  }
}
