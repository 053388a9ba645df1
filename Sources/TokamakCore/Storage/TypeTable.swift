import Synchronization

/// Remembers a description of each type, or of each of a few variants of it, for all threads, until
/// the program ends. Finding one takes no lock.
///
/// Sendable is sound because entries are immutable, and are published atomically.
@safe
struct TypeTable<Value>: ~Copyable, @unchecked Sendable {
  @unsafe private struct Entry {
    /// First, so that the entry's address is that of the value.
    let value: Value
    let type: Any.Type
    let variant: UInt64
    let next: UnsafeMutablePointer<Entry>?
  }

  private static var bucketCount: Int { 1_024 }

  private let buckets: UnsafeMutablePointer<Atomic<UnsafeMutablePointer<Entry>?>> = .allocate(
    capacity: bucketCount)
  private let writing: Lock = Lock()

  init() {
    for index in 0..<Self.bucketCount { unsafe (buckets + index).initialize(to: Atomic(nil)) }
  }

  @inline(__always)
  func value(for type: Any.Type, variant: UInt64 = 0, making make: () -> Value) -> Handle<Value> {
    find(type, variant) ?? enter(type, variant, making: make)
  }

  private static func bucket(of type: Any.Type) -> Int {
    Int(UInt(bitPattern: ObjectIdentifier(type)) / 8 % UInt(bucketCount))
  }

  @inline(__always)
  func find(_ type: Any.Type, _ variant: UInt64) -> Handle<Value>? {
    var next: UnsafeMutablePointer<Entry>? = unsafe buckets[Self.bucket(of: type)].load(
      ordering: .acquiring)
    while let entry = unsafe next {
      if unsafe entry.pointee.type == type, unsafe entry.pointee.variant == variant {
        return unsafe RawAddress(entry).handle(as: Value.self)
      }
      unsafe next = entry.pointee.next
    }
    return nil
  }

  @inline(never)
  private func enter(_ type: Any.Type, _ variant: UInt64, making make: () -> Value) -> Handle<Value>
  {
    writing.withLock {
      if let known = find(type, variant) { return known }
      let index: Int = Self.bucket(of: type)
      let entry: UnsafeMutablePointer<Entry> = .allocate(capacity: 1)
      unsafe entry.initialize(
        to: Entry(
          value: make(), type: type, variant: variant, next: buckets[index].load(ordering: .relaxed)
        ))
      unsafe buckets[index].store(entry, ordering: .releasing)
      return unsafe RawAddress(entry).handle(as: Value.self)
    }
  }
}
