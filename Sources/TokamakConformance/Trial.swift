/// One run of a check: the driver, and the steps so far for the message of a failure.
///
/// It is off the main actor, or the checks' closures would be bound to that. A root may call them on
/// any thread.
final class Trial {
  /// Sendable is sound because the check waits while the driver has it, and no node changes.
  private struct Tree: @unchecked Sendable {
    let node: AnyNode
  }

  private struct Mismatch: Error, CustomStringConvertible {
    let description: String
  }

  private let driver: any ConformanceDriver
  private var steps: [String] = []
  private var treeCount: Int = 0

  init(_ driver: any ConformanceDriver) { self.driver = driver }

  var history: String {
    (steps.count > 6 ? ["…"] + steps.suffix(6) : steps).joined(separator: ", ")
  }

  func show(_ node: AnyNode) async throws {
    treeCount += 1
    steps.append("showing tree \(treeCount)")
    try await Self.show(Tree(node: node), with: driver)
  }

  /// - Parameter afresh: What shows in place of `texts` where no state is kept.
  func show(_ node: AnyNode, expecting texts: String, afresh: String? = nil) async throws {
    try await show(node)
    try await expect(driver.unsupported.contains(.state) ? afresh ?? texts : texts)
  }

  func press(_ titles: String...) async throws {
    steps.append("pressing \(titles)")
    try await driver.press(titles)
  }

  /// Types lowercase letters and tabs.
  func type(_ text: String) async throws {
    steps.append("typing \(String(reflecting: text))")
    try await driver.type(text.map { KeyPress($0 == "\t" ? .tab : KeyPress.Key(name: String($0))) })
  }

  func key(_ key: KeyPress.Key, _ modifiers: KeyPress.Modifiers = []) async throws {
    steps.append("the key \(key.name)\(modifiers.isEmpty ? "" : " with a modifier")")
    try await driver.type([KeyPress(key, modifiers)])
  }

  /// - Parameters:
  ///   - texts: With spaces between them.
  ///   - count: How many texts to compare, from the first.
  func expect(_ texts: String, first count: Int = .max) async throws {
    let seen: String = try await read().prefix(count).joined(separator: " ")
    guard seen == texts else { throw Mismatch(description: "it shows '\(seen)', not '\(texts)'.") }
  }

  /// For a screen with a modal, whose place among the texts is the renderer's choice.
  func expect(among texts: String) async throws {
    let seen: String = try await read().joined(separator: " ")
    guard " \(seen) ".contains(" \(texts) ") else {
      throw Mismatch(description: "it shows '\(seen)', which lacks '\(texts)'.")
    }
  }

  @MainActor private static func show(_ tree: Tree, with driver: any ConformanceDriver) async throws
  {
    try await driver.show(tree.node)
  }

  private func read() async throws -> [String] { try await driver.read().filter { !$0.isEmpty } }
}
