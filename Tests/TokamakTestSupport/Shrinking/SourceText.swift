/// A struct whose fields default to 0, `false`, `nil` or `[]`, so that its source can omit those.
package protocol EmptyByDefault {}

/// The Swift expression for plain data: enums, structs with their memberwise initializer, arrays,
/// optionals, integers, Booleans and strings. It reflects, so a new step needs no printing code.
package struct SourceText {
  private static let width: Int = 100

  private var opening: String
  private var items: [SourceText] = []
  private var closing: String = ""

  package init(_ value: Any) {
    let mirror: Mirror = Mirror(reflecting: value)
    switch (mirror.displayStyle, mirror.children.first) {
    case (.optional, let wrapped?):
      self.init(wrapped.value)
    case (.collection, _):
      self.init("[", mirror.children.map(Self.argument), "]")
    case (.enum, nil):
      self.init(".\(value)", [], "")
    case (.enum, let (name?, payload)?):
      let tuple: Mirror = Mirror(reflecting: payload)
      let items: [SourceText] =
        tuple.displayStyle == .tuple ? tuple.children.map(Self.argument) : [SourceText(payload)]
      self.init(".\(name)(", items, ")")
    case (.struct, _):
      let fields: [Mirror.Child] = mirror.children.filter {
        !(value is any EmptyByDefault && SourceText($0.value).isEmptyValue)
      }
      self.init("\(type(of: value))(", fields.map(Self.argument), ")")
    default:
      self.init(String(reflecting: value), [], "")
    }
  }

  private init(_ opening: String, _ items: [SourceText], _ closing: String) {
    self.opening = opening
    self.items = items
    self.closing = closing
  }

  /// Unlabelled elements of a tuple reflect as `.0`, `.1` and so on.
  private static func argument(_ child: Mirror.Child) -> SourceText {
    var text: SourceText = SourceText(child.value)
    if let label: String = child.label, label.first != "." {
      text.opening = "\(label): \(text.opening)"
    }
    return text
  }

  private var isEmptyValue: Bool { ["0", "false", "nil", "[]"].contains(oneLine) }

  package var oneLine: String { opening + items.map(\.oneLine).joined(separator: ", ") + closing }

  /// One line if that fits, and otherwise a line for each item, as `swift format` accepts it.
  package func lines(indent: String, prefix: String = "", suffix: String = "") -> [String] {
    let line: String = indent + prefix + oneLine + suffix
    if line.count <= Self.width || items.isEmpty { return [line] }
    let hasLastComma: Bool = closing == "]" && items.count > 1
    let inner: [String] = items.indices.flatMap { index in
      let hasComma: Bool = hasLastComma || index < items.count - 1
      return items[index].lines(indent: indent + "  ", suffix: hasComma ? "," : "")
    }
    return [indent + prefix + opening] + inner + [indent + closing + suffix]
  }
}
