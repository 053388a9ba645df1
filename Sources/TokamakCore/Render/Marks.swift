/// The paths from the root to the components that one render must visit.
///
/// Each marked fiber lists its marked children, so one dirty row costs the length of its path and
/// no look at its siblings. Marks last for one render; a fiber holds only its `MarkID`.
struct Marks: ~Copyable {
  struct Reasons: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    /// It has updates in the render's lane. Its output is dropped if they change nothing.
    static var updated: Reasons { Reasons(rawValue: 1) }
    /// It must render, and its output is used: a context that it reads has changed, say.
    static var forced: Reasons { Reasons(rawValue: 2) }
    /// It was marked because it is, or leads to, a parked fiber.
    static var unparked: Reasons { Reasons(rawValue: 4) }
    /// It is content that suspended in this render, and is not to be entered again.
    static var suspended: Reasons { Reasons(rawValue: 8) }
    /// It is forced if one of its dependencies has changed. Those are asked when the walk gets to it.
    static var notified: Reasons { Reasons(rawValue: 16) }

    /// It is a row that must be built again, to let go of what its closure had captured.
    static var outdated: Reasons { Reasons(rawValue: 32) }

    var renders: Bool { contains(.updated) || contains(.forced) }
  }

  struct Mark: BitwiseCopyable {
    let fiber: Fiber
    var firstChild: MarkID = .none
    var nextSibling: MarkID = .none
    var reasons: Reasons = []
  }

  private var marks: Buffer<Mark> = Buffer()

  /// Whether to keep `changedProviders`.
  var listsProviders: Bool = false
  /// Those whose readers have been marked, with copies of their new nodes.
  private(set) var changedProviders: [(fiber: Fiber, node: AnyNode)] = []

  /// Those whose hosts the render has unpacked or separated. That stays so even if it is rolled back.
  private(set) var unpackedHosts: Buffer<Fiber> = Buffer()

  var isEmpty: Bool { marks.isEmpty }

  private subscript(id: MarkID) -> Mark {
    get { marks[Int(id.rawValue) &- 1] }
    set { marks[Int(id.rawValue) &- 1] = newValue }
  }

  func reasons(of fiber: Fiber) -> Reasons { fiber.mark == .none ? [] : self[fiber.mark].reasons }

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

  mutating func addReaders(of provider: Fiber, nowGiving node: NodeView) {
    provider.forEachReader { add($0.fiber, reason: .forced) }
    if listsProviders { changedProviders.append((provider, node.withNode { $0 })) }
  }

  mutating func noteUnpacked(_ host: Fiber) { unpackedHosts.append(host) }

  /// For a host that has just got a fiber of its own, and the children of its component with that.
  mutating func noteSeparated(_ host: Fiber, from component: Fiber) {
    noteUnpacked(component)
    guard hasMarkedChildren(component), claim(host) else { return }
    self[host.mark].firstChild = self[component.mark].firstChild
    self[host.mark].reasons = self[component.mark].reasons.intersection(.unparked)
    self[component.mark].firstChild = host.mark
  }

  private mutating func claim(_ fiber: Fiber) -> Bool {
    guard fiber.mark == .none else { return false }
    marks.append(Mark(fiber: fiber))
    fiber.mark = MarkID(rawValue: UInt32(truncatingIfNeeded: marks.count))
    return true
  }

  /// Marks again what an earlier render had marked in this content when it suspended.
  mutating func addParkedFibers(in content: Fiber) {
    content.walk { fiber in
      let flags: Fiber.Pending.Flags = fiber.pending.flags
      guard flags.contains(.leadsToParked), !reasons(of: fiber).contains(.unparked) else {
        return false
      }
      add(fiber, reason: flags.contains(.parked) ? .unparked.union(.forced) : .unparked)
      return true
    }
  }

  /// For the content of an `Activity`, whose subscriptions have been off while it was hidden.
  mutating func addStoreReaders(in content: Fiber) {
    content.walk { fiber in
      guard fiber == content || !fiber.isDormant else { return false }
      guard fiber.kind == .component else { return true }
      fiber.forEachCell { if $0.kind == .dependency { add(fiber, reason: .notified) } }
      return true
    }
  }

  /// In no order.
  func forEachMarkedChild(of fiber: Fiber, _ body: (Fiber) -> Void) {
    var child: MarkID = fiber.mark == .none ? .none : self[fiber.mark].firstChild
    while child != .none {
      body(self[child].fiber)
      child = self[child].nextSibling
    }
  }

  func forEach(with reason: Reasons, _ body: (Fiber) -> Void) {
    marks.each { if $0.reasons.contains(reason) { body($0.fiber) } }
  }

  /// Visits a marked fiber and the marked ones below it.
  func forEach(atOrBelow top: Fiber, _ body: (Fiber, Reasons) -> Void) {
    var fiber: Fiber = top
    while true {
      body(fiber, reasons(of: fiber))
      var next: MarkID = self[fiber.mark].firstChild
      while next == .none {
        guard fiber != top, let parent = fiber.parent else { return }
        (next, fiber) = (self[fiber.mark].nextSibling, parent)
      }
      fiber = self[next].fiber
    }
  }

  mutating func releaseSpareMemory() {
    marks.releaseSpareMemory()
    unpackedHosts.releaseSpareMemory()
  }

  mutating func removeAll() {
    marks.removeSuffix(from: 0) { $0.fiber.mark = .none }
    unpackedHosts.removeAll()
    if listsProviders { changedProviders = [] }
  }
}
