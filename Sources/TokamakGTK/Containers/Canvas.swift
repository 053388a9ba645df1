#if GTK
  /// Children that place themselves by frames and constraints, through `GtkConstraintLayout`.
  ///
  /// In GTK 4.8 that layout is dependable only where required equations decide everything: its
  /// solver mishandles weaker constraints, natural sizes among them. So each child sits in a holder
  /// that asks for no size and gets four equations, and the whole sits in a `frame` that adds the
  /// sizes up.
  final class Canvas: BoxContainer {
    private static let orientations: [GtkOrientation] = [
      GTK_ORIENTATION_HORIZONTAL, GTK_ORIENTATION_VERTICAL,
    ]

    /// The outermost widget.
    var frame: GTKWidget { outer.cast() }
    private let outer: Object = Object(new: Canvas.makeBox())
    /// Whether a child that says nothing fills the canvas, rather than sit in its corner.
    private let fills: Bool
    /// Made when it is first needed. A list has hundreds of canvases, and most need no solver.
    private var layout: OpaquePointer?
    /// In order, each with a plan for each of `orientations`.
    private var planned: [(child: GTKWidget, holder: GTKWidget, plans: [AxisPlan])] = []
    /// The equations that the solver has for each of those.
    private var solved: [[Relation]] = []

    init(fills: Bool) {
      self.fills = fills
      super.init(Self.makeBox())
      gtk_box_append(frame.cast(), widget)
    }

    override func slot(of child: Peer) -> GTKWidget {
      if let holder = gtk_widget_get_parent(child.outer) { return holder }
      let holder: GTKWidget = Self.makeBox()
      gtk_box_append(holder.cast(), child.outer)
      g_object_bind_property(
        child.outer, "visible", holder, "visible", tokamak_binding_sync_create)
      return holder
    }

    override func remove(_ child: Peer) {
      forgetPlans()
      let holder: Object = Object(retaining: slot(of: child))
      super.remove(child)
      gtk_box_remove(holder.cast(), child.outer)
    }

    override func settle() {
      forgetPlans()
      let all: [Peer] = children
      planned = all.map { ($0.outer, slot(of: $0), plans(for: $0, hasNext: $0 !== all.last)) }
      let isSimple: Bool =
        all.count <= 1
        ? planned.allSatisfy { $0.plans.allSatisfy { $0.alignment != nil } }
        : fills && all.allSatisfy { $0.style?.layout == nil }
      if layout == nil, !isSimple {
        layout = gtk_constraint_layout_new().opaque
        gtk_widget_set_layout_manager(widget, layout?.cast())
        frame.layOutOnlyChild(
          prepare: { [weak self] in self?.updateEquations() },
          measure: { [weak self] in self?.measure($0) ?? (0, 0) })
      }
      for (_, holder, plans) in planned { arrange(holder, by: layout == nil ? plans : nil) }
      gtk_widget_queue_resize(widget)
    }

    /// A constraint does not keep its widgets alive.
    private func forgetPlans() {
      if let layout { gtk_constraint_layout_remove_all_constraints(layout) }
      (planned, solved) = ([], [])
    }

    private func plans(for child: Peer, hasNext: Bool) -> [AxisPlan] {
      var given: [Relation] = (child.style?.layout?.relations ?? []).filter {
        $0.source != .next || hasNext
      }
      // Each dimension cannot follow the other.
      if let last = given.last(where: { $0.source == .own }) {
        given.removeAll { $0.source == .own && $0.attribute != last.attribute }
      }
      return Self.orientations.map {
        AxisPlan($0, given: given, fills: child.fillsItsParent || (fills && !child.keepsItsSize))
      }
    }

    /// Places a holder by its margins, or with no plans leaves it to the solver.
    private func arrange(_ holder: GTKWidget, by plans: [AxisPlan]?) {
      gtk_widget_set_halign(holder, plans?[0].alignment ?? GTK_ALIGN_FILL)
      gtk_widget_set_valign(holder, plans?[1].alignment ?? GTK_ALIGN_FILL)
      gtk_widget_set_margin_start(holder, plans?[0].margins.near ?? 0)
      gtk_widget_set_margin_end(holder, plans?[0].margins.far ?? 0)
      gtk_widget_set_margin_top(holder, plans?[1].margins.near ?? 0)
      gtk_widget_set_margin_bottom(holder, plans?[1].margins.far ?? 0)
      if plans == nil,
        gtk_widget_get_layout_manager(holder).isInstance(of: gtk_box_layout_get_type())
      {
        holder.layOutOnlyChild { _ in (0, 0) }
      }
    }

    /// Natural sizes are constants in the equations, so these are checked before each allocation.
    private func updateEquations() {
      let wanted: [[Relation]] = planned.map { child, _, plans in
        zip(plans, Self.orientations).flatMap { $0.relations(natural: child.extent($1).natural) }
      }
      guard wanted != solved else { return }
      solved = wanted
      gtk_constraint_layout_remove_all_constraints(layout)
      for (index, relations) in wanted.enumerated() {
        for relation in relations { add(relation, at: index) }
      }
    }

    private func add(_ relation: Relation, at index: Int) {
      let holder: GTKWidget = planned[index].holder
      let source: GTKWidget? =
        relation.source == .own
        ? holder : relation.source == .next ? planned[index + 1].holder : nil
      gtk_constraint_layout_add_constraint(
        layout,
        gtk_constraint_new(
          holder, relation.attribute, GTK_CONSTRAINT_RELATION_EQ, source,
          relation.source == .nothing ? GTK_CONSTRAINT_ATTRIBUTE_NONE : relation.sourceAttribute,
          relation.multiplier.bounded, relation.constant.bounded,
          Int32(GTK_CONSTRAINT_STRENGTH_REQUIRED.rawValue)))
    }

    private func measure(_ orientation: GtkOrientation) -> SizeRequest {
      planned.reduce((0, 0)) { total, entry in
        guard gtk_widget_get_visible(entry.child) != 0 else { return total }
        let plan: AxisPlan = entry.plans[orientation == GTK_ORIENTATION_HORIZONTAL ? 0 : 1]
        let needed: SizeRequest = plan.extentForParent(entry.child.extent(orientation))
        return (max(total.minimum, needed.minimum), max(total.natural, needed.natural))
      }
    }

    private static func makeBox() -> GTKWidget {
      let box: GTKWidget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
      gtk_box_set_homogeneous(box.cast(), 1)
      return box
    }
  }
#endif
