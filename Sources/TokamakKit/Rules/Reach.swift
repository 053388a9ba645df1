extension MountedHost {
  /// Why a person cannot get at a host.
  public enum Obstacle {
    /// It has been destroyed.
    case destroyed
    /// A `Suspense` or an `Activity` hides it, or it is in a portal that has no outlet.
    case detached
    /// This host, which is it or one around it, is disabled.
    case disabled(MountedHost)
    /// This host has a style that hides it.
    case hidden(MountedHost)
    /// Another route is in front of its own.
    case coveredRoute
    /// It is on a tab that is not selected.
    case otherTab
    /// It is outside the modal that is on top.
    case modal
  }

  /// What keeps a person from this host, or nil. It costs as much as the host is deep.
  public var obstacle: Obstacle? {
    guard isMounted else { return .destroyed }
    guard isAttached else { return .detached }
    let modal: MountedHost? = surface?.topModal
    for host in selfAndAncestors {
      // A modal shows wherever it is mounted.
      if host === modal { return nil }
      if let own = host.ownObstacle { return own }
    }
    return modal == nil ? nil : .modal
  }

  /// Whether it shows where its parent does: it is not hidden, and no other route or tab is in front.
  public var isShownInParent: Bool { style?.isHidden != true && cover == nil }

  /// Whether it is in the surface's tree.
  var isAttached: Bool {
    let root: MountedHost? = surface?.root
    return selfAndAncestors.contains { $0 === root }
  }

  var ownObstacle: Obstacle? {
    if props((any ControlProps).self)?.isEnabled == false { return .disabled(self) }
    return style?.isHidden == true ? .hidden(self) : cover
  }

  /// For a `TabPresenter`: the index of the tab that shows.
  var selectedTab: Int? { props(TabPresenter.Props.self)?.selectedIndex?.value ?? chosenTab }

  private var cover: Obstacle? {
    guard let parent, let front = parent.front, front !== self else { return nil }
    return parent.type == TabPresenter.self ? .otherTab : .coveredRoute
  }

  private func child(at index: Int?) -> MountedHost? {
    index.flatMap { index in children.enumerated().first { $0.offset == index }?.element }
  }

  private var front: MountedHost? {
    guard type == NavigationController.self || type == TabPresenter.self else { return nil }
    if let knownFront { return knownFront }
    let found: MountedHost? =
      type == TabPresenter.self
      ? child(at: selectedTab) ?? chosenTab.flatMap { child(at: $0) ?? firstChild }
      : lastChild.flatMap {
        sequence(first: $0, next: \.previous).first { $0.style?.isHidden != true }
      }
    knownFront = .some(found)
    return found
  }
}
