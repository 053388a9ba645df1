/// Where in the tree the walk is, as far as a new child needs to know.
struct Surroundings: BitwiseCopyable {
  var hostParent: HostID = .root
  var componentDepth: UInt32 = 0
  /// The child's position, if its parent is a list.
  var row: UInt32 = 0
  /// A child of a new host is inserted as it is created. Any other is placed by the commit.
  var hostParentIsNew: Bool = false
  var heldEffects: HeldEffects = []
  /// Whether it is inside an `Activity` that stays hidden.
  var isDormant: Bool = false

  var insideComponent: Surroundings {
    var inner: Surroundings = self
    inner.componentDepth &+= 1
    return inner
  }

  /// Those of hidden content that a boundary of this kind is about to show.
  func revealing(in boundary: AnyNode.Kind) -> Surroundings {
    var inner: Surroundings = self
    inner.heldEffects.formUnion(HeldEffects(by: boundary))
    return inner
  }

  var dormant: Surroundings {
    var inner: Surroundings = self
    (inner.heldEffects, inner.isDormant) = (.all, true)
    return inner
  }

  /// Whether what was rendered in `other` can stand here, once its hosts have this parent.
  func agree(with other: Surroundings) -> Bool {
    componentDepth == other.componentDepth && hostParentIsNew == other.hostParentIsNew
      && heldEffects == other.heldEffects && isDormant == other.isDormant
  }

  /// Those of a fiber's children. The content of a boundary is no deeper than the boundary.
  func inside(_ fiber: Fiber) -> Surroundings {
    var inner: Surroundings = fiber.kind == .component ? insideComponent : self
    if fiber.hasHost { inner.hostParent = fiber.host }
    return inner
  }
}
