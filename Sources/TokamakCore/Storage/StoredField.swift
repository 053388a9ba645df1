#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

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
