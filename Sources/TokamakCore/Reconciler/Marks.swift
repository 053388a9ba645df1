/// A position in `Marks`, counted from 1.
struct MarkID: Equatable, BitwiseCopyable {
  fileprivate let rawValue: UInt32

  static var none: MarkID { MarkID(rawValue: 0) }
}

/// The paths from the root to the components that one render must visit.
///
/// Each marked fiber lists its marked children, so one dirty row costs the length of its path and
/// no look at its siblings. Marks last for one render; a fiber holds only its `MarkID`.
struct Marks: ~Copyable {
  struct Reasons: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    /// It has updates in the render's lane. Its output is dropped if they change nothing.
    static var updated: Reasons { Reasons(rawValue: 1) }
    /// It must render, and its output is used: a context or a store that it reads has changed.
    static var forced: Reasons { Reasons(rawValue: 2) }
    /// It was marked because it is, or leads to, a parked fiber.
    static var unparked: Reasons { Reasons(rawValue: 4) }
    /// It is content that suspended in this render, and is not to be entered again.
    static var suspended: Reasons { Reasons(rawValue: 8) }

    var renders: Bool { !isDisjoint(with: [.updated, .forced]) }
  }

  struct Mark: BitwiseCopyable {
    let fiber: Fiber
    var firstChild: MarkID = .none
    var nextSibling: MarkID = .none
    var reasons: Reasons = []
  }

  private var marks: Buffer<Mark> = Buffer()
  /// A stack of runs: for each frame that follows marks, the children that it has yet to visit.
  var queue: Buffer<Fiber> = Buffer()

  private subscript(id: MarkID) -> Mark {
    get { marks[Int(id.rawValue) &- 1] }
    nonmutating set { marks[Int(id.rawValue) &- 1] = newValue }
  }

  @inline(__always)
  func reasons(of fiber: Fiber) -> Reasons { fiber.mark == .none ? [] : self[fiber.mark].reasons }

  @inline(__always)
  func hasMarkedChildren(_ fiber: Fiber) -> Bool {
    fiber.mark != .none && self[fiber.mark].firstChild != .none
  }

  /// Marks `fiber` and its ancestors, up to the first that is marked already.
  mutating func add(_ fiber: Fiber, reason: Reasons) {
    var child: Fiber = fiber
    var isNew: Bool = claim(child)
    self[child.mark].reasons.formUnion(reason)
    while isNew, let parent = child.parent {
      isNew = claim(parent)
      self[child.mark].nextSibling = self[parent.mark].firstChild
      self[parent.mark].firstChild = child.mark
      child = parent
    }
  }

  private mutating func claim(_ fiber: Fiber) -> Bool {
    guard fiber.mark == .none else { return false }
    marks.append(Mark(fiber: fiber))
    fiber.mark = MarkID(rawValue: UInt32(truncatingIfNeeded: marks.count))
    return true
  }

  /// Appends the marked children of a marked fiber to `queue`, in no order.
  mutating func enqueueChildren(of fiber: Fiber) {
    var child: MarkID = self[fiber.mark].firstChild
    while child != .none {
      queue.append(self[child].fiber)
      child = self[child].nextSibling
    }
  }

  /// A commit ends the parking of everything that its render took up again.
  func clearParkedFlags() {
    for mark in marks.elements where mark.reasons.contains(.unparked) {
      mark.fiber.flags.subtract([.parked, .leadsToParked])
    }
  }

  mutating func removeAll() {
    for mark in marks.elements { mark.fiber.mark = .none }
    marks.removeAll()
    queue.removeAll()
  }
}
