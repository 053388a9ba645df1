import TokamakHTML

extension HTMLAttribute {
  /// Leaves the element's content to a script, and any attribute that the server does not change. Its
  /// children are what shows until the script replaces them.
  ///
  /// - Parameter name: The script gets the element if it has called `tokamak.widget` with this.
  public static func widget(_ name: String = "") -> Self { attribute("data-tk-widget", name) }

  /// The same with data, which the script gets at first and after each change.
  ///
  /// - Throws: If the data has no JSON form, as a NaN has none.
  public static func widget(_ name: String, data: some Encodable) throws -> Self {
    let encoder: JSONEncoder = JSONEncoder()
    // The same data must give the same text, or each render would be a change.
    (encoder.outputFormatting, encoder.dateEncodingStrategy) = (.sortedKeys, .iso8601)
    let json: String = String(decoding: try encoder.encode(data), as: UTF8.self)
    return all([widget(name), attribute("data-tk-data", json)])
  }
}
