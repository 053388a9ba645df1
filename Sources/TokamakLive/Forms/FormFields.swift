/// The names and values of a form, a query or a path, in order. They come from a visitor: check them.
public struct FormFields: Equatable, Sendable {
  /// Names and values in turn.
  private let texts: [String]

  init(inTurn texts: [String]) { self.texts = texts }

  /// From `application/x-www-form-urlencoded`.
  init(encoded bytes: ArraySlice<UInt8>) {
    texts = bytes.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }
      .split(separator: UInt8(ascii: "&")).flatMap { field in
        let (name, value): (ArraySlice<UInt8>, ArraySlice<UInt8>) = field.cut(at: "=")
        return [name.percentDecoded, value.percentDecoded]
      }
  }

  /// With line breaks as a handler gets them. A browser posts each as CR LF.
  var withPlainLineBreaks: FormFields {
    FormFields(inTurn: texts.map { $0.replacing("\r\n", with: "\n") })
  }

  /// The first value with that name.
  public subscript(name: String) -> String? { all(name).first }

  /// All values with that name, as from several checkboxes.
  public func all(_ name: String) -> [String] {
    stride(from: 1, to: texts.count, by: 2).filter { texts[$0 - 1] == name }.map { texts[$0] }
  }

  /// Makes a value whose properties are named like the fields.
  ///
  /// | Property | Field |
  /// |---|---|
  /// | `String` | Its text. A missing or blank field is an error |
  /// | An optional | Nil if it is missing or blank |
  /// | `Bool` | A checkbox: false if it is missing, or is `false`, `off` or `0` |
  /// | An array | All values with that name |
  /// | A number, `UUID`, or an enum with raw values | Its text, without the spaces around it |
  /// | `URL` | An `http` or `https` address |
  /// | `Date` | That of a `date` or a `datetime-local` input, in UTC |
  ///
  /// - Throws: A message for each field that does not fit. It stops at a field of your own type that is
  ///   neither optional nor `CaseIterable`, as it has no value to go on with.
  public func decode<Value: Decodable>(_ type: Value.Type = Value.self) throws(FormErrors) -> Value
  {
    try FormDecoder(self).decode()
  }

  var byName: [String: [String]] {
    stride(from: 1, to: texts.count, by: 2).reduce(into: [:]) {
      $0[texts[$1 - 1], default: []].append(texts[$1])
    }
  }

  var encoded: String {
    stride(from: 1, to: texts.count, by: 2)
      .map { "\(texts[$0 - 1].percentEncoded())=\(texts[$0].percentEncoded())" }.joined(
        separator: "&")
  }
}

/// What is wrong with the fields of a form, in words for the visitor.
public struct FormErrors: Error, Equatable, CustomStringConvertible {
  /// By the names of the fields. One that concerns no field is under the empty name.
  public var messages: [String: String]

  /// Creates errors, such as those of an app's own checks.
  public init(_ messages: [String: String] = [:]) { self.messages = messages }

  /// The message for a field.
  public subscript(name: String) -> String? { messages[name] }

  /// A line for each field, with its name.
  public var description: String {
    messages.sorted { $0.key < $1.key }.map { $0.isEmpty ? $1 : "\($0): \($1)" }.joined(
      separator: "\n")
  }
}
