/// A tree in which a test can look for views: a ``TestRenderer``, or what is below a ``TestView``.
public protocol ViewSearching {
  /// The tree as indented text, one view a line.
  var snapshot: String { get }

  /// The views that match, parents first and in order.
  func findAll(where isMatch: (TestView) -> Bool) -> [TestView]
}

extension ViewSearching {
  /// The views of one component type.
  public func findAll(_ type: (some HostComponent).Type) -> [TestView] {
    findAll { $0.node.componentType == type }
  }

  /// The views whose ``TestView/text`` is exactly `text`.
  public func findAll(text: String) -> [TestView] { findAll { $0.text == text } }

  /// The views with this accessibility identifier.
  public func findAll(identifier: String) -> [TestView] { findAll { $0.identifier == identifier } }

  /// The only view of one component type. If there is not exactly one, the error shows the tree.
  public func find(_ type: (some HostComponent).Type) throws -> TestView {
    try only(findAll(type), "of type \(type)")
  }

  /// The only view with this text. If there is not exactly one, the error shows the tree.
  public func find(text: String) throws -> TestView {
    try only(findAll(text: text), "with the text \(String(reflecting: text))")
  }

  /// The only view with this accessibility identifier. If there is not exactly one, the error shows
  /// the tree.
  public func find(identifier: String) throws -> TestView {
    try only(
      findAll(identifier: identifier), "with the identifier \(String(reflecting: identifier))")
  }

  private func only(_ views: [TestView], _ wanted: String) throws -> TestView {
    guard views.count == 1 else {
      throw TestFailure(
        problem: "Expected one view \(wanted), but found \(views.count).", tree: snapshot)
    }
    return views[0]
  }
}

extension TestView: ViewSearching {
  public func findAll(where isMatch: (TestView) -> Bool) -> [TestView] {
    var matches: [TestView] = []
    forEachDescendant { view, _ in if isMatch(view) { matches.append(view) } }
    return matches
  }
}

/// A look-up or an action that cannot be done. XCTest shows the localised description.
struct TestFailure: LocalizedError, CustomStringConvertible {
  let problem: String
  let tree: String?

  var description: String {
    guard let tree else { return problem }
    return tree.isEmpty ? "\(problem) The tree is empty." : "\(problem) The tree is:\n\(tree)"
  }

  var errorDescription: String? { description }
}
