/// A node whose children a one-pass walk is going through.
struct Step: BitwiseCopyable {
  let node: NodeView
  let children: NodeList
  /// The next of `children`, or the visitor's bookmark in `typed`.
  var cursor: Int = 0
  /// Which of `children` the walk is at. Negative at a host in `typed`.
  var current: Int = -1
  /// For a host whose children are markup. `children` then has all the holes of that.
  var typed: TypedChildren?
  /// For a host in markup: the node that holds that.
  var owner: NodeView?
  /// The visitor's token, for a host that it has entered.
  var token: Int?
  /// The hooks of a component.
  var fiber: Fiber?
  /// Whether `children` is one node in the arena, to be freed with this step.
  var ownsChildren: Bool = false
  var ownsNode: Bool = false
  /// Whether this is a boundary that can still catch.
  var isTentative: Bool = false
  /// False for a boundary that shows its content.
  var countsTowardsDepth: Bool = false
  var hasTrail: Bool = false
}

extension Step {
  init(_ node: NodeView, owning child: NodeView) {
    self.init(node: node, children: NodeList(child), ownsChildren: true)
  }

  var markupOwner: NodeView { owner ?? node }

  var currentChild: NodeView { children[node.kind == .list ? 0 : current] }
}

/// What the nodes from the root down to one node add up to.
struct Trail {
  var identity: Identity = Identity()
  var path: ComponentPath = ComponentPath()
  /// Whether the node is in the content of a `Suspense`.
  var isInsideSuspense: Bool = false
}

/// The steps of one walk. Their trails are worked out only when they are asked for, and once.
final class WalkStack: IdentitySource {
  let scope: RenderScope
  let steps: Shared<Buffer<Step>>
  /// That of the node that the walk began at, which is a child of the first step.
  var origin: Trail = Trail()
  /// From the second step on.
  private var trails: [(trail: Trail, duplicates: DuplicateKeys?)] = []

  init(tree: FiberStore) {
    scope = RenderScope(tree: tree)
    // Each try after the first has no other cause than the wait.
    (scope.lane, scope.isRetry) = (.retry, true)
    steps = Shared(Buffer(), in: tree.arena)
  }

  func destroy() {
    scope.destroy()
    steps.destroy()
  }

  func identity(of fiber: Fiber) -> Identity {
    trail(ofChild: steps.value.top.currentChild).identity
  }

  /// Call it when a step that has a trail is removed.
  func dropTrail() { trails.removeLast() }

  /// For the node that the top step is at.
  func trail(ofChild node: NodeView) -> Trail {
    while trails.count + 1 < steps.value.count {
      let step: Step = steps.value[trails.count + 1]
      trails.append((trail(of: step.node, below: trails.count), nil))
      steps.value[trails.count].hasTrail = true
    }
    return trail(of: node, below: trails.count)
  }

  private func trail(of node: NodeView, below index: Int) -> Trail {
    guard index > 0 else { return origin }
    let parent: Step = steps.value[index]
    let owner: NodeView = parent.markupOwner
    var trail: Trail = trails[index - 1].trail
    if parent.current >= 0 {
      if parent.current > 0, node.isKeyed, trails[index - 1].duplicates == nil {
        trails[index - 1].duplicates = DuplicateKeys(among: parent.children, below: owner)
      }
      trail.identity = trail.identity.inside(
        owner, at: parent.current, node, duplicates: trails[index - 1].duplicates)
    }
    if parent.node.kind == .suspense, !parent.countsTowardsDepth { trail.isInsideSuspense = true }
    trail.path.append(node)
    return trail
  }
}
