#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// Gives a value under another name for its own type, where the compiler cannot see the equality.
@inlinable
func reinterpret<Value, Same>(_ value: Value, as _: Same.Type) -> Same {
  _identityCast(value, to: Same.self)
}

/// The object as the class that it is known to be. Debug builds check that.
@inlinable
func downcast<Object: AnyObject>(_ object: AnyObject, to _: Object.Type) -> Object {
  unsafe unsafeDowncast(object, to: Object.self)
}

func isPointer(_ value: Any) -> Bool { unsafe value is any _Pointer || value is OpaquePointer }

/// Whether values of `type` conform to the protocols of `Existential`, by the runtime's own cast.
///
/// `is` can test a value against a protocol that is held in a generic parameter, but a type only
/// against `any P.Type`, which the language cannot make from such a parameter.
func conforms<Existential>(_ type: Any.Type, to _: Existential.Type) -> Bool {
  func isInstance<Metatype>(of _: Metatype.Type) -> Bool { type is Metatype }
  func onlyValueConforms<Subject>(_: Subject.Type) -> Bool {
    unsafe MemoryLayout<Subject>.size == 0 && unsafeBitCast((), to: Subject.self) is Existential
  }
  guard let metatype = existentialMetatype(of: Existential.self) else {
    return _openExistential(type, do: onlyValueConforms)
  }
  return _openExistential(metatype, do: isInstance)
}

/// `any P.Type` for `any P`. Nil for other types and for protocols with arguments.
///
/// The kind and the function are part of Swift's stable ABI. The compiler reserves the function's
/// name, so it is looked up.
private func existentialMetatype(of type: Any.Type) -> Any.Type? {
  typealias Maker = @convention(c) (UnsafeRawPointer) -> UnsafeRawPointer
  let existentialKind: Int = 0x303
  let metadata: UnsafeRawPointer = unsafe unsafeBitCast(type, to: UnsafeRawPointer.self)
  guard unsafe metadata.load(as: Int.self) == existentialKind else { return nil }
  let program: UnsafeMutableRawPointer? = unsafe dlopen(nil, RTLD_LAZY)
  defer { if unsafe program != nil { unsafe dlclose(program!) } }
  guard let symbol = unsafe dlsym(program, "swift_getExistentialMetatypeMetadata") else {
    // A runtime that is linked statically exports nothing. There the mangled name, in which `Xp`
    // means the metatype, serves for all protocols but private ones.
    return _mangledTypeName(type).flatMap { _typeByName($0 + "Xp") }
  }
  return unsafe unsafeBitCast(unsafeBitCast(symbol, to: Maker.self)(metadata), to: Any.Type.self)
}
