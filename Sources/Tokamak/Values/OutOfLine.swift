/// Fields that are rarely set, with the values that they have when they are not.
protocol RareFields: Equatable, Sendable {
  init()
}

/// Keeps rarely set fields in one word, and allocates only if one of them is set.
///
/// Defaults are nil rather than one shared box, whose reference count all threads would contend
/// for.
struct OutOfLine<Fields: RareFields>: Equatable, Sendable {
  private final class Box: Sendable {
    let fields: Fields

    init(_ fields: Fields) { self.fields = fields }
  }

  private let box: Box?

  init(_ fields: Fields) {
    box = fields == Fields() ? nil : Box(fields)
  }

  var fields: Fields { box?.fields ?? Fields() }

  static func == (lhs: OutOfLine, rhs: OutOfLine) -> Bool {
    lhs.box === rhs.box || lhs.box?.fields == rhs.box?.fields
  }
}

extension OutOfLine: ShownAsOther {
  var shown: Any { box?.fields as Any }
}
