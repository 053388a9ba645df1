/// Reports each distinct warning of a root once.
final class WarningLog {
  private static var mostRemembered: Int { 1_000 }

  private let onWarning: (RenderWarning) -> Void
  private var reported: Set<String> = []

  init(_ onWarning: @escaping (RenderWarning) -> Void) { self.onWarning = onWarning }

  func report(_ warning: RenderWarning) {
    if reported.count == Self.mostRemembered { reported = [] }
    if reported.insert(warning.description).inserted { onWarning(warning) }
  }
}
