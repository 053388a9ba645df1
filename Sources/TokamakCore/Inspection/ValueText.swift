/// Any value in one line of bounded length.
///
/// It does not look into objects or closures. Two values with the same text, if that is whole,
/// differ at most in their `Unique`s and closures.
struct ValueText {
  /// The budget for texts that are to be compared.
  static var comparedValues: Int { 200 }
  private static var deepest: Int { 12 }
  private static let holdsUnowned: TypeFacts = TypeFacts()

  private(set) var text: String = ""
  /// Whether nothing else was left out.
  private(set) var isWhole: Bool = true
  /// Whether it met a `Unique` or a closure.
  private(set) var hasIdentity: Bool = false
  /// The values that it may still look at.
  private var budget: Int

  init(_ value: Any, budget: Int = 40) {
    self.budget = budget
    text = describe(value, depth: 0).withoutControls
  }

  /// The name and the props of a node, and the children that are not nodes.
  static func line(of node: AnyNode, budget: Int = 40) -> String {
    let name: String = withView(of: node) { $0.name }.withoutControls
    guard node.head.kind != .list, node.head.kind != .errorBoundary,
      !withView(of: node, { $0.isRow })
    else { return name }
    let values: [Any] = [node.props.value] + (node.extras?.parts.data.map { [$0.value] } ?? [])
    let texts: [String] = values.filter { !($0 is Null) }.map { ValueText($0, budget: budget).text }
    return ([name] + texts.filter { $0 != "()" }).joined(separator: " ")
  }

  private mutating func describe(_ value: Any, depth: Int) -> String {
    budget -= 1
    guard budget >= 0, depth < Self.deepest else { return cut() }
    let type: Any.Type = Swift.type(of: value)
    if type is any AnyUnique.Type {
      hasIdentity = true
      let argument: Any? = (value as? any AnyUnique)?.boundArgument
      return argument.map { "Unique bound to \(describe($0, depth: depth + 1))" } ?? "Unique"
    }
    if type is AnyClass || isPointer(value) || type == ObjectIdentifier.self {
      isWhole = false
      return "\(type)"
    }
    if type == String.self, let string = value as? String {
      if string.shortened != string { isWhole = false }
      return String(reflecting: string.shortened)
    }
    if type is any ShownAsOther.Type, let wrapper = value as? any ShownAsOther {
      return describe(wrapper.shown, depth: depth + 1)
    }
    // `Mirror` traps if an unowned object is gone.
    if Self.holdsUnowned.answer(
      for: type, finding: { storedFields(of: $0).contains { !$0.isStrong } })
    {
      return "\(type)(\(cut()))"
    }
    let mirror: Mirror = Mirror(reflecting: value)
    // The fields of a `URL` or a `Decimal` mean nothing to a person.
    if mirror.displayStyle == .struct, type is any CustomStringConvertible.Type,
      !(type is any CustomReflectable.Type)
    {
      isWhole = false
      return String(describing: value).shortened
    }
    return describe(mirror, of: value, depth: depth + 1)
  }

  private mutating func describe(_ mirror: Mirror, of value: Any, depth: Int) -> String {
    switch mirror.displayStyle {
    case .optional:
      return mirror.children.first.map { describe($0.value, depth: depth) } ?? "nil"
    case .collection:
      return "[\(parts(of: mirror, depth: depth).joined(separator: ", "))]"
    case .set, .dictionary:
      // Their order differs from one to the next, so it must not decide what is left out.
      let before: ValueText = self
      let all: [String] = parts(of: mirror, depth: depth)
      guard budget < 0 else { return "[\(all.sorted().joined(separator: ", "))]" }
      self = before
      budget = 0
      return "[\(mirror.children.count) entries\(cut())]"
    case .enum where !mirror.children.isEmpty:
      let payload: Mirror.Child = mirror.children.first!
      let inner: String = describe(payload.value, depth: depth)
      return (payload.label ?? "") + (inner.hasPrefix("(") ? inner : "(\(inner))")
    case _ where !mirror.children.isEmpty:
      return "(\(parts(of: mirror, depth: depth).joined(separator: ", ")))"
    default:
      let text: String = String(describing: value)
      if text == "(Function)" { hasIdentity = true }
      if text.shortened != text { isWhole = false }
      return text.shortened
    }
  }

  private mutating func parts(of mirror: Mirror, depth: Int) -> [String] {
    var parts: [String] = []
    for child in mirror.children {
      let label: String = child.label.map { $0.hasPrefix(".") ? "" : $0 + ": " } ?? ""
      let text: String = describe(child.value, depth: depth)
      guard budget >= 0 else { return parts + [text == "…" ? text : label + text] }
      // Most fields of a style are nil.
      if text != "nil" || label.isEmpty { parts.append(label + text) }
    }
    return parts
  }

  private mutating func cut() -> String {
    isWhole = false
    return "…"
  }
}

extension String {
  /// Its start, if it is long.
  var shortened: String {
    utf8.count > 200 && unicodeScalars.dropFirst(200).first != nil
      ? String(unicodeScalars.prefix(200)) + "…" : self
  }

  /// Without the characters that would end a line, or that a terminal would act on.
  var withoutControls: String {
    String(
      String.UnicodeScalarView(
        unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
  }
}
