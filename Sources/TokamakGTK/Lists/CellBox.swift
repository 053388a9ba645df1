#if GTK
  /// A `GtkListBox` or a `GtkFlowBox`, which keeps its rows in the order of their positions.
  struct CellBox {
    private static let positionKey: String = "tokamak-position"

    let widget: GTKWidget
    let isGrid: Bool

    init(isGrid: Bool) {
      self.isGrid = isGrid
      widget = isGrid ? gtk_flow_box_new() : gtk_list_box_new()
      if isGrid {
        gtk_flow_box_set_selection_mode(widget.opaque, GTK_SELECTION_NONE)
        gtk_flow_box_set_homogeneous(widget.opaque, 1)
        gtk_flow_box_set_sort_func(
          widget.opaque, { left, right, _ in CellBox.order(left!, right!) }, nil, nil)
        gtk_widget_set_valign(widget, GTK_ALIGN_START)
      } else {
        gtk_list_box_set_selection_mode(widget.opaque, GTK_SELECTION_NONE)
        gtk_list_box_set_show_separators(widget.opaque, 1)
        gtk_list_box_set_sort_func(
          widget.opaque, { left, right, _ in CellBox.order(left!, right!) }, nil, nil)
      }
    }

    /// Its argument is the row.
    var activationSignal: String { isGrid ? "child-activated" : "row-activated" }

    static func position(of row: some Castable) -> Int {
      Int(bitPattern: g_object_get_data(row.cast(), positionKey))
    }

    /// - Returns: The row around `content`.
    func add(_ content: GTKWidget) -> GTKWidget {
      if isGrid {
        gtk_flow_box_insert(widget.opaque, content, -1)
      } else {
        gtk_list_box_insert(widget.opaque, content, -1)
      }
      return gtk_widget_get_parent(content)
    }

    func remove(_ row: GTKWidget) {
      if isGrid {
        gtk_flow_box_child_set_child(row.cast(), nil)
        gtk_flow_box_remove(widget.opaque, row)
      } else {
        gtk_list_box_row_set_child(row.cast(), nil)
        gtk_list_box_remove(widget.opaque, row)
      }
    }

    /// Rows are sorted and never moved by hand, so that they keep the focus.
    func arrange(_ rows: [(row: GTKWidget, position: Int)]) {
      for (row, position) in rows {
        g_object_set_data(row.cast(), Self.positionKey, gpointer(bitPattern: position))
      }
      if isGrid {
        gtk_flow_box_invalidate_sort(widget.opaque)
      } else {
        gtk_list_box_invalidate_sort(widget.opaque)
      }
    }

    /// Lays the rows out in `width`.
    ///
    /// - Returns: The number of columns, and the height of each line.
    func measure(_ rows: [GTKWidget], width: Int32) -> (columns: Int, heights: [Double]) {
      let widest: Int32 = rows.map { $0.extent(GTK_ORIENTATION_HORIZONTAL).minimum }.max() ?? 0
      guard isGrid else {
        return (
          1,
          rows.map {
            Double($0.extent(GTK_ORIENTATION_VERTICAL, across: max(width, widest)).minimum)
          }
        )
      }
      // As in GTK's own grid view.
      let columns: Int32 = min(max(width / max(widest, 1), 1), 7)
      gtk_flow_box_set_min_children_per_line(widget.opaque, guint(columns))
      gtk_flow_box_set_max_children_per_line(widget.opaque, guint(columns))
      let across: Int32 = max(width, widget.extent(GTK_ORIENTATION_HORIZONTAL).minimum)
      let lines: Int = (rows.count + Int(columns) - 1) / Int(columns)
      let height: Double = Double(widget.extent(GTK_ORIENTATION_VERTICAL, across: across).minimum)
      return (Int(columns), Array(repeating: height / Double(max(lines, 1)), count: lines))
    }

    private static func order(_ left: some Castable, _ right: some Castable) -> Int32 {
      Int32((position(of: left) - position(of: right)).signum())
    }
  }
#endif
