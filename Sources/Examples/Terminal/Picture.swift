/// Columns and rows, so that an axis is an index.
private typealias Cells = SIMD2<Int>

/// A surface laid out as pieces of text. A later piece covers an earlier one.
struct Picture {
  typealias Span = (x: Int, y: Int, text: String, look: String)

  private(set) var spans: [Span] = []
  /// The row of the focused host, once that has been placed.
  private var focusRow: Int?

  init(of surface: Surface<Void>, columns: Int, rows: Int) {
    let screen: Cells = Cells(columns, rows)
    place(surface.root, at: .zero, size: screen)
    for modal in surface.openModals {
      let size: Cells = pointwiseMin(modal.naturalSize, screen &- 2)
      let corner: Cells = (screen &- size) / 2
      for row in -1...max(size.y, 0) {
        let parts: [String] =
          row < 0 ? ["┌", "─", "┐"] : row < size.y ? ["│", " ", "│"] : ["└", "─", "┘"]
        let line: String = parts[0] + String(repeating: parts[1], count: max(size.x, 0)) + parts[2]
        spans.append((corner.x - 1, corner.y + row, line, ""))
      }
      place(modal, at: corner, size: size)
    }
    spans.removeAll { $0.y >= rows }
    spans = spans.map { ($0.x, $0.y, $0.text.fitted(to: columns - $0.x), $0.look) }
  }

  private mutating func place(_ host: Host, at corner: Cells, size given: Cells) {
    let size: Cells = Cells(min(given.x, host.widest), given.y)
    host.style?.extent?.report(Size(width: Double(size.x) * 8, height: Double(size.y) * 16))
    if host === host.surface?.focused { focusRow = corner.y }
    var (origin, inner): (Cells, Cells) = (corner &+ host.inset, size &- 2 &* host.inset)
    if let caption = host.caption(width: max(inner.x, 1)) {
      let blanks: String = String(repeating: " ", count: host.isControl ? max(inner.x, 0) : 0)
      spans.append((origin.x, origin.y, (caption + blanks).fitted(to: inner.x), host.look))
      (origin.y, inner.y) = (origin.y + 1, inner.y - 1)
    }
    let (children, axis): ([Host], Int) = (host.shownChildren, host.isRow ? 0 : 1)
    let scrolls: Bool = host.type == ScrollView.self || CellList(host.node) != nil
    let takes: [Bool] = children.map {
      !scrolls
        && (host.stack == nil || $0.takesSpareRoom(along: host.isRow ? .horizontal : .vertical))
    }
    var (spare, takers): (Int, Int) = (size[axis] - host.naturalSize[axis], takes.count { $0 })
    let (first, top, knewFocus): (Int, Int, Bool) = (spans.count, origin.y, focusRow != nil)
    for (child, isTaker) in zip(children, takes) {
      var room: Cells = inner
      room[axis] = max(child.naturalSize[axis] + (isTaker ? spare / takers : 0), 0)
      if isTaker { (spare, takers) = (spare - spare / takers, takers - 1) }
      place(child, at: origin, size: room)
      origin[axis] += room[axis] + host.gap
    }
    guard scrolls else { return }
    let shift: Int = knewFocus ? 0 : max((focusRow ?? top) - (top + inner.y - 1), 0)
    spans[first...] =
      spans[first...].map { ($0.x, $0.y - shift, $0.text, $0.look) }
      .filter { $0.1 >= top && $0.1 < top + inner.y }[...]
  }
}

// A cell of the terminal counts as 8 by 16 points.
extension Host {
  fileprivate var stack: StackView.Props? { props(StackView.Props.self) }
  fileprivate var isRow: Bool { stack?.axis == .horizontal }
  fileprivate var gap: Int { max(cells(stack?.spacing, of: isRow ? 8 : 16) ?? 0, isRow ? 1 : 0) }
  fileprivate var widest: Int { cells(style?.maximumWidth, of: 8) ?? .max }
  fileprivate var inset: Cells {
    Cells(cells(style?.padding?.left, of: 8) ?? 0, cells(style?.padding?.top, of: 16) ?? 0)
  }

  fileprivate var shownChildren: [Host] {
    let unplaced: [Any.Type] = [
      ModalPresenter.self, Shortcut.self, KeyListener.self, PortalAnchor.self,
    ]
    return children.filter { child in
      child.isShownInParent && !unplaced.contains { $0 == child.type }
    }
  }

  fileprivate var naturalSize: Cells {
    let (sizes, axis): ([Cells], Int) = (shownChildren.map(\.naturalSize), isRow ? 0 : 1)
    var size: Cells = sizes.reduce(.zero, pointwiseMax)
    size[axis] = sizes.reduce(gap * max(sizes.count - 1, 0)) { $0 + $1[axis] }
    if let caption = caption() {
      size = Cells(max(size.x, type == TextField.self ? 12 : caption.columns), size.y + 1)
    }
    return pointwiseMin(size &+ 2 &* inset, Cells(widest, .max))
  }

  private func cells(_ points: Double?, of length: Double) -> Int? {
    points.flatMap { $0 >= 0 ? Int(min($0, 1e6) / length) : nil }
  }
}
