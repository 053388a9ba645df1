/// A list that is never freed, for a ``TypeTable``. Bounds are checked in debug builds only.
@safe
struct LastingList<Element: BitwiseCopyable>: BitwiseCopyable {
  private let storage: UnsafeMutablePointer<Element>
  let count: Int

  init(_ elements: [Element]) {
    count = elements.count
    unsafe storage = .allocate(capacity: count)
    unsafe storage.initialize(from: elements, count: count)
  }

  var indices: Range<Int> { unsafe Range(uncheckedBounds: (0, count)) }

  func handle(at index: Int) -> Handle<Element> {
    assert(index >= 0 && index < count)
    return unsafe Handle(storage + index)
  }

  subscript(index: Int) -> Element {
    unsafeAddress {
      assert(index >= 0 && index < count)
      return unsafe UnsafePointer(storage + index)
    }
  }
}
