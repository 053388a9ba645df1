/// A component and its reasons to render, in a form that is quick to make and to look up.
struct Cause: Hashable {
  struct Flags: OptionSet, Hashable {
    let rawValue: UInt8

    static var mounted: Flags { Flags(rawValue: 1) }
    static var props: Flags { Flags(rawValue: 2) }
    static var children: Flags { Flags(rawValue: 4) }
    static var missingKey: Flags { Flags(rawValue: 8) }
    static var rowItem: Flags { Flags(rawValue: 16) }
    static var rowObserved: Flags { Flags(rawValue: 32) }
    static var row: Flags { Flags(rawValue: 64) }
  }

  /// Of the component, or of a row's item.
  private let type: ObjectIdentifier
  var flags: Flags
  /// A bit for each of its ``PropFields``.
  var props: UInt64 = 0
  /// The positions of the cells that changed, in order.
  var cells: [Int] = []

  init(_ node: NodeView, isNew: Bool) {
    type = node.isRow ? ObjectIdentifier(node.rows.itemType) : node.typeID
    flags = (node.isRow ? Flags.row : []).union(isNew ? .mounted : [])
  }

  /// One of the few that a component can have, whatever its number of props and hooks.
  var vague: Cause {
    var cause: Cause = self
    (cause.props, cause.cells) = (0, Array(cells.prefix(1)))
    return cause
  }

  func hash(into hasher: inout Hasher) {
    let details: UInt = cells.reduce(UInt(truncatingIfNeeded: props)) { $0 &* 31 &+ UInt($1) }
    hasher.combine(UInt(bitPattern: type) &+ details &* 257 &+ UInt(flags.rawValue))
  }

  /// - Parameter hook: The reason that one of `cells` gives.
  func total(of node: NodeView, hook: (Int) -> Profile.Reason?) -> Profile.Total {
    let plain: [(Flags, Profile.Reason)] = [
      (.mounted, .mounted), (.missingKey, .missingKey),
      (.props, .props(props == 0 ? [] : PropFields(of: node).names(of: props))),
      (.children, .children), (.rowItem, .rowItem), (.rowObserved, .rowObserved),
    ]
    var reasons: [Profile.Reason] = plain.filter { flags.contains($0.0) }.map(\.1)
    // One hook may have several cells.
    for reason in cells.compactMap(hook) where reason != reasons.last { reasons.append(reason) }
    if reasons.isEmpty { reasons = [node.kind == .activity ? .renderingAhead : .retry] }
    return Profile.Total(component: node.name, reasons: reasons)
  }
}

/// One root's or page's copy of a profiler's numbers, which spares it the lock.
struct CauseNumbers {
  private static var mostKnown: Int { 10_000 }

  private var known: [Cause: Int32] = [:]
  /// Siblings tend to have the same.
  private var last: (cause: Cause, number: Int32)?

  mutating func number(
    of cause: Cause, at node: NodeView, in profiler: Profiler,
    hook: (Int) -> Profile.Reason? = { _ in nil }
  ) -> Int32 {
    if let last, last.cause == cause { return last.number }
    let found: Int32? = known[cause]
    let number: Int32 = found ?? profiler.number(of: cause) { $0.total(of: node, hook: hook) }
    if found == nil, known.count < Self.mostKnown { known[cause] = number }
    last = (cause, number)
    return number
  }
}

extension NodeView {
  /// What its writer would call it.
  var name: String {
    switch kind {
    case .list: "ForEach"
    case .provider: "Context<\(providedType)>"
    case .component where !isRow: Self.name(ofComponent: type)
    default: isRow ? "ForEach<\(rows.itemType)>" : displayName(of: kind == .null ? Null.self : type)
    }
  }

  static func name(ofComponent type: Any.Type) -> String {
    type is any RenamedComponent.Type ? displayName(of: type) : nestedName(of: type)
  }

  /// `Settings.Row`: with the types around it, and without its module.
  private static func nestedName(of type: Any.Type) -> String {
    var (outline, depth): (String, Int) = ("", 0)
    for character in String(reflecting: type) {
      if character == "<" || character == "(" { depth += 1 }
      if depth == 0 { outline.append(character) }
      if character == ">" || character == ")" { depth = max(depth - 1, 0) }
    }
    return (outline.split(separator: ".").dropFirst().dropLast() + ["\(type)"]).joined(
      separator: ".")
  }

  var providedType: Any.Type { (type as? any AnyProvider.Type)?.valueType ?? Void.self }
}
