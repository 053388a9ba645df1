import Foundation

/// Decodes the fields of one form.
///
/// A `Decodable` type gives up at its first error. So an error is only noted here, and the type gets a
/// stand-in for the value, which lets it go on to its other fields.
final class FormDecoder: Decoder {
  let codingPath: [any CodingKey] = []
  let userInfo: [CodingUserInfoKey: Any] = [:]
  /// By name, as a dictionary asks for every field, and a visitor can send 100,000.
  private let fields: [String: [String]]
  private var errors: FormErrors = FormErrors()

  init(_ fields: FormFields) { self.fields = fields.byName }

  func decode<Value: Decodable>() throws(FormErrors) -> Value {
    do {
      // Under `try?`, Swift may take the type for an optional.
      let type: any Decodable.Type = (Value.self as? any OptionalForm.Type)?.wrapped ?? Value.self
      let value: Value = try type.init(from: self) as! Value
      if errors.messages.isEmpty { return value }
    } catch {
      // A check of the type's own may have failed only because of a stand-in.
      if errors.messages.isEmpty {
        errors = error as? FormErrors ?? FormErrors(["": FieldDecoder.message(for: error)])
      }
    }
    throw errors
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(Fields(form: self))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw FieldDecoder.notFlat }
  func singleValueContainer() throws -> any SingleValueDecodingContainer {
    throw FieldDecoder.notFlat
  }

  /// - Returns: Nil, with an error noted, if the field does not fit.
  private func value<Value: Decodable>(of name: String) -> Value? {
    do { return try FieldDecoder(texts: fields[name] ?? []).decode(Value.self) } catch {
      errors.messages[name] = FieldDecoder.message(for: error)
      return nil
    }
  }

  private struct Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let form: FormDecoder

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { form.fields.keys.compactMap(Key.init) }

    func contains(_ key: Key) -> Bool { form.fields[key.stringValue] != nil }

    func decodeNil(forKey key: Key) -> Bool {
      form.fields[key.stringValue, default: []].allSatisfy(\.isBlank)
    }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
      guard let value: Value = form.value(of: key.stringValue) ?? FieldDecoder.standIn() else {
        throw form.errors
      }
      return value
    }

    func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) -> Value? {
      decodeNil(forKey: key) ? nil : form.value(of: key.stringValue)
    }

    func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type, forKey key: Key) throws
      -> KeyedDecodingContainer<Inner>
    { throw FieldDecoder.notFlat }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      throw FieldDecoder.notFlat
    }

    func superDecoder() -> any Decoder { form }
    func superDecoder(forKey key: Key) -> any Decoder { form }
  }
}

extension String {
  var isBlank: Bool { allSatisfy(\.isWhitespace) }
}

private protocol OptionalForm {
  static var wrapped: any Decodable.Type { get }
}

extension Optional: OptionalForm where Wrapped: Decodable {
  fileprivate static var wrapped: any Decodable.Type { Wrapped.self }
}
