#if Lint
  import Foundation
  import SwiftParser
  import SwiftParserDiagnostics
  import SwiftSyntax

  /// A file that has been parsed with no error.
  struct SourceFile {
    struct Failure: Error {
      let finding: Finding
    }

    let path: String
    let tree: SourceFileSyntax
    private let bytes: [UInt8]

    func mentions(of words: some Sequence<String>) -> Mentions { Mentions(of: words, in: bytes) }

    init(path: String) throws(Failure) {
      let data: Data
      do { data = try Data(contentsOf: URL(filePath: path)) } catch {
        throw Failure(
          finding: Finding(path: path, message: "cannot be read: \(error.localizedDescription)"))
      }
      guard let text = String(data: data, encoding: .utf8) else {
        throw Failure(finding: Finding(path: path, message: "is not UTF-8, which Swift requires"))
      }
      self.path = path
      tree = Parser.parse(source: text)
      bytes = Array(text.utf8)
      guard tree.hasError else { return }
      let errors: [(AbsolutePosition, String)] = ParseDiagnosticsGenerator.diagnostics(for: tree)
        .filter { $0.diagMessage.severity == .error }.map { ($0.position, $0.message) }
      guard let (position, message) = errors.first else { return }
      let place: SourceLocation = SourceLocationConverter(fileName: path, tree: tree).location(
        for: position)
      throw Failure(
        finding: Finding(
          path: place.presumedFile, line: place.presumedLine, column: place.column,
          message: "cannot be parsed, and is not checked: \(message)"))
    }
  }
#endif
