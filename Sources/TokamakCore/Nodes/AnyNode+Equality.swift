extension AnyNode: Equatable {
  /// Nodes are equal when their component type, key, props, ref and children are, at any depth.
  public static func == (lhs: AnyNode, rhs: AnyNode) -> Bool {
    withView(of: lhs) { left in
      withView(of: rhs) { right in
        left.hasSameIdentity(as: right) && NodeComparer().haveSameContent(left, right)
      }
    }
  }
}

extension NodeView {
  /// Whether one fiber can serve both nodes.
  @inline(__always)
  func hasSameIdentity(as other: NodeView) -> Bool {
    hasSameKey(as: other) && hasSameIdentityButForKey(as: other)
  }

  @inline(__always)
  func hasSameIdentityButForKey(as other: NodeView) -> Bool {
    typeID == other.typeID && branch == other.branch
      && (!(hasSubtype || other.hasSubtype) || hasSameSubtype(as: other))
  }

  @inline(never)
  private func hasSameSubtype(as other: NodeView) -> Bool {
    switch kind {
    case .host: hasMarkup == other.hasMarkup && markup.shape == other.markup.shape
    case .provider: contextID == other.contextID
    case .list: children.base.rows.isSameList(as: other.children.base.rows)
    default: rows.isSameList(as: other.rows)
    }
  }

  func hasSameKey(as other: NodeView) -> Bool {
    keyBits == other.keyBits && keyKind == other.keyKind
      && (keyKind.rawValue < KeyKind.string.rawValue || hasSameBoxedKey(as: other))
  }

  /// Compares all that a renderer is told about: props, ref and children that are not nodes.
  /// Both nodes have the same identity.
  func hasSameOwnContent(as other: NodeView) -> Bool {
    type._propsAreEqual(self, other)
      && (!(hasRefOrData || other.hasRefOrData) || hasSameExtras(as: other))
  }

  /// Also compares node children, and answers false once it has looked at `budget` of them.
  @inline(__always)
  func hasSameContent(as other: NodeView, budget: inout Int) -> Bool {
    guard hasSameOwnContent(as: other) else { return false }
    return nesting | other.nesting == 0 || hasSameChildren(as: other, budget: &budget)
  }

  /// Recursion is bounded by `Limits.nodeNesting`.
  func hasSameChildren(as other: NodeView, budget: inout Int) -> Bool {
    let left: NodeList = children
    let right: NodeList = other.children
    guard nesting == other.nesting, left.count == right.count else { return false }
    if left.base == right.base { return true }
    if _slowPath(hasMarkup) {
      budget -= markup.hostCount - 1
      guard budget >= 0, markup.hasSameProps(as: other.markup) else { return false }
    }
    budget -= left.count
    guard budget >= 0 else { return false }
    for index in 0..<left.count {
      guard left[index].hasSameIdentity(as: right[index]),
        left[index].hasSameContent(as: right[index], budget: &budget)
      else { return false }
    }
    return true
  }

  @inline(never)
  private func hasSameBoxedKey(as other: NodeView) -> Bool {
    withExtras(and: other) { left, right in
      keyKind == .string
        ? left.parts.stringKey == right.parts.stringKey
        : left.parts.otherKey?.value == right.parts.otherKey?.value
    }
  }

  @inline(never)
  func hasSameExtras(as other: NodeView) -> Bool {
    guard ref?.box === other.ref?.box else { return false }
    guard let left = extras?.parts.data, let right = other.extras?.parts.data else { return true }
    return left.value.isEqual(to: right.value)
  }
}
