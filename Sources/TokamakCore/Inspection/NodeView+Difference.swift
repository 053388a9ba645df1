extension NodeView {
  /// Describes the first nodes in two outputs that differ in more than their handlers and objects.
  func firstVisibleDifference(from other: NodeView) -> (String, String)? {
    var stack: [(AnyNode, AnyNode)] = []
    func compare(_ left: NodeView, _ right: NodeView) -> (String, String)? {
      let isEqual: Bool = NodeComparer().skipTest {
        left.hasSameIdentity(as: right) && left.hasSameOwnContent(as: right)
      }
      if !isEqual, case let lines = (left.line, right.line), lines.0 != lines.1 { return lines }
      let (ones, others): ([AnyNode], [AnyNode]) = (left.childNodes(), right.childNodes())
      guard ones.count == others.count else {
        return ("\(left.line) with \(ones.count) children", "with \(others.count)")
      }
      stack += zip(ones, others).reversed()
      return nil
    }
    var difference: (String, String)? = compare(self, other)
    while difference == nil, let (left, right) = stack.popLast() {
      difference = withView(of: left) { left in withView(of: right) { compare(left, $0) } }
    }
    return difference
  }

  private var line: String {
    let key: String? = isRow ? nil : KeyLabel(of: self, row: 0).text
    return withNode { ValueText.line(of: $0, budget: ValueText.comparedValues) }
      + (key.map { " key=\($0.withoutControls)" } ?? "")
  }
}
