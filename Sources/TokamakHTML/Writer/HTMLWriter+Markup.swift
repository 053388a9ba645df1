// How typed markup is written: by the markup's own writer, along a `Route`.

extension HTMLWriter {
  /// The route that was last asked for, which the rows of a list ask for again and again.
  struct RecentRoute {
    var markup: Any.Type = Void.self
    var state: ParserState = []
    var legs: Route.Legs = .unset
  }

  /// What the values of the segment under way need.
  struct Segment {
    var leg: Route.Legs = .unset
    var markup: _RawAddress?
    /// Where its output begins.
    var start: Int = 0
    /// The markup's writer cannot throw, and goes on to the end of its segment.
    var error: (any Error)?
  }

  package func pen(forMarkup type: Any.Type, at address: _RawAddress) -> _Pen? {
    guard let legs = knownLegs(forMarkup: type) else { return nil }
    (segment.leg, segment.markup, segment.start) = (legs, address, output.end)
    return pen()
  }

  package func keep(writtenUpTo pen: _Pen) -> Bool {
    takeBack(pen)
    guard _slowPath(segment.error != nil) else { return true }
    // The walk meets the error again, and knows its path.
    segment.error = nil
    output.truncate(to: segment.start)
    return false
  }

  @inline(__always)
  private func knownLegs(forMarkup type: Any.Type) -> Route.Legs? {
    if _fastPath(recentRoute.markup == type && recentRoute.state == state) {
      return recentRoute.legs
    }
    guard let legs = Route.knownLegs(forMarkup: type, in: state) else { return nil }
    recentRoute = RecentRoute(markup: type, state: state, legs: legs)
    return legs
  }

  /// Writes a host that holds markup, up to the first place where it needs the walk.
  ///
  /// - Returns: Nil, with nothing written, unless the host is an ordinary tag.
  package func begin(
    _ host: borrowing HostView, holding children: TypedChildren
  ) throws -> TypedChildren.Progress? {
    guard
      let legs = knownLegs(forMarkup: children.markupType)
        ?? Route.legs(forHost: host.componentType, holding: children, in: state)
    else { return nil }
    try write(legs, of: children, topProps: host.address(ofProps: HTMLAttribute.self))
    if legs[1].kind == .end { return .done }
    let stop: Route.Legs = try follow(legs.dropFirst(), through: children)
    return stop[0].kind == .end ? .done : .at(bookmark: stop.address(of: 0))
  }

  /// - Parameter bookmark: The address of the next leg, or 0 for the first.
  package func output(_ children: TypedChildren, bookmark: inout Int) throws -> TypedChildren.Stop {
    let stop: Route.Legs = try follow(
      bookmark == 0 ? Route.legs(for: children, in: state) : Route.Legs(address: bookmark),
      through: children)
    (bookmark, state) = (stop.address(of: 1), stop[0].state)
    return switch stop[0].kind {
    case .hole: .hole(stop[0].number)
    case .host: .host(stop[0].number)
    case .end, .segment: .end
    }
  }

  /// - Returns: The legs from the first on that needs the walk.
  private func follow(_ first: Route.Legs, through markup: TypedChildren) throws -> Route.Legs {
    var legs: Route.Legs = first
    while true {
      if legs[0].kind == .segment {
        // Only the first segment of a host reads its props, and `begin` has written that.
        let topProps: _RawAddress? = legs[0].route.includesHost ? markup.address : nil
        try write(legs, of: markup, topProps: topProps)
      } else if legs[0].kind != .hole || !markup.isEmpty(holeAt: legs[0].offset) {
        return legs
      }
      legs = legs.dropFirst()
    }
  }

  @inline(__always)
  private func write(_ leg: Route.Legs, of markup: TypedChildren, topProps: _RawAddress?) throws {
    (segment.leg, segment.markup) = (leg, markup.address)
    takeBack(markup.write(segment: leg[0].number, topProps: topProps, with: pen()))
    if _slowPath(segment.error != nil) { throw segment.error.take()! }
  }

  @inline(__always)
  private func pen() -> _Pen { pen(keepingRoomFor: segment.leg[0].route.constantBytes) }

  // MARK: Values that need more than a copy

  /// - Returns: Where the markup's writer goes on.
  func write(textAt address: _RawAddress, with old: _Pen) -> _Pen {
    takeBack(old)
    address.withValue(as: String.self) { output.appendEscaped($0) }
    return pen()
  }

  func write(attributesAt address: _RawAddress, with old: _Pen) -> _Pen {
    takeBack(old)
    let offset: Int = address.distance(from: segment.markup!)
    let inner: ParserState = segment.leg[0].route.state(insideTagAt: offset)
    do {
      try address.withValue(as: HTMLAttribute.self) { try append($0, in: inner) }
    } catch {
      segment.error = segment.error ?? error
    }
    return pen()
  }
}
