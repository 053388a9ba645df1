#if GTK
  /// `attribute = source.sourceAttribute × multiplier + constant`: one `GtkConstraint`.
  struct Relation: Equatable {
    enum Source {
      case nothing, own, parent, next
    }

    let attribute: GtkConstraintAttribute
    let source: Source
    var multiplier: Double = 1
    var constant: Double = 0

    /// With `own`, a dimension is measured by the other one.
    var sourceAttribute: GtkConstraintAttribute {
      guard source == .own else { return attribute }
      return attribute == .width ? .height : .width
    }
  }

  extension GtkConstraintAttribute {
    static var top: Self { GTK_CONSTRAINT_ATTRIBUTE_TOP }
    static var bottom: Self { GTK_CONSTRAINT_ATTRIBUTE_BOTTOM }
    static var left: Self { GTK_CONSTRAINT_ATTRIBUTE_LEFT }
    static var right: Self { GTK_CONSTRAINT_ATTRIBUTE_RIGHT }
    static var start: Self { GTK_CONSTRAINT_ATTRIBUTE_START }
    static var end: Self { GTK_CONSTRAINT_ATTRIBUTE_END }
    static var centerX: Self { GTK_CONSTRAINT_ATTRIBUTE_CENTER_X }
    static var centerY: Self { GTK_CONSTRAINT_ATTRIBUTE_CENTER_Y }
    static var width: Self { GTK_CONSTRAINT_ATTRIBUTE_WIDTH }
    static var height: Self { GTK_CONSTRAINT_ATTRIBUTE_HEIGHT }
  }

  extension Layout {
    var relations: [Relation] {
      switch self {
      case .constraints(let constraints):
        constraints.flatMap(\.relations)
      case .frame(let frame):
        [
          Left.equal(to: .parent, constant: frame.origin.x),
          Top.equal(to: .parent, constant: frame.origin.y), Size.equal(to: frame.size),
        ].flatMap(\.relations)
      }
    }

    var fixedSize: (width: Double?, height: Double?) {
      let fixed: [Relation] = relations.filter { $0.source == .nothing }
      return (
        fixed.last { $0.attribute == .width }?.constant,
        fixed.last { $0.attribute == .height }?.constant
      )
    }
  }

  extension Constraint {
    fileprivate var relations: [Relation] {
      switch self {
      case .top(let line): [Relation(.top, line)]
      case .bottom(let line): [Relation(.bottom, line)]
      case .left(let line): [Relation(.left, line)]
      case .right(let line): [Relation(.right, line)]
      case .leading(let line): [Relation(.start, line)]
      case .trailing(let line): [Relation(.end, line)]
      case .centerX(let line): [Relation(.centerX, line)]
      case .centerY(let line): [Relation(.centerY, line, multiplier: line.multiplier)]
      case .width(let width): [Relation(.width, width)]
      case .height(let height): [Relation(.height, height)]
      case .center(let center):
        [
          CenterX.equal(to: center.target, constant: center.constant),
          CenterY.equal(to: center.target, constant: center.constant),
        ].flatMap(\.relations)
      case .edges(let edges):
        [
          Top.equal(to: edges.target, constant: edges.insets.top),
          Bottom.equal(to: edges.target, constant: -edges.insets.bottom),
          Left.equal(to: edges.target, constant: edges.insets.left),
          Right.equal(to: edges.target, constant: -edges.insets.right),
        ].flatMap(\.relations)
      case .size(.constant(let size)):
        [Width.equal(to: size.width), Height.equal(to: size.height)].flatMap(\.relations)
      case .size(.multiplier(let target, let factor)):
        [Width.equal(to: target, multiplier: factor), Height.equal(to: target, multiplier: factor)]
          .flatMap(\.relations)
      // GtkConstraintLayout never learns a child's baseline.
      case .firstBaseline, .lastBaseline: []
      }
    }
  }

  extension Relation {
    fileprivate init(
      _ attribute: GtkConstraintAttribute, _ line: some LineConstraint, multiplier: Double = 1
    ) {
      self.init(
        attribute: attribute, source: line.target == .external(.next) ? .next : .parent,
        multiplier: multiplier, constant: line.constant)
    }

    fileprivate init(_ attribute: GtkConstraintAttribute, _ extent: some DimensionConstraint) {
      let source: Source =
        switch extent.target {
        case _ where extent.multiplier == 0: .nothing
        case .own: .own
        case .external(.next): .next
        case .external(.parent): .parent
        }
      self.init(
        attribute: attribute, source: source, multiplier: extent.multiplier,
        constant: extent.constant)
    }
  }
#endif
