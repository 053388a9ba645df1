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

/// A stored property of a struct.
struct StoredField {
  let name: String
  let type: Any.Type
  let offset: Int
  /// False for a `weak` or `unowned` one, which is not laid out as its type is.
  let isStrong: Bool
}

/// Empty for a type that is not a struct, for one compiled without reflection, and in a program
/// that links the runtime statically and does not export it.
///
/// `Mirror` needs a value, and traps on a dead `unowned` property. These functions behind it are
/// part of Swift's stable ABI. The compiler reserves their names, so they are looked up.
func storedFields(of type: Any.Type) -> [StoredField] {
  typealias Count = @convention(c) (UnsafeRawPointer) -> Int
  typealias Offset = @convention(c) (UnsafeRawPointer, Int) -> Int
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
    let offset = unsafe dlsym(program, "swift_reflectionMirror_recursiveChildOffset"),
    let field = unsafe dlsym(program, "swift_reflectionMirror_recursiveChildMetadata")
  else { return [] }
  return (0..<(unsafe unsafeBitCast(count, to: Count.self)(metadata))).map { index in
    // The runtime's record of a field, with room to spare. A struct's names need no freeing.
    var details: (name: Int, free: Int, isStrong: Bool, rest: (Int, Int)) = (0, 0, false, (0, 0))
    let type: Any.Type = unsafe unsafeBitCast(
      unsafeBitCast(field, to: Field.self)(metadata, index, &details), to: Any.Type.self)
    return unsafe StoredField(
      name: UnsafePointer<CChar>(bitPattern: details.name).map { unsafe String(cString: $0) } ?? "",
      type: type, offset: unsafeBitCast(offset, to: Offset.self)(metadata, index),
      isStrong: details.isStrong)
  }
}

func isPointer(_ value: Any) -> Bool { unsafe value is any _Pointer || value is OpaquePointer }
