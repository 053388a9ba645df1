#if GTK
  /// The relations that place one child along one axis: exactly enough, so that none conflict.
  struct AxisPlan {
    private struct Axis {
      let near: [GtkConstraintAttribute]
      let far: [GtkConstraintAttribute]
      let center: [GtkConstraintAttribute]
      let extent: GtkConstraintAttribute
    }

    private static let horizontal: Axis = Axis(
      near: [.left, .start], far: [.right, .end], center: [.centerX], extent: .width)
    private static let vertical: Axis = Axis(
      near: [.top], far: [.bottom], center: [.centerY], extent: .height)

    /// Two, or only a position if the size is fixed or natural.
    private var relations: [Relation]
    private let extent: GtkConstraintAttribute
    private var fixed: Int32?
    /// The room between the child and the edges of its parent.
    private(set) var margins: (near: Int32, far: Int32) = (0, 0)
    /// The alignment that, with the margins, places the child with no solver, if there is one.
    private(set) var alignment: GtkAlign?

    /// Of relations on the same line the last counts. A size beats a second position.
    init(_ orientation: GtkOrientation, given: [Relation], fills: Bool) {
      let axis: Axis = orientation == GTK_ORIENTATION_HORIZONTAL ? Self.horizontal : Self.vertical
      let size: Relation? = given.last { $0.attribute == axis.extent }
      relations = [axis.near, axis.far, axis.center].compactMap { line in
        given.last { line.contains($0.attribute) }
      }
      if relations.isEmpty {
        relations = [axis.near[0], axis.far[0]].prefix(fills ? 2 : 1).map {
          Relation(attribute: $0, source: .parent)
        }
      }
      relations = Array(relations.prefix(size == nil ? 2 : 1))
      extent = axis.extent
      if let size, size.source != .nothing {
        relations.append(size)
      } else {
        fixed = size?.constant.pixels
      }

      let near: Relation? = relations.first {
        $0.source == .parent && axis.near.contains($0.attribute)
      }
      let far: Relation? = relations.first {
        $0.source == .parent && axis.far.contains($0.attribute)
      }
      margins = (near?.constant.pixels ?? 0, far.map { (-$0.constant).pixels } ?? 0)
      // A fixed size is only a minimum with no solver, and GTK's margins are small and not
      // negative.
      guard let near, (0..<10_000).contains(near.constant),
        (0..<10_000).contains(-(far?.constant ?? 0))
      else { return }
      alignment =
        far != nil
        ? GTK_ALIGN_FILL : relations.count == 1 && (fills || fixed == nil) ? GTK_ALIGN_START : nil
    }

    /// The two relations for a child whose natural extent is `natural`.
    func relations(natural: Int32) -> [Relation] {
      let size: Relation = Relation(
        attribute: extent, source: .nothing, constant: Double(fixed ?? natural))
      return Array((relations + [size]).prefix(2))
    }

    /// What the parent needs for a child that asks for `own`.
    func extentForParent(_ own: SizeRequest) -> SizeRequest {
      let room: Int32 = margins.near + margins.far
      return ((fixed ?? own.minimum) + room, (fixed ?? own.natural) + room)
    }
  }
#endif
