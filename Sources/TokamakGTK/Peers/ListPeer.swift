#if GTK
  /// A `GtkListView` or a `GtkGridView`. GTK makes rows only around the part that is in sight, and
  /// each of those has a root of its own.
  final class ListPeer: ScrolledPeer {
    /// GTK's theme gives every box in a grid a wide margin. This takes it back, once.
    private static let gridStyle: Void = {
      let provider: Object = Object(new: gtk_css_provider_new())
      gtk_css_provider_load_from_data(
        provider.cast(), "gridview.tokamak > child box { margin: 0; border-spacing: 0; }", -1)
      gtk_style_context_add_provider_for_display(
        gdk_display_get_default(), provider.opaque, guint(GTK_STYLE_PROVIDER_PRIORITY_SETTINGS))
    }()

    /// It holds an empty string for each cell: only their number matters.
    private let model: OpaquePointer = gtk_string_list_new(nil)
    private var list: CellList?
    /// The position after the last cell of each section.
    private var sectionEnds: [Int] = []
    /// By `GtkListItem`.
    private var cells: [OpaquePointer: Root<GTKRenderer>] = [:]

    init(isGrid: Bool) {
      let factory: OpaquePointer = gtk_signal_list_item_factory_new()
      let selection: OpaquePointer = gtk_no_selection_new(model)
      super.init(
        around: isGrid
          ? gtk_grid_view_new(selection, factory) : gtk_list_view_new(selection, factory))
      if isGrid {
        _ = Self.gridStyle
        gtk_widget_add_css_class(control, "tokamak")
        gtk_grid_view_set_single_click_activate(control.opaque, 1)
      } else {
        gtk_list_view_set_single_click_activate(control.opaque, 1)
        gtk_list_view_set_show_separators(control.opaque, 1)
      }
      factory.on("bind", self) { peer, emission in peer.mountCell(in: emission.object(at: 1)) }
      // Not "unbind": GTK 4.8 unbinds and binds a row at each change of the model, moved or not.
      factory.on("teardown", self) { peer, emission in peer.unmountCell(in: emission.object(at: 1))
      }
      control.on("activate", self) { peer, emission in
        guard let path = peer.path(at: emission.unsigned(at: 1)) else { return }
        withLane(.immediate) { peer.list?.onSelect?.value(path) }
      }
    }

    override func apply(_ node: AnyNode) {
      guard let new = CellList(node) else { return }
      list = new
      apply(new.scrollOptions)
      sectionEnds = new.sections.reduce(into: []) {
        $0.append(($0.last ?? 0) + new.items(in: $1).count)
      }

      // Only the end of the model changes, so each cell keeps its position.
      let (before, count): (Int, Int) = (
        Int(g_list_model_get_n_items(model)), sectionEnds.last ?? 0
      )
      let shown: [OpaquePointer] = Array(cells.keys)
      if count > 0, count < before { bringIntoSight(count - 1, of: before) }
      splice(
        at: min(before, count), removing: max(0, before - count), adding: max(0, count - before))
      // With rows of unequal height the scroll can fall short. New items make GTK start again.
      if cells.keys.contains(where: { gtk_list_item_get_position($0) >= count }) {
        splice(at: 0, removing: count, adding: count)
      }
      for item in shown { renderCell(in: item) }
    }

    override func tearDown() {
      for item in Array(cells.keys) { unmountCell(in: item) }
      list = nil
    }

    /// Scrolls back to what will be the last cell, if the view is past it. GTK 4.8 shows stale rows or
    /// none when the row that it has anchored the view to is removed.
    private func bringIntoSight(_ last: Int, of count: Int) {
      let scroll: UnsafeMutablePointer<GtkAdjustment> = gtk_scrolled_window_get_vadjustment(
        widget.opaque)
      let end: Double = gtk_adjustment_get_upper(scroll) * Double(last + 1) / Double(count)
      let limit: Double = max(0, end - gtk_adjustment_get_page_size(scroll))
      if gtk_adjustment_get_value(scroll) > limit { gtk_adjustment_set_value(scroll, limit) }
    }

    private func splice(at position: Int, removing removed: Int, adding added: Int) {
      "".withCString { empty in
        let strings: [UnsafePointer<CChar>?] = Array(repeating: empty, count: added) + [nil]
        gtk_string_list_splice(model, guint(position), guint(removed), strings)
      }
    }

    private func mountCell(in item: OpaquePointer) {
      if cells[item] == nil {
        let renderer: GTKRenderer = GTKRenderer()
        gtk_list_item_set_child(item, renderer.widget)
        cells[item] = Root(renderer: renderer, scheduler: GLibScheduler())
      }
      renderCell(in: item)
    }

    private func unmountCell(in item: OpaquePointer) {
      cells.removeValue(forKey: item)?.unmount()
      gtk_list_item_set_child(item, nil)
    }

    /// At once, because GTK measures the row next.
    private func renderCell(in item: OpaquePointer) {
      guard let root = cells[item], let path = path(at: Int(gtk_list_item_get_position(item))),
        let cell = list?.cell(at: path)
      else { return }
      // A row that GTK reuses for another cell must not pass its state on.
      root.render(Fragment.node([cell]).key(path))
      do { try root.flush() } catch { complain("A list cell failed: \(error)") }
    }

    private func path(at position: Int) -> CellPath? {
      guard let list, position < sectionEnds.last ?? 0 else { return nil }
      var (low, high): (Int, Int) = (0, sectionEnds.count - 1)
      while low < high {
        let middle: Int = (low + high) / 2
        if position < sectionEnds[middle] { high = middle } else { low = middle + 1 }
      }
      let section: Int = list.sections.lowerBound + low
      return CellPath(
        section: section, item: list.items(in: section).upperBound - (sectionEnds[low] - position))
    }
  }
#endif
