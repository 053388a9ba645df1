/// A list that is never freed, for a ``TypeTable``. Bounds are checked in debug builds only.
@safe @usableFromInline
struct LastingList<Element: BitwiseCopyable>: BitwiseCopyable {
  @usableFromInline let storage: UnsafeMutablePointer<Element>
  @usableFromInline let count: Int

  init(_ elements: [Element]) {
    count = elements.count
    unsafe storage = .allocate(capacity: count)
    unsafe storage.initialize(from: elements, count: count)
  }

  var indices: Range<Int> { unsafe Range(uncheckedBounds: (0, count)) }

  var start: Handle<Element> { unsafe Handle(storage) }

  @inlinable
  subscript(index: Int) -> Element {
    unsafeAddress {
      assert(index >= 0 && index < count)
      return unsafe UnsafePointer(storage + index)
    }
  }
}
