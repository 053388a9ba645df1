#if LiveServer
  /// The issues for a spreadsheet. The byte order mark tells that of their encoding.
  func csv(of issues: [Issue]) -> String {
    let rows: [[String]] = issues.map {
      [
        "\($0.id)", cell($0.title), $0.priority.name, "\($0.hours)", cell($0.author),
        $0.isOpen ? "Open" : "Closed",
      ]
    }
    return "\u{FEFF}"
      + ([["Id", "Title", "Priority", "Hours", "Author", "State"]] + rows)
      .map { $0.joined(separator: ",") + "\r\n" }.joined()
  }

  /// A visitor's text. Quotes alone do not keep a spreadsheet from running it as a formula, or from making a
  /// number or a date of it. So unless it starts with a letter, an apostrophe goes in front.
  private func cell(_ text: String) -> String {
    let quoted: String = text.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined()
    return "\"\(text.first?.isLetter == false ? "'" : "")\(quoted)\""
  }
#endif
