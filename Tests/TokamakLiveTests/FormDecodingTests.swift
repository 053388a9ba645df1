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

  @Test func anOptionalDecodesAsWhatItWraps() throws {
    #expect(try decode("a=1", as: [String: Int]?.self).get() == ["a": 1])
  }

  @Test func aTypeThatIsNotFlatIsRefusedWithTheReason() {
    struct Outer: Decodable { let inner: Booking }
    let error = #expect(throws: FormErrors.self) { try decode("inner=1", as: Outer.self).get() }
    #expect(error?["inner"]?.contains("single values") == true)
  }
}
