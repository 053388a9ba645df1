/// First in, first out, in amortised constant time. It lets go of what has been taken.
@usableFromInline
package struct Queue<Element> {
  /// Reversed, so that the oldest is last.
  @usableFromInline var front: [Element] = []
  @usableFromInline var back: [Element] = []

  @inlinable package init() {}

  @inlinable package var first: Element? { front.last ?? back.first }

  @inlinable package var lastToFirst: [Element] { back.reversed() + front }

  @inlinable package mutating func append(_ element: Element) { back.append(element) }

  @inlinable @discardableResult
  package mutating func popFirst() -> Element? {
    if front.isEmpty {
      swap(&front, &back)
      front.reverse()
    }
    return front.popLast()
  }
}
