/// The names and values of a form or a query, in order. They come from a visitor: check them.
public struct FormFields: Equatable, Sendable {
  /// Names and values in turn.
  private let texts: [String]

  init(inTurn texts: [String]) { self.texts = texts }

  /// The first value with that name.
  public subscript(name: String) -> String? { all(name).first }

  /// All values with that name, as from several checkboxes.
  public func all(_ name: String) -> [String] {
    stride(from: 1, to: texts.count, by: 2).filter { texts[$0 - 1] == name }.map { texts[$0] }
  }
}
