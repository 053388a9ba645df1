/// A fiber whose children the work loop is going through. Frames take the place of recursion.
struct Frame: BitwiseCopyable {
  enum Mode: UInt8, BitwiseCopyable {
    /// The fiber is new, and so are all its children.
    case mount
    /// Each child has the same identity and position as before.
    case update
    /// `slots` is a new list, in which `changed` holds new and moved children.
    case relist
    /// The children's nodes are unchanged. `cursor` goes through the marked ones, in `TreeWalk`.
    case follow
  }

  /// What the children are.
  enum Layout: UInt8, BitwiseCopyable {
    case nodes
    /// The holes of markup with several hosts, each with a parent host of its own.
    case holes
    /// Those of a list, for which `nodes` is one node.
    case rows
    /// The same, when a value that they all observe has changed.
    case changedRows
  }

  /// What has to be done when the children are finished.
  struct Duties: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    static var logHooks: Duties { Duties(rawValue: 1) }
    static var leaveProvider: Duties { Duties(rawValue: 2) }
    static var leaveBoundary: Duties { Duties(rawValue: 4) }
    static var reveal: Duties { Duties(rawValue: 8) }
    static var closeDraft: Duties { Duties(rawValue: 16) }
    static var createLastHosts: Duties { Duties(rawValue: 32) }
  }

  let fiber: Fiber
  /// The fiber's node in this render.
  var node: NodeView
  /// That of its host, if it has one.
  let host: NodeView
  /// The `base` of the children's nodes in this render, and that of the committed ones.
  let nodes: NodeView
  var oldNodes: NodeView
  let holes: Handle<MarkupShape.Hole>?
  var slots: ChildList
  var cursor: UInt32 = 0
  var end: UInt32
  /// In `relist`, the part of `slots` that changed. In `follow`, the start of its run of marks.
  var changed: (start: UInt32, end: UInt32) = (0, 0)
  var hookChanges: (start: UInt32, end: UInt32) = (0, 0)
  /// Those of the children.
  var surroundings: Surroundings
  var mode: Mode
  var layout: Layout = .nodes
  var duties: Duties = []
  var hasMarkedChildren: Bool = false

  @inline(__always)
  init(
    _ mode: Mode, fiber: Fiber, node: NodeView, host: NodeView? = nil, nodes: NodeList,
    surroundings: Surroundings
  ) {
    (self.mode, self.fiber, self.node, self.host) = (mode, fiber, node, host ?? node)
    (self.nodes, oldNodes, holes) = (nodes.base, nodes.base, nodes.holes)
    self.surroundings = surroundings
    slots = fiber.children
    end = UInt32(truncatingIfNeeded: nodes.count)
    if nodes.holes != nil, fiber.hostList != nil { layout = .holes }
  }

  /// Their count is not known in `follow`.
  var childNodes: NodeList { NodeList(base: nodes, count: .max, holes: holes) }
  var oldChildNodes: NodeList { NodeList(base: oldNodes, count: .max, holes: holes) }

  /// The number of its host in the markup.
  func parent(ofHole index: Int) -> Int { holes!.advanced(by: index).value.parent }

  /// The position that a child which is not new has in the committed list. Most need no look at it.
  func oldIndex(of child: Fiber, at index: Int) -> Int {
    index >= changed.end
      ? index &+ fiber.childCount &- Int(end) : index < changed.start ? index : child.index
  }
}

/// Where a walk was when its render was set aside.
struct PausedWalk: ~Copyable {
  var frames: Buffer<Frame> = Buffer()
  var markedChildren: Buffer<Fiber> = Buffer()
}
