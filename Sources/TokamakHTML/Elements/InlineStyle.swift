/// CSS declarations from users, which are escaped as they are written so that none can affect
/// another.
@usableFromInline
struct InlineStyle: Equatable {
  static var attributeName: ConstantText { ConstantText("style") }

  @usableFromInline let declarations: KeyValuePairs<String, String>

  @inlinable
  init(_ declarations: KeyValuePairs<String, String>) { self.declarations = declarations }

  /// The value of the attribute.
  var text: String {
    let safe: [(String, String?)] = declarations.map { (CSSValue.name($0), CSSValue.confined($1)) }
    return String(declarations: safe)
  }

  /// Appends the whole attribute.
  func append(to output: inout ByteBuffer) {
    output.append(" style=")
    var cursor: ByteCursor = output.cursor()
    for index in declarations.indices {
      let separator: UInt8 = index == 0 ? .ascii("\"") : .ascii(";")
      let (name, value): (String, String) = declarations[index]
      if _fastPath(cursor.append(declaration: name, value, after: separator)) { continue }
      output.advance(to: cursor)
      Self.appendCarefully(name, value, after: separator, to: &output)
      cursor = output.cursor()
    }
    output.advance(to: cursor)
    output.append(.ascii("\""))
  }

  @inline(never)
  private static func appendCarefully(
    _ name: String, _ value: String, after separator: UInt8, to output: inout ByteBuffer
  ) {
    output.append(separator)
    output.appendEscaped(CSSValue.name(name))
    output.append(.ascii(":"))
    output.appendEscaped(CSSValue.confined(value))
  }

  @usableFromInline
  static func == (lhs: InlineStyle, rhs: InlineStyle) -> Bool {
    lhs.declarations.elementsEqual(rhs.declarations, by: ==)
  }
}

extension ByteCursor {
  /// - Returns: False, with nothing appended, if either part needs a closer look or more room.
  @inline(__always)
  fileprivate mutating func append(
    declaration name: String, _ value: String, after separator: UInt8
  )
    -> Bool
  {
    guard hasRoom else { return false }
    var end: ByteCursor = self
    end.append(separator)
    guard end.append(name, without: CSSSpecial.self) else { return false }
    end.append(.ascii(":"))
    guard end.append(value, without: CSSSpecial.self) else { return false }
    self = end
    return true
  }
}

extension String {
  /// `name:value;name:value`, without those that have no value.
  init(declarations: [(String, String?)]) {
    var count: Int = 0
    declarations.lendEach { pair in
      if let value = pair.1 { count += pair.0.utf8.count + value.utf8.count + 2 }
      return true
    }
    self.init(utf8Count: count) { text in
      var separator: String = ""
      declarations.lendEach { pair in
        guard let value = pair.1 else { return true }
        text.append(separator)
        text.append(pair.0)
        text.append(":")
        text.append(value)
        separator = ";"
        return true
      }
    }
  }
}
