import Foundation

extension String {
  /// Without the characters that a terminal would act on.
  package var printable: String {
    String(
      String.UnicodeScalarView(
        unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
  }

  /// With every character that could start markup, a link or a list made plain.
  package var markdownText: String {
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
  package var readable: String {
    guard abs(self) >= 100 else { return String(format: "%.3g", self) }
    return String(format: "%.0f", self)
      .replacingOccurrences(of: #"\B(?=(\d{3})+$)"#, with: ",", options: .regularExpression)
  }
}
