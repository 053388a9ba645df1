extension Surface {
  /// The `CellSlot` at one position of a list, mounted now if it was not. It is for a toolkit that
  /// asks for a cell and wants it at once. The cell is in the root's tree, with its context.
  ///
  /// The cells at the positions `inSight` stay mounted beside it.
  ///
  /// - Returns: Nil if there is no such cell, during a commit, and if the root has not answered: it is
  ///   busy on this thread, or behind a relay has taken more than a quarter of a second.
  public func cell(at position: Int, of list: MountedHost<Peer>, inSight: Range<Int> = 0..<0)
    -> MountedHost<Peer>?
  {
    func find() -> MountedHost<Peer>? {
      list.children.first { $0.props(CellSlot.Props.self)?.position == position }
    }
    if let mounted = find() { return mounted }
    guard !events.isCommitting, list.isMounted,
      let window = list.firstChild?.props(CellWindow.Props.self),
      (0..<window.count).contains(position)
    else { return nil }
    // After a jump, the cells in between would be many, and nobody would see them.
    let isNear: Bool =
      !inSight.isEmpty
      && (inSight.lowerBound - inSight.count..<inSight.upperBound + inSight.count).contains(
        position)
    let wanted: Range<Int> =
      isNear
      ? min(position, inSight.lowerBound)..<max(position + 1, inSight.upperBound)
      : position..<position + max(inSight.count, 1)
    withLane(.immediate) { window.request.value(CellWindow.Request(positions: wanted)) }
    events.commit? {}
    return find()
  }
}
