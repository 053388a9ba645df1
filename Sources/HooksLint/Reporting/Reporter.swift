#if Lint
  import SwiftSyntax

  /// Turns the breaches of one file into findings, but for those that a comment silences.
  struct Reporter {
    static let marker: String = "tokamak-ignore"

    private let converter: SourceLocationConverter
    private var silenced: [Int: Set<Rule>] = [:]
    private var mistakes: [Breach] = []

    static func findings(for breaches: [Breach], in file: SourceFile) -> [Finding] {
      let markers: Mentions = file.mentions(of: [marker])
      guard !breaches.isEmpty || !markers.isEmpty else { return [] }
      let reporter: Reporter = Reporter(file, hasMarkers: !markers.isEmpty)
      return (breaches + reporter.mistakes).sorted {
        ($0.position, $0.message) < ($1.position, $1.message)
      }
      .compactMap(reporter.finding)
    }

    private init(_ file: SourceFile, hasMarkers: Bool) {
      converter = SourceLocationConverter(fileName: file.path, tree: file.tree)
      guard hasMarkers else { return }
      for token in file.tree.tokens(viewMode: .sourceAccurate) {
        // A comment on a line of its own belongs to the token after it, and is about that one's
        // line.
        let start: AbsolutePosition = token.positionAfterSkippingLeadingTrivia
        read(token.leadingTrivia, from: token.position, about: start)
        read(token.trailingTrivia, from: token.endPositionBeforeTrailingTrivia, about: start)
      }
    }

    private mutating func read(
      _ trivia: Trivia, from start: AbsolutePosition, about code: AbsolutePosition
    ) {
      var position: AbsolutePosition = start
      for piece in trivia {
        defer { position += piece.sourceLength }
        guard case .lineComment(let comment) = piece else { continue }
        let text: Substring = comment.dropFirst(2).drop(while: \.isWhitespace)
        guard text.hasPrefix(Self.marker), text.dropFirst(Self.marker.count).first?.isLetter != true
        else { continue }
        // Each name but the last is followed by a comma. The rest of the line may say why.
        var rest: Substring = text.dropFirst(Self.marker.count).drop { $0 == ":" }
        repeat {
          rest = rest.drop { $0 == "," || $0.isWhitespace }
          let name: Substring = rest.prefix { $0.isLetter || $0 == "-" || $0 == "_" }
          if let rule = Rule(rawValue: String(name)) {
            silenced[converter.location(for: code).line, default: []].insert(rule)
          } else {
            mistakes.append(Breach(unknownRule: name, at: position))
          }
          rest = rest.dropFirst(name.count).drop(while: \.isWhitespace)
        } while rest.first == ","
          && rest.dropFirst().split(separator: " ").first?.contains("-") == true
      }
    }

    private func finding(for breach: Breach) -> Finding? {
      let place: SourceLocation = converter.location(for: breach.position)
      let lines: [Int] = breach.anchors.map { converter.location(for: $0).line }
      guard !lines.contains(where: { silenced[$0]?.contains(breach.rule) == true }) else {
        return nil
      }
      return Finding(
        path: place.presumedFile, line: place.presumedLine, column: place.column, rule: breach.rule,
        message: breach.message)
    }
  }
#endif
