/// Tables and the lines below them, which can be shown in a terminal or as Markdown.
package struct Page {
  package var tables: [Table]
  package var lines: [(text: String, tone: Tone?)] = []

  package init(_ tables: [Table]) { self.tables = tables }

  package func text(inColor: Bool) -> String {
    (tables.filter { !$0.rows.isEmpty }.flatMap { $0.lines(inColor: inColor) + [""] }
      + lines.map { $0.text.printable.tinted(inColor ? $0.tone : nil) }).joined(separator: "\n")
  }

  package var markdown: String {
    (tables.filter { !$0.rows.isEmpty }.map(\.markdown) + lines.map { $0.text.markdown($0.tone) })
      .joined(separator: "\n\n")
  }
}
