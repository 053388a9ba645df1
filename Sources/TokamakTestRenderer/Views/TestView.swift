/// One mounted host. It stays the same object for as long as its host does.
public final class TestView {
  /// The host's node as of the last commit that changed its props.
  public internal(set) var node: AnyNode
  var isMounted: Bool = true
  private(set) weak var superview: TestView?
  private(set) weak var screen: Screen?

  // A linked list, so that an insert or a move does not cost as much as there are siblings.
  private var firstSubview: TestView?
  private var next: TestView?
  private weak var lastSubview: TestView?
  private weak var previous: TestView?
  private var cachedSubviews: [TestView]?

  init(node: AnyNode, on screen: Screen?) { (self.node, self.screen) = (node, screen) }

  /// Takes the tree apart in a loop. Left to Swift, a deep or a wide one would overflow the stack.
  deinit {
    guard firstSubview != nil || next != nil else { return }
    var released: [TestView] = takeLinks()
    while var view = released.popLast() {
      if isKnownUniquelyReferenced(&view) { released += view.takeLinks() }
    }
  }

  /// The attached children, in order. Those of a list are its cells.
  public var subviews: [TestView] {
    if let cachedSubviews { return cachedSubviews }
    let views: [TestView] = firstSubview.map { Array(sequence(first: $0, next: \.next)) } ?? []
    cachedSubviews = views
    return views
  }

  /// The node's props, or nil if they are of another type.
  public func props<Props>(_ type: Props.Type) -> Props? { node.props.value as? Props }

  func insert(_ view: TestView, before sibling: TestView?) {
    let predecessor: TestView? = sibling == nil ? lastSubview : sibling?.previous
    link(view, sibling)
    link(predecessor, view)
    view.superview = self
  }

  func remove(_ view: TestView) {
    link(view.previous, view.next)
    (view.previous, view.next, view.superview) = (nil, nil, nil)
  }

  private func link(_ left: TestView?, _ right: TestView?) {
    cachedSubviews = nil
    if let left { left.next = right } else { firstSubview = right }
    if let right { right.previous = left } else { lastSubview = left }
  }

  private func takeLinks() -> [TestView] {
    cachedSubviews = nil
    return [firstSubview.take(), next.take()].compactMap { $0 }
  }

  /// Visits the views below this one, parents first, with their depth from 0.
  func forEachDescendant(_ body: (TestView, _ depth: Int) -> Void) {
    var pending: [(view: TestView, depth: Int)] = firstSubview.map { [($0, 0)] } ?? []
    while let (view, depth) = pending.popLast() {
      body(view, depth)
      if let sibling = view.next { pending.append((sibling, depth)) }
      if let child = view.firstSubview { pending.append((child, depth + 1)) }
    }
  }
}
