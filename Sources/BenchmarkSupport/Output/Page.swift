import Foundation

/// A table and the lines below it, which can be shown in a terminal or as Markdown.
struct Page {
  enum Tone: Int {
    case bad = 31
    case good = 32
  }

  let header: [String]
  /// How many columns, from the left, hold words and not numbers.
  let textColumns: Int
  var rows: [(cells: [String], tone: Tone?)] = []
  var lines: [(text: String, tone: Tone?)] = []

  func text(inColor: Bool) -> String {
    func tinted(_ text: String, _ tone: Tone?) -> String {
      guard inColor, let tone else { return text }
      return "\u{1B}[\(tone.rawValue)m\(text)\u{1B}[0m"
    }
    let all: [(cells: [String], tone: Tone?)] = [(header, nil)] + rows
    let widths: [Int] = header.indices.map { column in
      all.reduce(0) { max($0, $1.cells[column].count) }
    }
    let table: [String] = all.map { row in
      let cells: [String] = row.cells.enumerated().map { column, cell in
        let padding: String = String(repeating: " ", count: widths[column] - cell.count)
        return column < textColumns ? cell.printable + padding : padding + cell
      }
      return tinted(cells.joined(separator: "  "), row.tone)
    }
    return ((rows.isEmpty ? [] : table + [""]) + lines.map { tinted($0.text.printable, $0.tone) })
      .joined(separator: "\n")
  }

  var markdown: String {
    func shown(_ text: String, _ tone: Tone?) -> String {
      tone == .bad && !text.isEmpty ? "**\(text.markdownText)**" : text.markdownText
    }
    func line(_ cells: [String]) -> String { "| \(cells.joined(separator: " | ")) |" }
    let table: [String] =
      [line(header), line(header.indices.map { $0 < textColumns ? "---" : "---:" })]
      + rows.map { row in line(row.cells.map { shown($0, row.tone) }) }
    return
      ((rows.isEmpty ? [] : [table.joined(separator: "\n")]) + lines.map { shown($0.text, $0.tone) })
      .joined(separator: "\n\n")
  }
}

extension String {
  /// Without the characters that a terminal would act on.
  var printable: String {
    String(
      String.UnicodeScalarView(
        unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
  }

  /// With every character that could start markup, a link or a list made plain.
  var markdownText: String {
    let escaped: String = printable.unicodeScalars.map { scalar in
      // GitHub finds addresses after it has decoded references, so only another node parts one.
      if scalar == "@" { return "<wbr>@" }
      if "<>&".unicodeScalars.contains(scalar) { return "&#\(scalar.value);" }
      return #"\`*_[]|~#$!"#.unicodeScalars.contains(scalar) ? "\\\(scalar)" : String(scalar)
    }.joined()
    return escaped.trimmingCharacters(in: .whitespaces).replacing("://", with: "\\://")
      .replacing("www.", with: "www\\.")
      .replacing(/^([-+=])|^(\d+)([.)] )/) { "\($0.2 ?? "")\\\($0.1 ?? $0.3 ?? "")" }
  }
}

extension Double {
  /// Three significant digits, or every digit before the point if there are more.
  var readable: String {
    guard abs(self) >= 100 else { return String(format: "%.3g", self) }
    return String(format: "%.0f", self)
      .replacingOccurrences(of: #"\B(?=(\d{3})+$)"#, with: ",", options: .regularExpression)
  }
}
