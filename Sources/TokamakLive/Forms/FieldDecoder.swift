import Foundation

/// Decodes the values of the fields that have one name.
struct FieldDecoder: Decoder, SingleValueDecodingContainer {
  private struct Misfit: Error {
    let message: String
  }

  static let notFlat: any Error = Misfit(
    message: "A form decodes into a type whose properties are single values, or arrays of those.")

  let texts: [String]

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  /// A type of the app's can give its own by throwing a `LocalizedError`.
  static func message(for error: any Error) -> String {
    (error as? Misfit)?.message ?? (error as? any LocalizedError)?.errorDescription
      ?? "This is not valid."
  }

  /// Any value of the type, if there is a way to make one.
  static func standIn<Value: Decodable>() -> Value? {
    if let cases = Value.self as? any CaseIterable.Type { return firstCase(of: cases) as? Value }
    return ["0", "2000-01-01", "https://a", UUID().uuidString].lazy
      .compactMap { try? FieldDecoder(texts: [$0]).decode(Value.self) }.first
  }

  func decodeNil() -> Bool { texts.allSatisfy(\.isBlank) }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    if let list = type as? any FieldList.Type { return try list.init(texts: texts) as! Value }
    let text: String = texts.first?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    if type == Bool.self {
      // A hidden field ahead of a checkbox is a common way to send false.
      return texts.contains { !["false", "off", "0", ""].contains($0.lowercased()) } as! Value
    }
    guard !text.isEmpty else { throw Misfit(message: "Fill in this field.") }
    func require(_ value: Any?, _ message: String) throws -> Value {
      guard let fitting = value as? Value else { throw Misfit(message: message) }
      return fitting
    }
    // `Double` would read hexadecimal too, and `Decimal` the beginning of any text.
    let isDecimal: Bool = text.utf8.allSatisfy("0123456789+-.eE".utf8.contains)
    func number(_ value: Any?, isFinite: Bool?) throws -> Value {
      try require(isDecimal && isFinite == true ? value : nil, "Enter a number.")
    }
    switch type {
    case is String.Type: return texts[0] as! Value
    case let integer as any FixedWidthInteger.Type:
      return try require(
        integer.init(text, radix: 10),
        Int128(text) == nil ? "Enter a whole number." : "This number is out of range.")
    case is Double.Type: return try number(Double(text), isFinite: Double(text)?.isFinite)
    case is Float.Type: return try number(Float(text), isFinite: Float(text)?.isFinite)
    case is Decimal.Type: return try number(Decimal(string: text), isFinite: Double(text)?.isFinite)
    case is Date.Type: return try require(Date(fieldValue: text), "Enter a date.")
    case is URL.Type:
      return try require(Self.webAddress(text), "Enter a whole address, with https://.")
    case is UUID.Type: return try require(UUID(uuidString: text), "This is not valid.")
    case is any RawRepresentable.Type: return try Value(from: FieldDecoder(texts: [text]))
    default: return try Value(from: self)
    }
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Self.notFlat }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    throw Self.notFlat
  }

  private static func firstCase<Cases: CaseIterable>(of _: Cases.Type) -> Any? {
    Cases.allCases.first
  }

  /// Any other scheme may run in a page, as `javascript` does, or name a file of the server.
  private static func webAddress(_ text: String) -> URL? {
    guard let url = URL(string: text), ["http", "https"].contains(url.scheme?.lowercased()),
      url.host()?.isEmpty == false
    else { return nil }
    return url
  }
}

private protocol FieldList {
  init(texts: [String]) throws
}

extension Array: FieldList where Element: Decodable {
  fileprivate init(texts: [String]) throws {
    self = try texts.filter { !$0.isBlank }.map {
      try FieldDecoder(texts: [$0]).decode(Element.self)
    }
  }
}

extension Set: FieldList where Element: Decodable {
  fileprivate init(texts: [String]) throws { self.init(try [Element](texts: texts)) }
}

extension Date {
  /// From the value of a `date` or a `datetime-local` input, as UTC. HTML's calendar is Gregorian also
  /// before 1582.
  init?(fieldValue value: String) {
    let (text, fraction): (Substring, Substring) = (value.prefix(19), value.dropFirst(19))
    guard fraction.isEmpty || fraction.wholeMatch(of: /\.[0-9]{1,3}/) != nil,
      let rest = [10: "T00:00:00Z", 16: ":00Z", 19: "Z"][text.utf8.count],
      let year = Int(text.prefix(4)), year > 0
    else { return nil }
    // The calendar repeats every 400 years.
    let written: String = "\(year + 1_600)\(text.dropFirst(4))\(rest)"
    // The parser would take 30 February for a day in March.
    guard let later = try? Date(written, strategy: .iso8601),
      later.formatted(.iso8601).hasSuffix(written.dropFirst(5))
    else { return nil }
    self = later.addingTimeInterval(-4 * 146_097 * 86_400).addingTimeInterval(Double(fraction) ?? 0)
  }
}
