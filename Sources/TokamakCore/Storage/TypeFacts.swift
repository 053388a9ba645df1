import Synchronization

/// Remembers one slow yes-or-no question about types, for all threads, until the program ends.
///
/// Sendable is sound because the entries are atomic and the dictionary is locked.
@safe
struct TypeFacts: ~Copyable, @unchecked Sendable {
  private static var entryCount: Int { 256 }

  /// The latest type with each hash: its address, and its answer in the lowest bit.
  private let entries: UnsafeMutablePointer<Atomic<UInt>> = .allocate(capacity: entryCount)
  private let answers: Locked<[ObjectIdentifier: Bool]> = Locked([:])

  init() {
    for index in 0..<Self.entryCount { unsafe (entries + index).initialize(to: Atomic(0)) }
  }

  deinit { unsafe entries.deallocate() }

  @inline(__always)
  func answer(for type: Any.Type, finding find: (Any.Type) -> Bool) -> Bool {
    let address: UInt = UInt(bitPattern: ObjectIdentifier(type))
    let index: Int = Int(address / 16 % UInt(Self.entryCount))
    let entry: UInt = unsafe entries[index].load(ordering: .relaxed)
    return _fastPath(entry & ~1 == address) ? entry & 1 == 1 : enter(type, at: index, finding: find)
  }

  @inline(never)
  private func enter(_ type: Any.Type, at index: Int, finding find: (Any.Type) -> Bool) -> Bool {
    let id: ObjectIdentifier = ObjectIdentifier(type)
    let answer: Bool = answers.withLock { $0[id] } ?? find(type)
    answers.withLock { $0[id] = answer }
    unsafe entries[index].store(UInt(bitPattern: id) | (answer ? 1 : 0), ordering: .relaxed)
    return answer
  }
}
