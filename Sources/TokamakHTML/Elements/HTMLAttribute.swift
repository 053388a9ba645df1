/// An attribute of a typed tag, or several in order. `TokamakTags` has a function for each name.
public struct HTMLAttribute: Equatable {
  @usableFromInline
  enum Storage: Equatable {
    /// No attribute. The payload is unused: it gives the case a tag of its own, so that one
    /// comparison tells it from the rest.
    case absent(Bool)
    case text(String, name: ConstantText)
    case style(InlineStyle)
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
      storage = .absent(false)
    }
  }

  @inlinable @inline(__always)
  package init(_ name: StaticString, url: consuming String?) {
    if let url = consume url {
      storage = .text(Self.withoutScript(url), name: ConstantText(name))
    } else {
      storage = .absent(false)
    }
  }

  @usableFromInline
  static func withoutScript(_ url: consuming String) -> String {
    let url: String = consume url
    return url.withBytes(isScriptURL) ? "\(AttributeName.blockedURL)" : url
  }

  /// No attribute.
  @inlinable
  public static var empty: HTMLAttribute { HTMLAttribute(.absent(false)) }

  /// An attribute of any name, with the checks of ``Element``. Nil leaves it out.
  public static func attribute(_ name: String, _ value: String?) -> HTMLAttribute {
    HTMLAttribute(value.map { .rare(.custom(name: name, value: $0)) } ?? .absent(false))
  }

  /// A value for a renderer, such as a handler. It is not written, and is among the
  /// ``HTMLElement/attachments``.
  public static func attachment(_ value: some Equatable) -> HTMLAttribute {
    HTMLAttribute(.rare(.attachment(AnyEquatable(value))))
  }

  /// CSS declarations, each escaped so that it cannot affect another.
  @inlinable
  public static func style(_ declarations: KeyValuePairs<String, String>) -> HTMLAttribute {
    HTMLAttribute(declarations.isEmpty ? .absent(false) : .style(InlineStyle(declarations)))
  }

  /// Several attributes, in this order. Classes and styles add up; of other names, the last counts.
  public static func all(_ attributes: [HTMLAttribute]) -> HTMLAttribute {
    guard !areSingleAndDistinct(attributes) else { return HTMLAttribute(.list(attributes)) }
    var singles: [HTMLAttribute] = []
    singles.reserveCapacity(2 * attributes.count)
    for attribute in attributes {
      if case .list(let all) = attribute.storage {
        singles += all
      } else {
        singles.append(attribute)
      }
    }
    return HTMLAttribute(.list(areSingleAndDistinct(singles) ? singles : merged(singles)))
  }

  /// Whether none is a list and no two have one name. It compares digests, so it may give false for
  /// distinct names, and never true for equal ones.
  private static func areSingleAndDistinct(_ attributes: [HTMLAttribute]) -> Bool {
    var (seen, count): (UInt64, Int) = (0, 0)
    let clash: Int? = attributes.lendEach { attribute in
      defer { count &+= 1 }
      if case .list = attribute.storage { return false }
      guard let digest = attribute.nameDigest else { return true }
      let bit: UInt64 = 1 &<< (digest &>> 58)
      defer { seen |= bit }
      return seen & bit == 0
        || (count < 32 && attributes.lendEach { $0.nameDigest != digest } == count)
    }
    return clash == nil
  }

  private static func merged(_ attributes: [HTMLAttribute]) -> [HTMLAttribute] {
    var (result, positions): ([HTMLAttribute], [String: Int]) = ([], [:])
    for attribute in attributes {
      if attribute.attachment != nil { result.append(attribute) }
      guard let (name, value) = attribute.pair else { continue }
      guard let position = positions[name] else {
        positions[name] = result.count
        result.append(attribute)
        continue
      }
      let separator: String? = name == "class" ? " " : name == "style" ? ";" : nil
      result[position] =
        separator.map { .attribute(name, result[position].pair!.value + $0 + value) } ?? attribute
    }
    return result
  }

  @inline(__always)
  private var nameDigest: UInt64? {
    switch storage {
    case .text(_, let name): name.withBytes { $0.digest }
    case .style: InlineStyle.attributeName.withBytes { $0.digest }
    // Strings that are equal by Unicode's rules may have other bytes.
    case .rare(.custom(let name, _)): name.withBytes { $0.allSatisfy { $0 < 128 } ? $0.digest : 0 }
    case .absent, .list, .rare(.attachment): nil
    }
  }

  var singles: [HTMLAttribute] { if case .list(let all) = storage { all } else { [self] } }

  var pair: (name: String, value: String)? {
    switch storage {
    case .text(let value, let name): (name.string, value)
    case .style(let style): ("style", style.text)
    case .rare(.custom(let name, let value)): (name, value)
    case .absent, .list, .rare(.attachment): nil
    }
  }

  @inlinable @inline(__always)
  var isAbsent: Bool { if case .absent = storage { true } else { false } }

  /// Destroys an attribute faster than the compiler's code, which loads the fields of every case.
  /// By Swift's ABI a payload is at the start of an enum, and is unchanged if the tag takes a byte
  /// after it.
  @usableFromInline @inline(never)
  static func destroy(at address: _RawAddress) {
    guard MemoryLayout<Storage>.size > MemoryLayout<(String, ConstantText)>.size,
      address.withValue(as: Self.self, { if case .text = $0.storage { true } else { false } })
    else { return destroyOther(at: address) }
    _ = address.move(as: String.self)
  }

  @inline(never)
  private static func destroyOther(at address: _RawAddress) { _ = address.move(as: Self.self) }

  var hasAttachments: Bool {
    switch storage {
    case .rare(.attachment): true
    case .list(let all): all.contains(where: \.hasAttachments)
    default: false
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
