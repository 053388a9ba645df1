extension MountedHost {
  /// Whether the host takes a share of the spare room, in a `StackView` that fills along `axis`.
  ///
  /// A style decides, by `takesSpareRoom` or a fixed size. Otherwise these do: lists, views,
  /// scroll views, text views and presenters; in a row also text fields, sliders and progress bars; a
  /// `Spacer` along its own stack; and a stack that holds any of them.
  public func takesSpareRoom(along axis: StackView.Props.Axis) -> Bool {
    if let own = ownClaim(along: axis) { return own }
    var isTaken: Bool = false
    walk { host, _ in
      let claim: Bool? =
        isTaken || host.style?.isHidden == true ? false : host.ownClaim(along: axis)
      if claim == true { isTaken = true }
      return claim == nil
    }
    return isTaken
  }

  /// Like ``takesSpareRoom(along:)``, but it does not look at the children, and gives nil for a
  /// stack that leaves the answer to them. It is for a toolkit that passes such claims upwards by
  /// itself.
  public func ownClaim(along axis: StackView.Props.Axis) -> Bool? {
    if style?.layout?.fixes(axis) == true { return false }
    let isAlongParent: Bool = parent?.stackAxis == axis
    if isAlongParent, let chosen = style?.takesSpareRoom { return chosen }
    if stackAxis != nil { return nil }
    if type == Spacer.self { return isAlongParent }
    if type == TextField.self || type == Slider.self || type == ProgressBar.self {
      return axis == .horizontal
    }
    return type == View.self || type == ScrollView.self || type == TextView.self
      || type == TabPresenter.self || type == NavigationController.self
      || type == NavigationItem.self || CellList(node) != nil
  }

  private var stackAxis: StackView.Props.Axis? {
    type == Outlet.self ? .vertical : node.withProps(of: StackView.self) { props, _ in props.axis }
  }
}

extension Layout {
  fileprivate func fixes(_ axis: StackView.Props.Axis) -> Bool {
    guard case .constraints(let constraints) = self else { return true }
    return constraints.contains { constraint in
      switch constraint {
      case .width(let width): axis == .horizontal && width.multiplier == 0
      case .height(let height): axis == .vertical && height.multiplier == 0
      case .size(.constant): true
      default: false
      }
    }
  }
}
