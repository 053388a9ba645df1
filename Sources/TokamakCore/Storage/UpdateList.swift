/// A reference to an update that a list or a log entry owns.
typealias UpdateRef = Unmanaged<Update>

/// A queue of updates, linked through the updates themselves and owning one reference to each.
///
/// The links are unmanaged so that releasing a long queue is a loop, not a recursion.
@usableFromInline
struct UpdateList: BitwiseCopyable {
  @usableFromInline var head: Unmanaged<Update>?
  private var tail: UpdateRef?

  init() {}

  init(_ update: Update) { append(update) }

  @inlinable var isEmpty: Bool { head == nil }

  var first: Update? { head?.takeUnretainedValue() }
  var last: Update? { tail?.takeUnretainedValue() }

  mutating func append(_ update: Update) {
    let owned: UpdateRef = .passRetained(update)
    if let tail { tail.takeUnretainedValue().next = owned } else { head = owned }
    tail = owned
  }

  /// Takes over the updates of `other`.
  mutating func append(contentsOf other: UpdateList) {
    guard let otherHead = other.head else { return }
    if let tail { tail.takeUnretainedValue().next = otherHead } else { head = otherHead }
    tail = other.tail
  }

  mutating func popFirst() -> Update? {
    guard let update = head?.takeRetainedValue() else { return nil }
    head = update.next
    update.next = nil
    if head == nil { tail = nil }
    return update
  }

  /// Hands over the updates and leaves this list empty.
  mutating func take() -> UpdateList {
    defer { self = UpdateList() }
    return self
  }

  mutating func releaseAll() {
    while popFirst() != nil {}
  }

  /// Visits the updates that are in the list now, also if `body` appends more.
  @inline(__always)
  func each(_ body: (Update) -> Void) {
    var cursor: UpdateRef? = head
    while let current = cursor {
      let update: Update = current.takeUnretainedValue()
      cursor = current.toOpaque() == tail?.toOpaque() ? nil : update.next
      body(update)
    }
  }
}

extension Update {
  /// The payload of an update that is known to carry this type.
  @inline(__always)
  func payload<Payload>(as _: Payload.Type) -> Payload {
    unsafeDowncast(self, to: PayloadUpdate<Payload>.self).payload
  }
}
