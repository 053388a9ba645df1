/// The providers above the node that a walk is at. Copies share them.
struct ProviderScope: BitwiseCopyable {
  struct Entry: BitwiseCopyable {
    let context: ObjectIdentifier?
    let node: NodeView
    /// Nil in a walk that keeps no tree.
    let fiber: Fiber?
    /// Counts from 1, for the outermost provider.
    let depth: Int
  }

  struct Shadow: BitwiseCopyable {
    let index: Int
    let hidden: Entry?
  }

  struct Stacks: ~Copyable {
    /// The nearest provider of each context. A search is as long as there are distinct contexts.
    var visible: Buffer<Entry> = Buffer()
    /// For each provider entered, what it took the place of.
    var shadows: Buffer<Shadow> = Buffer()
  }

  private let stacks: Shared<Stacks>

  init(in arena: Arena) { stacks = Shared(Stacks(), in: arena) }

  func destroy() { stacks.destroy() }

  func releaseSpareMemory() { stacks.value.shadows.releaseSpareMemory() }

  var depth: Int { stacks.value.shadows.count }
  var contextCount: Int { stacks.value.visible.count }

  func nearest(_ context: ObjectIdentifier?) -> Entry? {
    index(of: context).map { stacks.value.visible[$0] }
  }

  /// Visits the nearest provider of each context.
  func forEachNearest(_ body: (Entry) -> Void) { stacks.value.visible.each(body) }

  func enter(_ node: NodeView, fiber: Fiber?) {
    let entry: Entry = Entry(context: node.contextID, node: node, fiber: fiber, depth: depth + 1)
    if let index = index(of: entry.context) {
      let hidden: Entry = stacks.value.visible[index]
      stacks.value.shadows.append(Shadow(index: index, hidden: hidden))
      stacks.value.visible[index] = entry
    } else {
      let index: Int = stacks.value.visible.count
      stacks.value.shadows.append(Shadow(index: index, hidden: nil))
      stacks.value.visible.append(entry)
    }
  }

  func leave(toDepth target: Int) {
    while depth > target, let shadow = stacks.value.shadows.popLast() {
      if let hidden = shadow.hidden {
        stacks.value.visible[shadow.index] = hidden
      } else {
        stacks.value.visible.truncate(to: shadow.index)
      }
    }
  }

  private func index(of context: ObjectIdentifier?) -> Int? {
    stacks.value.visible.lastIndex { $0.context == context }
  }
}
