/// One thing that every renderer must do alike.
public struct ConformanceCheck: Sendable, CustomStringConvertible {
  /// What has come of a check.
  public enum Result: Equatable, Sendable {
    case passed
    /// With the steps that were taken, what showed, and what should have.
    case failed(String)
    /// The driver does not support this part.
    case skipped(ConformancePart)

    /// The reason, if it has failed.
    public var failure: String? { if case .failed(let reason) = self { reason } else { nil } }
  }

  /// The whole suite.
  public static let all: [ConformanceCheck] =
    tree + lists + hiddenContent + portals + events + fields + focus + keys + modals

  /// What it is about.
  public let part: ConformancePart
  /// What must hold.
  public let name: String
  private let needs: [ConformancePart]
  private let body: @Sendable (Trial) async throws -> Void

  init(
    _ part: ConformancePart, _ name: String, needs: [ConformancePart] = [],
    _ body: @escaping @Sendable (Trial) async throws -> Void
  ) {
    (self.part, self.name, self.needs, self.body) = (part, name, [part] + needs, body)
  }

  /// The part and the name.
  public var description: String { "\(part): \(name)" }

  /// Runs the check. Give each a new driver, with a renderer that has shown nothing yet.
  public func run(on driver: some ConformanceDriver) async -> Result {
    let unsupported: Set<ConformancePart> = await driver.unsupported
    if let missing = needs.first(where: unsupported.contains) { return .skipped(missing) }
    let trial: Trial = Trial(driver)
    do {
      try await body(trial)
      return .passed
    } catch {
      return .failed("\(description). After \(trial.history): \(error)")
    }
  }
}
