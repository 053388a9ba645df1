import Testing
import TokamakLive

private struct Booking: Decodable, Equatable {
  enum Room: String, Decodable, CaseIterable { case single, double }

  let name: String
  let guests: UInt8
  let room: Room
  let price: Double
  let arrival: Date
  let isPaid: Bool
  let extras: [Int]
  let note: String?
  let age: Int?
}

struct FormDecodingTests {
  private func decode<Value: Decodable>(_ query: String, as: Value.Type = Booking.self) -> Result<
    Value, FormErrors
  > {
    Result { () throws(FormErrors) in try LiveRequest(target: "/?" + query).query.decode() }
  }

  @Test func fieldsAsPeopleTypeThemDecode() throws {
    let query =
      "name=+Ann&guests=+2+&room=double&price=1.5e2&arrival=1970-01-02&isPaid=on&extras=3&extras=1&note=+&x=1"
    #expect(
      try decode(query).get()
        == Booking(
          name: " Ann", guests: 2, room: .double, price: 150,
          arrival: Date(timeIntervalSince1970: 86_400),
          isPaid: true, extras: [3, 1], note: nil, age: nil))
  }

  @Test func eachFieldThatDoesNotFitIsNamed() {
    let errors = [
      "name": "Fill in this field.", "guests": "This number is out of range.",
      "room": "This is not valid.",
      "price": "Enter a number.", "arrival": "Enter a date.", "extras": "Enter a whole number.",
      "age": "Enter a whole number.",
    ]
    #expect(
      decode("name=+&guests=300&room=suite&price=nan&arrival=2027-02-30&extras=1&extras=b&age=1.5")
        == .failure(FormErrors(errors)))
  }

  @Test func aTypeOfTheAppsGivesItsOwnMessage() {
    struct Email: Decodable, Equatable {
      struct Invalid: LocalizedError { let errorDescription: String? = "It needs an @." }

      init(from decoder: any Decoder) throws {
        guard try decoder.singleValueContainer().decode(String.self).contains("@") else {
          throw Invalid()
        }
      }
    }
    struct Contact: Decodable, Equatable {
      let age: Int
      let email: Email
    }
    #expect(
      decode("email=a", as: Contact.self)
        == .failure(FormErrors(["age": "Fill in this field.", "email": "It needs an @."])))
  }

  @Test(arguments: ["0x10", "-0X1p2", "1,5", "12abc", "inf"])
  func onlyADecimalNumberIsANumber(text: String) {
    let refusal = FormErrors(["a": "Enter a number."])
    #expect(decode("a=\(text)", as: [String: Decimal].self) == .failure(refusal))
    #expect(decode("a=\(text)", as: [String: Double].self) == .failure(refusal))
    #expect(decode("a=\(text)", as: [String: Float].self) == .failure(refusal))
  }

  @Test(arguments: [
    ("https://a.example/b", true), ("HTTP://a.example", true), ("javascript:alert(1)", false),
    ("file:///a", false), ("a.example:8080/b", false), ("https://", false), ("a.example", false),
  ]) func onlyAWebAddressIsAURL(text: String, fits: Bool) {
    #expect(((try? decode("a=\(text)", as: [String: URL].self).get()) != nil) == fits)
  }

  @Test(arguments: [
    ("9999-12-31", 253_402_214_400.0), ("1970-01-01T00:01", 60), ("1970-01-01T00:00:01.25", 1.25),
  ]) func whatADateInputSendsIsADate(text: String, seconds: Double) throws {
    #expect(
      try decode("a=\(text)", as: [String: Date].self).get()["a"]?.timeIntervalSince1970 == seconds)
  }

  /// To search all fields for each name would take over a billion comparisons.
  @Test func aFormOfVeryManyFieldsDecodes() throws {
    let query = (0..<50_000).map { "\($0)=a" }.joined(separator: "&")
    #expect(try decode(query, as: [String: String].self).get().count == 50_000)
  }

  @Test func anOptionalDecodesAsWhatItWraps() throws {
    #expect(try decode("a=1", as: [String: Int]?.self).get() == ["a": 1])
  }

  @Test func aTypeThatIsNotFlatIsRefusedWithTheReason() {
    struct Outer: Decodable { let inner: Booking }
    let error = #expect(throws: FormErrors.self) { try decode("inner=1", as: Outer.self).get() }
    #expect(error?["inner"]?.contains("single values") == true)
  }
}
