/// An object that can be in one ``LinkedQueue``.
@safe @usableFromInline
class Linked {
  /// Only the queue touches it, and runs no other code while it does.
  @exclusivity(unchecked) fileprivate final var next: Unmanaged<Linked>?

  init() {}
}

/// A queue that is linked through its elements, and owns one reference to each.
///
/// The links are unmanaged so that releasing a long queue is a loop, not a recursion. Copies of a
/// queue share those references: one of them must be emptied, and the others not used after that.
@safe @usableFromInline
struct LinkedQueue<Element: Linked>: BitwiseCopyable {
  @usableFromInline var head: Unmanaged<Linked>?
  private var tail: Unmanaged<Linked>?

  init() {}

  init(_ element: Element) { append(element) }

  @inlinable var isEmpty: Bool { unsafe head == nil }

  var first: Element? { unsafe head.map(Self.element) }

  mutating func append(_ element: Element) {
    let owned: Unmanaged<Linked> = unsafe .passRetained(element)
    unsafe link(from: owned, to: owned)
  }

  /// Takes over the elements of `other`.
  mutating func append(contentsOf other: LinkedQueue) {
    guard let first = unsafe other.head else { return }
    unsafe link(from: first, to: other.tail)
  }

  /// Takes over the elements of both.
  func followed(by other: LinkedQueue) -> LinkedQueue {
    var joined: LinkedQueue = self
    joined.append(contentsOf: other)
    return joined
  }

  mutating func popFirst() -> Element? {
    guard let first = unsafe head?.takeRetainedValue() else { return nil }
    unsafe head = first.next.take()
    if isEmpty { unsafe tail = nil }
    return unsafe unsafeDowncast(first, to: Element.self)
  }

  /// Hands over the elements and leaves this queue empty.
  mutating func take() -> LinkedQueue {
    defer { self = LinkedQueue() }
    return self
  }

  mutating func releaseAll() {
    while popFirst() != nil {}
  }

  /// Visits the elements that are in the queue now, also if `body` appends more.
  func each(_ body: (Element) -> Void) {
    var cursor: Unmanaged<Linked>? = unsafe head
    while let current = unsafe cursor {
      let element: Element = unsafe Self.element(current)
      unsafe cursor = current.toOpaque() == tail?.toOpaque() ? nil : element.next
      body(element)
    }
  }

  var last: Element? { unsafe tail.map(Self.element) }

  /// The elements after one that is in the queue, to be visited and not changed.
  func suffix(after element: Element) -> LinkedQueue {
    var rest: LinkedQueue = self
    unsafe rest.head = element.next
    return rest
  }

  private mutating func link(from first: Unmanaged<Linked>, to last: Unmanaged<Linked>?) {
    if let tail = unsafe tail {
      unsafe tail.takeUnretainedValue().next = first
    } else {
      unsafe head = first
    }
    unsafe tail = last
  }

  private static func element(_ link: Unmanaged<Linked>) -> Element {
    unsafe unsafeDowncast(link.takeUnretainedValue(), to: Element.self)
  }
}
