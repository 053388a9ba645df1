#if GTK
  /// A list or a grid. It asks for the cells around those in sight, and keeps empty room for the
  /// rest.
  ///
  /// GTK's own list view makes 200 rows whatever its height, which no key of a filter could wait
  /// for.
  final class ListPeer: ScrolledPeer, Container {
    private struct Cell {
      let peer: CellPeer
      let row: GTKWidget
      /// Where it was at the last layout.
      var last: (position: Int, offset: Double)?

      var position: Int { peer.props?.position ?? 0 }
    }

    /// The pages that are mounted before and after the one in sight, and the least that may be
    /// left.
    private static var reserve: (wanted: Double, least: Double) { (0.25, 0.1) }

    private let box: CellBox
    private let (above, below): (GTKWidget, GTKWidget) = (
      gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
    )
    private var window: CellWindowPeer?
    private var cells: [ObjectIdentifier: Cell] = [:]
    private var geometry: ListGeometry = ListGeometry()
    private var columns: Int = 1
    /// Whether cells have come, gone or moved since the last layout.
    private var isRearranged: Bool = false
    private var isCheckDue: Bool = false
    /// The position that a key has gone to, until it has the focus.
    private var target: Int?

    init(isGrid: Bool) {
      box = CellBox(isGrid: isGrid)
      let column: GTKWidget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
      for part in [above, box.widget, below] { gtk_box_append(column.cast(), part) }
      gtk_widget_add_css_class(column, "view")
      super.init(around: column, control: box.widget)
      // GTK's own way of following the focus goes by where a row was in the last frame.
      gtk_viewport_set_scroll_to_focus(gtk_widget_get_parent(column).opaque, 0)
      control.on(box.activationSignal, self) { peer, emission in
        let row: GTKWidget = emission.object(at: 1).cast()
        // The cell may have moved by the event's turn.
        peer.cells.values.first { $0.row == row }?.peer.host?.post { cell in
          guard cell.obstacle == nil, let path = cell.props(CellSlot.Props.self)?.path else {
            return
          }
          cell.parent?.perform(.select(path))
        }
      }
      for signal in ["value-changed", "changed"] {
        vertical.on(signal, self) { peer, _ in peer.checkLater() }
      }
      horizontal.on("changed", self) { peer, _ in peer.checkLater() }
      let keys: OpaquePointer = gtk_event_controller_key_new()
      keys.on("key-pressed", self) { peer, emission in
        if peer.moveFocus(for: emission.unsigned(at: 1)) { return emission.stop() }
        // Another key, such as Tab, may still move it.
        peer.events?.afterwards { [weak peer, before = peer.focusedCell?.position] in
          if let position = peer?.focusedCell?.position, position != before {
            peer?.reveal(position)
          }
        }
      }
      gtk_widget_add_controller(control, keys)
    }

    private var vertical: UnsafeMutablePointer<GtkAdjustment> {
      gtk_scrolled_window_get_vadjustment(widget.opaque)
    }
    private var horizontal: UnsafeMutablePointer<GtkAdjustment> {
      gtk_scrolled_window_get_hadjustment(widget.opaque)
    }

    private var scrolled: Double { gtk_adjustment_get_value(vertical) }
    private var page: Double { gtk_adjustment_get_page_size(vertical) }

    override func apply(_ node: AnyNode) { apply(CellList(node)?.scrollOptions) }

    override func tearDown() { window = nil }

    // MARK: Children

    var readsChildProps: Bool { true }

    func insert(_ child: Peer, before sibling: Peer?) {
      guard let cell = child as? CellPeer else {
        window = child as? CellWindowPeer
        return
      }
      cells[ObjectIdentifier(cell)] = Cell(peer: cell, row: box.add(cell.widget))
    }

    /// The positions in the props give the order.
    func move(_ child: Peer, before sibling: Peer?) {}

    func remove(_ child: Peer) {
      guard let cell = cells.removeValue(forKey: ObjectIdentifier(child)) else { return }
      cell.row.passFocusOutwards()
      box.remove(cell.row)
    }

    func settle() {
      box.arrange(cells.values.map { ($0.row, $0.position) })
      isRearranged = true
      checkLater()
    }

    // MARK: Scrolling

    /// Measures the cells, and sizes the room around them so that those in sight stay where they
    /// are.
    private func layOut() {
      guard let props = window?.props else { return }
      let ordered: [Cell] = cells.values.sorted { $0.position < $1.position }
      let heights: [Double]
      (columns, heights) = box.measure(
        ordered.map(\.row), width: gtk_adjustment_get_page_size(horizontal).pixels)
      let first: Int = props.mounted.lowerBound / columns
      let lineCount: Int = max((props.count + columns - 1) / columns, first + heights.count)
      let hasSameLength: Bool = lineCount == geometry.lineCount
      guard isRearranged || !hasSameLength || heights != geometry.heights else { return }
      let staysAtEnd: Bool =
        isRearranged && hasSameLength && scrolled > 0 && scrolled + page >= geometry.height - 1

      // At the very top, new cells are to come into sight. A cell that grows pushes the rest down.
      let anchors: [(line: Int, offset: Double)] = ordered.enumerated().compactMap { index, cell in
        guard scrolled > 0, let offset = cell.last?.offset,
          (scrolled...scrolled + page).contains(offset)
        else { return nil }
        return (first + index / columns, offset)
      }
      let shift: Double = geometry.update(
        first: first, heights: heights, lineCount: lineCount,
        anchors: isRearranged ? anchors : Array(anchors.prefix(1)))
      isRearranged = false
      let moved: Cell? = focusedCell.flatMap {
        hasSameLength && $0.last?.position ?? $0.position != $0.position ? $0 : nil
      }
      for (index, cell) in ordered.enumerated() {
        cells[ObjectIdentifier(cell.peer)]?.last = (
          cell.position, geometry.offset(of: first + index / columns)
        )
      }
      gtk_widget_set_size_request(above, -1, Int32(min(geometry.top.rounded(), 1e9)))
      gtk_widget_set_size_request(below, -1, Int32(min(geometry.bottom.rounded(), 1e9)))
      let value: Double = staysAtEnd ? geometry.height : scrolled + shift
      // The viewport learns the new height only at the next frame.
      gtk_adjustment_set_upper(vertical, max(geometry.height, page))
      if value != scrolled || scrolled + page > geometry.height {
        gtk_adjustment_set_value(vertical, value)
      }
      if let moved { reveal(moved.position) }
      if let target { focus(on: target) }
    }

    /// Before the next frame. Several commits may come first, and an adjustment also changes in the
    /// middle of a layout.
    private func checkLater() {
      guard !isCheckDue else { return }
      isCheckDue = true
      events?.afterwards { [weak self] in
        self?.isCheckDue = false
        self?.requestCells()
      }
    }

    private func requestCells() {
      layOut()
      guard let props = window?.props, page > 0 else { return }
      func positions(reserve: Double) -> Range<Int> {
        let first: Int = geometry.line(at: scrolled - reserve * page)
        let last: Int = geometry.line(at: scrolled + (1 + reserve) * page)
        return first * columns..<(last + 1) * columns
      }
      let (wanted, needed): (Range<Int>, Range<Int>) = (
        positions(reserve: Self.reserve.wanted),
        positions(reserve: Self.reserve.least).clamped(to: 0..<props.count)
      )
      let isEnough: Bool =
        needed.clamped(to: props.mounted) == needed && props.mounted.lowerBound % columns == 0
      guard !isEnough || props.mounted.count > wanted.count + wanted.count / 4 + 2 * columns else {
        return
      }
      let request: CellWindow.Request = CellWindow.Request(positions: wanted, columns: columns)
      window?.host?.post(in: .input, from: self) {
        $0.props(CellWindow.Props.self)?.request.value(request)
      }
    }

    // MARK: The keyboard

    private var focusedCell: Cell? {
      gtk_widget_get_focus_child(control).flatMap { row in cells.values.first { $0.row == row } }
    }

    /// The box itself knows only the cells that are mounted, and scrolls too slowly for more to
    /// come.
    private func moveFocus(for keyval: Int) -> Bool {
      guard let count = window?.props?.count, count > 0, let from = target ?? focusedCell?.position
      else { return false }
      let cellsInPage: Int = max(Int(page / geometry.estimate) - 1, 1) * columns
      let steps: [Int32: Int] = [
        GDK_KEY_Up: -columns, GDK_KEY_Down: columns, GDK_KEY_Page_Up: -cellsInPage,
        GDK_KEY_Page_Down: cellsInPage,
        GDK_KEY_Home: -count, GDK_KEY_End: count,
      ]
      guard let step = steps[Int32(truncatingIfNeeded: keyval)] else { return false }
      let position: Int = min(max(from + step, 0), count - 1)
      // At either end, an arrow leaves the list.
      guard position != from else { return false }
      focus(on: position)
      return true
    }

    private func focus(on wanted: Int) {
      let position: Int = max(min(wanted, (window?.props?.count ?? 0) - 1), 0)
      reveal(position)
      let row: GTKWidget? = cells.values.first { $0.position == position }?.row
      target = row == nil && !cells.isEmpty ? position : nil
      if let row { gtk_widget_grab_focus(row) }
    }

    private func reveal(_ position: Int) {
      let line: Int = position / columns
      let (top, bottom): (Double, Double) = (
        geometry.offset(of: line), geometry.offset(of: line + 1)
      )
      gtk_adjustment_set_value(vertical, min(max(scrolled, bottom - page), top))
    }
  }
#endif
