/// The way through the typed children of one host, in one parser state: which segments the markup's
/// own writer may write, and where the walk takes over.
///
/// That writer knows nothing of its surroundings. So names and nesting are checked here, once in a
/// process. Where any tag among the children needs more than its plain bytes, none is left to the
/// writer, and the walk takes each as a node.
struct Route: BitwiseCopyable {
  struct Leg: BitwiseCopyable {
    enum Kind: UInt8, BitwiseCopyable { case segment, hole, host, end }

    let kind: Kind
    /// The number of the segment, the hole or the host.
    var number: Int = 0
    /// For a hole: its offset in the markup.
    var offset: Int = 0
    /// The parser's state at this leg. A segment does not use it.
    var state: ParserState = []
    /// The same in each leg of a route, as the walk keeps nothing but its next leg.
    var route: Route = Route()
  }

  typealias Legs = LastingArray<Leg>

  /// An upper bound on the bytes of tags that any one segment writes.
  private(set) var constantBytes: Int = 0
  /// Whether the host's own tags are a part of it.
  private(set) var includesHost: Bool = false
  /// The state inside each tag, by the offset of its attributes in words.
  private var states: LastingArray<ParserState> = .unset
  private var stateCount: Int = 0

  /// - Parameter offset: Any that is outside the markup stands for the outermost host.
  func state(insideTagAt offset: Int) -> ParserState {
    states[(0..<stateCount).contains(offset / 8) ? offset / 8 : 0]
  }

  /// Tells the route of a whole host from that of its children. No parser state has this bit.
  private static var withHost: UInt32 { 1 << 31 }

  /// The result of `legs(forHost:holding:in:)`, if it has been worked out.
  static func knownLegs(forMarkup type: Any.Type, in state: ParserState) -> Legs? {
    TypedChildren.note(forMarkup: type, variant: state.rawValue | withHost).flatMap {
      $0 == 0 ? nil : Legs(address: $0)
    }
  }

  /// For a host together with its children. Nil unless the writer can write that host.
  @inline(never)
  static func legs(forHost type: Any.Type, holding children: TypedChildren, in state: ParserState)
    -> Legs?
  {
    let address: Int = children.note(variant: state.rawValue | withHost) {
      var maker: Maker = Maker(markup: children, segment: 0)
      maker.route.includesHost = true
      guard maker.addTag(type, number: 0, offset: 0, in: state) else { return 0 }
      return maker.finish(in: state).address(of: 0)
    }
    return address == 0 ? nil : Legs(address: address)
  }

  @inline(never)
  static func legs(for children: TypedChildren, in state: ParserState) -> Legs {
    let address: Int = children.note(variant: state.rawValue) {
      if let segment = Maker.firstSegment(of: children) {
        var maker: Maker = Maker(markup: children, segment: segment)
        if maker.addChildren(of: children.host, in: state) {
          return maker.finish(in: state).address(of: 0)
        }
      }
      var maker: Maker = Maker(markup: children, segment: 0)
      for child in children.children(of: children.host) { maker.leaveToWalk(child, in: state) }
      return maker.finish(in: state).address(of: 0)
    }
    return Legs(address: address)
  }

  /// It numbers segments as the writer does. Its recursion is bounded by the nesting of the source.
  private struct Maker {
    let markup: TypedChildren
    var segment: Int
    var route: Route = Route()
    private var legs: [Leg] = []
    private var states: [ParserState] = []
    private var isSegmentEmpty: Bool = true

    init(markup: TypedChildren, segment: Int) { (self.markup, self.segment) = (markup, segment) }

    /// Nil unless the children begin and end with segments of their own.
    static func firstSegment(of children: TypedChildren) -> Int? {
      guard children.hasWriter else { return nil }
      var segment: Int = 0
      func search(below parent: Int) -> Bool? {
        for child in children.children(of: parent) {
          guard case .host(let number, let type, _) = child else {
            segment += 1
            continue
          }
          if !type._writesItself { segment += 1 }
          if number == children.host { return !type._writesItself }
          if let found = search(below: number) { return found }
          if !type._writesItself { segment += 1 }
        }
        return nil
      }
      return children.host == 0 || search(below: 0) == true ? segment : nil
    }

    /// - Returns: False if one of them needs more than the writer would write.
    mutating func addChildren(of parent: Int, in state: ParserState) -> Bool {
      for child in markup.children(of: parent) {
        guard case .host(let number, let type, let offset) = child, type._writesItself else {
          leaveToWalk(child, in: state)
          continue
        }
        if type == TextNode.self {
          guard !state.has(anyOf: [.content, .xml]) else { return false }
          isSegmentEmpty = false
        } else if !addTag(type, number: number, offset: offset, in: state) {
          return false
        }
      }
      return true
    }

    mutating func addTag(_ type: Any.Type, number: Int, offset: Int, in state: ParserState) -> Bool
    {
      guard let tag = type as? any TypedTag.Type, let inner = plainState(inside: tag, in: state)
      else { return false }
      states += repeatElement([], count: max(0, offset / 8 + 1 - states.count))
      states[offset / 8] = inner
      route.constantBytes += 2 * tag.name.utf8.count + "<></>".utf8.count
      isSegmentEmpty = false
      guard addChildren(of: number, in: inner) else { return false }
      isSegmentEmpty = false
      return true
    }

    mutating func leaveToWalk(_ child: TypedChildren.Child, in state: ParserState) {
      endSegment()
      switch child {
      case .hole(let index, let offset):
        legs.append(Leg(kind: .hole, number: index, offset: offset, state: state))
      case .host(let number, _, _):
        legs.append(Leg(kind: .host, number: number, state: state))
      }
      segment += breaks(in: child)
    }

    consuming func finish(in state: ParserState) -> Legs {
      endSegment()
      legs.append(Leg(kind: .end, state: state))
      (route.states, route.stateCount) = (LastingArray(states), states.count)
      for index in legs.indices { legs[index].route = route }
      return Legs(legs)
    }

    private mutating func endSegment() {
      if !isSegmentEmpty { legs.append(Leg(kind: .segment, number: segment)) }
      isSegmentEmpty = true
    }

    private func breaks(in child: TypedChildren.Child) -> Int {
      guard case .host(let number, let type, _) = child else { return 1 }
      return markup.children(of: number).reduce(type._writesItself ? 0 : 2) { $0 + breaks(in: $1) }
    }

    /// Nil if the element needs more than its tags, or other tags than the writer gives it.
    private func plainState(inside tag: any TypedTag.Type, in state: ParserState) -> ParserState? {
      guard tag.form != .special, !state.has(anyOf: [.holdsNoElements, .xml]),
        let kind = tag.name.withBytes({ ElementKind.named($0, inXML: false) }),
        state.role(of: kind) == .none
      else { return nil }
      let (inner, conflicts): (ParserState, ParserState) = state.entering(kind)
      let expected: [Content] = tag.form == .void ? [.void] : [.html, .tableParts]
      return conflicts.isEmpty && expected.contains(inner.content) ? inner : nil
    }
  }
}
