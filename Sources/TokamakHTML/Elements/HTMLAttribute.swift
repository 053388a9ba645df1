/// An attribute of a typed tag, or several in order. `TokamakTags` has a function for each name.
public struct HTMLAttribute: Equatable {
  @usableFromInline
  enum Storage: Equatable {
    case absent
    case text(String, name: ConstantText)
    case url(String, name: ConstantText)
    indirect case rare(Rare)
    /// Of the cases above, each name once.
    case list([HTMLAttribute])
  }

  /// One case more in `Storage` would make it too wide to be kept in a node.
  @usableFromInline
  enum Rare: Equatable {
    /// Its name is checked when it is written.
    case custom(name: String, value: String)
    case attachment(AnyEquatable)
  }

  @usableFromInline let storage: Storage

  @inlinable
  init(_ storage: consuming Storage) { self.storage = storage }

  /// - Parameter name: A valid one, which is not checked.
  @inlinable @inline(__always)
  package init(_ name: StaticString, text: consuming String?) {
    if let text = consume text {
      storage = .text(text, name: ConstantText(name))
    } else {
      storage = .absent
    }
  }

  @inlinable @inline(__always)
  package init(_ name: StaticString, url: consuming String?) {
    if let url = consume url {
      storage = .url(url, name: ConstantText(name))
    } else {
      storage = .absent
    }
  }

  /// No attribute.
  @inlinable
  public static var empty: HTMLAttribute { HTMLAttribute(.absent) }

  /// An attribute of any name, with the checks of ``Element``. Nil leaves it out.
  public static func attribute(_ name: String, _ value: String?) -> HTMLAttribute {
    HTMLAttribute(value.map { .rare(.custom(name: name, value: $0)) } ?? .absent)
  }

  /// A value for a renderer, such as a handler. It is not written, and is among the
  /// ``HTMLElement/attachments``.
  public static func attachment(_ value: some Equatable) -> HTMLAttribute {
    HTMLAttribute(.rare(.attachment(AnyEquatable(value))))
  }

  /// CSS declarations, each escaped so that it cannot affect another.
  public static func style(_ declarations: KeyValuePairs<String, String>) -> HTMLAttribute {
    HTMLAttribute(
      "style", text: declarations.isEmpty ? nil : declarations.declarations.joined(separator: ";"))
  }

  /// Several attributes, in this order. Classes and styles add up; of other names, the last counts.
  public static func all(_ attributes: [HTMLAttribute]) -> HTMLAttribute {
    HTMLAttribute(.list(areFewAndDistinct(attributes) ? attributes : merged(attributes)))
  }

  private static func areFewAndDistinct(_ attributes: [HTMLAttribute]) -> Bool {
    guard attributes.count <= 8 else { return false }
    for index in attributes.indices where attributes[index].attachment == nil {
      guard let name = attributes[index].constantName,
        !attributes[..<index].contains(where: { $0.constantName == name })
      else { return false }
    }
    return true
  }

  private static func merged(_ attributes: [HTMLAttribute]) -> [HTMLAttribute] {
    var (result, positions): ([HTMLAttribute], [String: Int]) = ([], [:])
    for attribute in attributes.flatMap(\.singles) {
      if attribute.attachment != nil { result.append(attribute) }
      guard let (name, value) = attribute.pair else { continue }
      guard let position = positions[name] else {
        positions[name] = result.count
        result.append(attribute)
        continue
      }
      let separator: String? = ["class": " ", "style": ";"][name]
      result[position] =
        separator.map { .attribute(name, result[position].pair!.value + $0 + value) } ?? attribute
    }
    return result
  }

  private var constantName: ConstantText? {
    switch storage {
    case .text(_, let name), .url(_, let name): name
    default: nil
    }
  }

  var singles: [HTMLAttribute] { if case .list(let all) = storage { all } else { [self] } }

  var pair: (name: String, value: String)? {
    switch storage {
    case .text(let value, let name), .url(let value, let name): (name.string, value)
    case .rare(.custom(let name, let value)): (name, value)
    case .absent, .list, .rare(.attachment): nil
    }
  }

  var attachment: Any? { if case .rare(.attachment(let box)) = storage { box.value } else { nil } }
}

extension HTMLAttribute: ShownAsOther {
  package var shown: Any {
    let pairs: [String] = singles.compactMap(\.pair).map { "\($0.name)=\($0.value)" }
    return pairs.isEmpty ? () : pairs
  }
}

extension HTMLWriter {
  @usableFromInline
  func open(_ tag: String, with attributes: HTMLAttribute) throws {
    try open(tag)
    guard _slowPath(state.has(anyOf: [.hasSpecialAttributes, .xml])) else {
      return try extendStartTag { try append(attributes, in: state) }
    }
    for (name, value) in attributes.singles.compactMap(\.pair) { try attribute(name, value) }
  }

  /// - Parameter inner: The state inside their element.
  @inline(__always)
  func append(_ attributes: HTMLAttribute, in inner: ParserState) throws {
    switch attributes.storage {
    case .absent: break
    case .text(let value, let name) where adoption == nil:
      append(value, named: name, isURL: false)
    default: try appendOthers(attributes, in: inner)
    }
  }

  @inline(never)
  private func appendOthers(_ attributes: HTMLAttribute, in inner: ParserState) throws {
    if let adoption { return try append(attributes, in: inner, for: adoption) }
    switch attributes.storage {
    case .url(let value, let name): append(value, named: name, isURL: true)
    case .rare(.custom(let name, let value)): try append(attribute: name, value, in: inner)
    case .list(let all): for attribute in all { try append(attribute, in: inner) }
    case .absent, .text, .rare(.attachment): break
    }
  }

  @inline(__always)
  private func append(_ value: String, named name: ConstantText, isURL: Bool) {
    name.withBytes { output.append(" ", $0, "=\"") }
    value.withBytes { bytes in
      if isURL, isScriptURL(bytes) {
        output.append(AttributeName.blockedURL)
      } else {
        output.appendEscaped(bytes)
      }
    }
    output.append(.ascii("\""))
  }
}
