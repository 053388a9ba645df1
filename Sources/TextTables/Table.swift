package enum Tone: Int {
  case bad = 31
  case good = 32
}

/// Rows of words and numbers. The words may be users' text.
package struct Table {
  private let header: [String]
  /// The columns that hold numbers, which line up on the right.
  private let numbers: Range<Int>
  package var rows: [(cells: [String], tone: Tone?)] = []

  package init(_ header: [String], numbers: some RangeExpression<Int>) {
    self.header = header
    self.numbers = numbers.relative(to: header)
  }

  func lines(inColor: Bool) -> [String] {
    let all: [(cells: [String], tone: Tone?)] =
      [(header, nil)] + rows.map { ($0.cells.map(\.printable), $0.tone) }
    let widths: [Int] = header.indices.map { column in
      all.reduce(0) { max($0, $1.cells[column].count) }
    }
    return all.map { row in
      let cells: [String] = row.cells.enumerated().map { column, cell in
        let padding: String = String(repeating: " ", count: widths[column] - cell.count)
        if numbers.contains(column) { return padding + cell }
        return column == header.count - 1 ? cell : cell + padding
      }
      return cells.joined(separator: "  ").tinted(inColor ? row.tone : nil)
    }
  }

  var markdown: String {
    func line(_ cells: [String]) -> String { "| \(cells.joined(separator: " | ")) |" }
    return
      ([line(header), line(header.indices.map { numbers.contains($0) ? "---:" : "---" })]
      + rows.map { row in line(row.cells.map { $0.markdown(row.tone) }) }).joined(separator: "\n")
  }
}

extension String {
  func tinted(_ tone: Tone?) -> String {
    tone.map { "\u{1B}[\($0.rawValue)m\(self)\u{1B}[0m" } ?? self
  }

  func markdown(_ tone: Tone?) -> String {
    tone == .bad && !isEmpty ? "**\(markdownText)**" : markdownText
  }
}
