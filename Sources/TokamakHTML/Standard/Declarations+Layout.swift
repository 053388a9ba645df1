// CSS can relate a box to its parent only. Constraints to the next sibling, and baselines, are left
// out.

extension Declarations {
  mutating func add(_ layout: Layout) {
    self["box-sizing"] = "border-box"
    switch layout {
    case .frame(let frame):
      pin("left", frame.origin.x)
      pin("top", frame.origin.y)
      add(.size(.constant(frame.size)))
    case .constraints(let constraints):
      for constraint in constraints { add(constraint) }
      stretch("width", from: ["left", "inset-inline-start"], to: ["right", "inset-inline-end"])
      stretch("height", from: ["top"], to: ["bottom"])
    }
  }

  private mutating func add(_ constraint: Constraint) {
    switch constraint {
    case .top(let line) where line.target.isParent: pin("top", line.constant)
    case .bottom(let line) where line.target.isParent: pin("bottom", -line.constant)
    case .left(let line) where line.target.isParent: pin("left", line.constant)
    case .right(let line) where line.target.isParent: pin("right", -line.constant)
    case .leading(let line) where line.target.isParent: pin("inset-inline-start", line.constant)
    case .trailing(let line) where line.target.isParent: pin("inset-inline-end", -line.constant)
    case .centerX(let line) where line.target.isParent: centre("left", offset: line.constant)
    case .centerY(let line) where line.target.isParent:
      centre("top", offset: line.constant, multiplier: line.multiplier)
    case .center(let center) where center.target == .parent:
      for side in ["left", "top"] { centre(side, offset: center.constant) }
    case .edges(let edges) where edges.target.isParent:
      pin("top", edges.insets.top)
      pin("right", edges.insets.right)
      pin("bottom", edges.insets.bottom)
      pin("left", edges.insets.left)
    case .width(let width): size("width", by: width)
    case .height(let height): size("height", by: height)
    case .size(.constant(let size)):
      for constraint in [Width.equal(to: size.width), Height.equal(to: size.height)] {
        add(constraint)
      }
    case .size(.multiplier(let target, let multiplier)):
      add(Width.equal(to: target, multiplier: multiplier))
      add(Height.equal(to: target, multiplier: multiplier))
    default: break
    }
  }

  private mutating func pin(_ side: String, _ distance: Double) {
    self["position"] = "absolute"
    self[side] = distance.pixels
  }

  private mutating func centre(_ side: String, offset: Double, multiplier: Double = 1) {
    self["position"] = "absolute"
    self[side] = share(0.5 * multiplier, plus: offset)
    let shift: String = side == "left" ? "translateX(-50%)" : "translateY(-50%)"
    self["transform"] = [self["transform"], shift].compactMap { $0 }.joined(separator: " ")
  }

  private mutating func size(_ dimension: String, by constraint: some DimensionConstraint) {
    guard constraint.target != .external(.next) else { return }
    self["flex-shrink"] = "0"
    let factor: Double = constraint.multiplier
    if constraint.target == .own, factor != 0 {
      self["aspect-ratio"] = (dimension == "width" ? factor : 1 / factor).number
    } else {
      self[dimension] =
        factor == 0 ? constraint.constant.pixels : share(factor, plus: constraint.constant)
    }
  }

  /// Images and controls keep their own size between two pinned sides, unless they are told one.
  private mutating func stretch(_ dimension: String, from starts: [String], to ends: [String]) {
    guard self[dimension] == nil, let start = starts.compactMap({ self[$0] }).first,
      let end = ends.compactMap({ self[$0] }).first
    else { return }
    self[dimension] = "calc(100% - \(start) - \(end))"
  }

  private func share(_ factor: Double, plus constant: Double) -> String {
    let percentage: String = "\((100 * factor).number)%"
    return constant == 0 ? percentage : "calc(\(percentage) + \(constant.pixels))"
  }
}

extension Constraint.SafeAreaTarget {
  fileprivate var isParent: Bool { self != .external(.next) }
}
