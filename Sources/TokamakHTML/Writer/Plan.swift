/// How to write the typed children of a host: runs of constant bytes, and the values between them.
///
/// A plan is made once for a shape and a parser state, so names and nesting are checked only then.
/// It covers ordinary tags and text. Any other host is left to the walk, as a node.
enum Plan {
  struct Step: BitwiseCopyable {
    enum Action: UInt8, BitwiseCopyable { case none, attributes, text, hole, host, end }

    /// What comes before the action.
    var bytes: SIMD32<UInt8> = .zero
    var count: UInt8 = 0
    var action: Action = .none
    /// That of a hole or a host.
    var number: Int32 = 0
    var propsOffset: Int32 = 0
    var state: ParserState = []
  }

  /// Tells the plan of a whole host from that of its children. No parser state has this bit.
  private static var wholeHost: UInt32 { 1 << 31 }

  /// Writes a host that holds markup, up to the first place where it needs the walk.
  ///
  /// - Returns: Nil, with nothing written, unless the host is an ordinary tag.
  @inline(__always)
  static func begin(
    _ host: borrowing HostView, holding children: TypedChildren, with html: HTMLWriter
  ) throws -> TypedChildren.Progress? {
    let state: ParserState = html.state
    let type: Any.Type = host.componentType
    let address: Int = children.plan(variant: state.rawValue | wholeHost) {
      Maker.plan(forHost: type, holding: children, in: state)?.address(of: 0) ?? 0
    }
    guard address != 0 else { return nil }
    let steps: LastingArray<Step> = LastingArray(address: address)
    html.output.append(first: steps[0].count, of: steps[0].bytes)
    try host.withTagAttributes { try html.append($0, in: steps[0].state) }
    var bookmark: Int = steps.address(of: 1)
    if case .end = try follow(from: &bookmark, for: children, with: html) { return .done }
    // The walk is to meet that place, so its step is taken again.
    let last: LastingArray<Step> = LastingArray(address: bookmark &- MemoryLayout<Step>.stride)
    html.output.truncate(to: html.output.end &- Int(last[0].count))
    return .at(bookmark: last.address(of: 0))
  }

  @inline(__always)
  static func start(of children: TypedChildren, in state: ParserState) -> Int {
    children.plan(variant: state.rawValue) { Maker.plan(for: children, in: state).address(of: 0) }
  }

  /// - Parameter bookmark: The address of the next step.
  @inline(never)
  static func follow(from bookmark: inout Int, for children: TypedChildren, with html: HTMLWriter)
    throws -> TypedChildren.Stop
  {
    let steps: LastingArray<Step> = LastingArray(address: bookmark)
    var index: Int = 0
    while true {
      html.output.append(first: steps[index].count, of: steps[index].bytes)
      let offset: Int = Int(steps[index].propsOffset)
      var stop: TypedChildren.Stop?
      switch steps[index].action {
      case .none:
        break
      case .attributes:
        let inner: ParserState = steps[index].state
        try children.withProps(at: offset, as: HTMLAttribute.self) {
          try html.append($0, in: inner)
        }
      case .text:
        let isWritten: Bool = children.withProps(at: offset, as: String.self) { text in
          text.withBytes { bytes in
            // A stream must be able to send in the middle of a long one.
            guard bytes.count <= ByteBuffer.chunkSize else { return false }
            html.output.appendEscaped(bytes)
            return true
          }
        }
        if !isWritten { stop = .host(Int(steps[index].number)) }
      case .hole: stop = .hole(Int(steps[index].number))
      case .host: stop = .host(Int(steps[index].number))
      case .end: stop = .end
      }
      if let stop {
        (html.state, bookmark) = (steps[index].state, steps.address(of: index &+ 1))
        return stop
      }
      index &+= 1
    }
  }

  private struct Maker {
    let markup: TypedChildren
    var steps: [Step] = [Step()]

    @inline(never)
    static func plan(for children: TypedChildren, in state: ParserState) -> LastingArray<Step> {
      var maker: Maker = Maker(markup: children)
      maker.addChildren(of: children.host, in: state)
      maker.add(.end, in: state)
      return LastingArray(maker.steps.dropLast())
    }

    /// The first step is for the attributes of the host, which are in its node.
    @inline(never)
    static func plan(forHost type: Any.Type, holding children: TypedChildren, in state: ParserState)
      -> LastingArray<Step>?
    {
      var maker: Maker = Maker(markup: children)
      guard maker.addTag(type, number: 0, propsOffset: 0, in: state) else { return nil }
      maker.add(.end, in: state)
      return LastingArray(maker.steps.dropLast())
    }

    /// Recursion is bounded by the nesting of the source.
    private mutating func addChildren(of parent: Int, in state: ParserState) {
      for child in markup.children(of: parent) {
        switch child {
        case .hole(let index):
          add(.hole, number: index, in: state)
        case .host(let number, let type, let offset):
          if type == TextNode.self, !state.has(anyOf: [.content, .xml]) {
            add(.text, number: number, propsOffset: offset, in: state)
          } else if !addTag(type, number: number, propsOffset: offset, in: state) {
            add(.host, number: number, in: state)
          }
        }
      }
    }

    /// - Returns: False, with nothing added, unless the host is an ordinary tag.
    private mutating func addTag(
      _ type: Any.Type, number: Int, propsOffset: Int, in state: ParserState
    ) -> Bool {
      guard let name = (type as? any TypedTag.Type)?.name, name.utf8.count < 32,
        let inner = plainState(inside: name, in: state)
      else { return false }
      add("<\(name)")
      add(.attributes, propsOffset: propsOffset, in: inner)
      add(">")
      addChildren(of: number, in: inner)
      if inner.content != .void { add("</\(name)>") }
      return true
    }

    /// Nil if the element needs more than its tags.
    private func plainState(inside name: String, in state: ParserState) -> ParserState? {
      guard !state.has(anyOf: [.holdsNoElements, .xml]),
        let kind = name.withBytes({ ElementKind.named($0, inXML: false) }),
        state.role(of: kind) == .none
      else { return nil }
      let (inner, conflicts): (ParserState, ParserState) = state.entering(kind)
      return conflicts.isEmpty && [.html, .tableParts, .void].contains(inner.content) ? inner : nil
    }

    private mutating func add(_ text: String) {
      for byte in text.utf8 {
        if steps.last!.count == 32 { steps.append(Step()) }
        steps[steps.count - 1].bytes[Int(steps.last!.count)] = byte
        steps[steps.count - 1].count += 1
      }
    }

    private mutating func add(
      _ action: Step.Action, number: Int = 0, propsOffset: Int = 0, in state: ParserState
    ) {
      var step: Step = steps.removeLast()
      (step.action, step.state) = (action, state)
      (step.number, step.propsOffset) = (Int32(number), Int32(propsOffset))
      steps += [step, Step()]
    }
  }
}
