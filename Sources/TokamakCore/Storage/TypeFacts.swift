import Synchronization

#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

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

/// The types of a struct's stored properties. Empty for other types, for those compiled without
/// reflection, and in a program that links the runtime statically and does not export it.
///
/// `Mirror` needs a value, and traps on a dead `unowned` property. These functions behind it are
/// part of Swift's stable ABI. The compiler reserves their names, so they are looked up.
func fieldTypes(of type: Any.Type) -> [Any.Type] {
  typealias Count = @convention(c) (UnsafeRawPointer) -> Int
  typealias Field =
    @convention(c) (UnsafeRawPointer, Int, UnsafeMutableRawPointer) ->
    UnsafeRawPointer
  let structKind: Int = 0x200
  let metadata: UnsafeRawPointer = unsafe unsafeBitCast(type, to: UnsafeRawPointer.self)
  guard unsafe metadata.load(as: Int.self) == structKind,
    let program = unsafe dlopen(nil, RTLD_LAZY)
  else { return [] }
  defer { unsafe dlclose(program) }
  guard let count = unsafe dlsym(program, "swift_reflectionMirror_recursiveCount"),
    let field = unsafe dlsym(program, "swift_reflectionMirror_recursiveChildMetadata")
  else { return [] }
  return (0..<(unsafe unsafeBitCast(count, to: Count.self)(metadata))).map { index in
    // Room for the field's name and flags. A struct's names need no freeing.
    var details: (Int, Int, Int, Int) = (0, 0, 0, 0)
    return unsafe unsafeBitCast(
      unsafeBitCast(field, to: Field.self)(metadata, index, &details), to: Any.Type.self)
  }
}
