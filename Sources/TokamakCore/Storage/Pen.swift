/// Where the next byte of a page goes, in code that is specialised for one type of markup.
///
/// The page's writer has made room for all constants of that markup, and makes it again whenever a
/// host hands it a value. It is public only because `Markup` has a requirement that takes it.
@safe @_documentation(visibility: internal)
public struct _Pen: BitwiseCopyable {
  @usableFromInline package var next: UnsafeMutableRawPointer
  /// The writer's state for this page. Only the module of the hosts knows its type.
  @usableFromInline package let page: UnsafeRawPointer

  @inlinable
  package init(_ next: UnsafeMutableRawPointer, on page: UnsafeRawPointer) {
    unsafe (self.next, self.page) = (next, page)
  }

  /// For a pass that writes nothing.
  @inlinable static var unused: _Pen {
    unsafe _Pen(
      .init(bitPattern: 16).unsafelyUnwrapped, on: .init(bitPattern: 16).unsafelyUnwrapped)
  }

  /// For a literal, this compiles to moves of a fixed size, which join those of its neighbours.
  @inlinable @inline(__always)
  package func appending(_ constant: StaticString) -> _Pen {
    unsafe next.copyMemory(from: constant.utf8Start, byteCount: constant.utf8CodeUnitCount)
    return unsafe _Pen(next + constant.utf8CodeUnitCount, on: page)
  }
}
