#if GTK
  /// A list or a grid. It asks for the cells around those in sight, and keeps empty room for the rest.
  ///
  /// GTK's own list view makes 200 rows whatever its height, which no key of a filter could wait for.
  final class ListPeer: ScrolledPeer, Container {
    private struct Cell {
      let peer: CellPeer
      let row: GTKWidget
      /// Where it was at the last layout.
      var offset: Double?

      var position: Int { peer.props?.position ?? 0 }
    }

    /// The pages that are mounted before and after the one in sight, and the least that may be left.
    private static var reserve: (wanted: Double, least: Double) { (0.25, 0.1) }

    private let box: CellBox
    private let (above, below): (GTKWidget, GTKWidget) = (
      gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
    )
    private var onSelect: Handler<CellPath>?
    private var window: CellWindowPeer?
    private var cells: [ObjectIdentifier: Cell] = [:]
    private var geometry: ListGeometry = ListGeometry()
    private var columns: Int = 1
    /// Nil if the cells have changed since they were measured.
    private var laidOutWidth: Double?
    private var isCheckDue: Bool = false
    /// The position that Home or End has gone to, until it has the focus.
    private var target: Int?

    init(isGrid: Bool) {
      box = CellBox(isGrid: isGrid)
      let column: GTKWidget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
      for part in [above, box.widget, below] { gtk_box_append(column.cast(), part) }
      gtk_widget_add_css_class(column, "view")
      super.init(around: column, control: box.widget)
      gtk_viewport_set_scroll_to_focus(gtk_widget_get_parent(column).opaque, 1)
      control.on(box.activationSignal, self) { peer, emission in
        let row: GTKWidget = emission.object(at: 1).cast()
        peer.cells.values.first { $0.row == row }?.peer.post { [weak peer] cell in
          if let path = cell.props?.path { peer?.onSelect?.value(path) }
        }
      }
      for signal in ["value-changed", "changed"] {
        vertical.on(signal, self) { peer, _ in peer.checkLater() }
      }
      horizontal.on("changed", self) { peer, _ in peer.checkLater() }
      let keys: OpaquePointer = gtk_event_controller_key_new()
      keys.on("key-pressed", self) { peer, emission in
        if peer.jump(for: emission.unsigned(at: 1)) { emission.stop() }
      }
      gtk_widget_add_controller(control, keys)
    }

    private var vertical: UnsafeMutablePointer<GtkAdjustment> {
      gtk_scrolled_window_get_vadjustment(widget.opaque)
    }
    private var horizontal: UnsafeMutablePointer<GtkAdjustment> {
      gtk_scrolled_window_get_hadjustment(widget.opaque)
    }

    override func apply(_ node: AnyNode) {
      let list: CellList? = CellList(node)
      onSelect = list?.onSelect
      apply(list?.scrollOptions)
    }

    override func tearDown() { (onSelect, window) = (nil, nil) }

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
      laidOutWidth = nil
      checkLater()
    }

    // MARK: Scrolling

    /// Measures the cells, and sizes the room around them so that those in sight stay where they are.
    private func layOut() {
      guard let props = window?.props else { return }
      let (value, page): (Double, Double) = (
        gtk_adjustment_get_value(vertical), gtk_adjustment_get_page_size(vertical)
      )
      let ordered: [Cell] = cells.values.sorted { $0.position < $1.position }
      let width: Double = gtk_adjustment_get_page_size(horizontal)
      laidOutWidth = width
      let heights: [Double]
      (columns, heights) = box.measure(ordered.map(\.row), width: width.pixels)
      let first: Int = props.mounted.lowerBound / columns
      let lineCount: Int = max((props.count + columns - 1) / columns, first + heights.count)
      let staysAtEnd: Bool =
        value > 0 && value + page >= geometry.height - 1 && lineCount == geometry.lineCount

      // At the very top, new cells are to come into sight.
      let anchors: [(line: Int, offset: Double)] = ordered.enumerated().compactMap { index, cell in
        cell.offset.flatMap {
          value > 0 && (value...value + page).contains($0) ? (first + index / columns, $0) : nil
        }
      }
      let shift: Double = geometry.update(
        first: first, heights: heights, lineCount: lineCount, anchors: anchors)
      for (index, cell) in ordered.enumerated() {
        cells[ObjectIdentifier(cell.peer)]?.offset = geometry.offset(of: first + index / columns)
      }
      gtk_widget_set_size_request(above, -1, Int32(min(geometry.top.rounded(), 1e9)))
      gtk_widget_set_size_request(below, -1, Int32(min(geometry.bottom.rounded(), 1e9)))
      // The viewport learns the new height only at the next frame.
      gtk_adjustment_set_upper(vertical, max(geometry.height, page))
      gtk_adjustment_set_value(vertical, staysAtEnd ? geometry.height : value + shift)
      guard let row = ordered.first(where: { $0.position == target })?.row else { return }
      target = nil
      gtk_widget_grab_focus(row)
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
      if gtk_adjustment_get_page_size(horizontal) != laidOutWidth { layOut() }
      let page: Double = gtk_adjustment_get_page_size(vertical)
      guard let props = window?.props, page > 0 else { return }
      let value: Double = gtk_adjustment_get_value(vertical)
      func positions(reserve: Double) -> Range<Int> {
        geometry.line(at: value - reserve * page)
          * columns..<(geometry.line(at: value + (1 + reserve) * page) + 1) * columns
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
      window?.post(in: .input, from: self) { $0.props?.request.value(request) }
    }

    /// The box itself would go to the first or the last cell that is mounted.
    private func jump(for keyval: Int) -> Bool {
      guard keyval == GDK_KEY_Home || keyval == GDK_KEY_End, let props = window?.props else {
        return false
      }
      let position: Int = keyval == GDK_KEY_Home ? 0 : props.count - 1
      guard !props.mounted.contains(position) else { return false }
      target = position
      gtk_adjustment_set_value(vertical, position == 0 ? 0 : geometry.height)
      return true
    }
  }
#endif
