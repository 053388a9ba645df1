import TokamakLive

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

  /// The views whose ``TestView/text`` is exactly `text`. Of tags inside each other, only the innermost counts.
  public func findAll(text: String) -> [TestView] {
    findAll { view in
      guard view.text == text else { return false }
      guard view.host.type != TextNode.self else {
        return view.host.parent.map { $0.view.tag == nil || $0.view.text != text } ?? true
      }
      return view.tag == nil || !view.subviews.contains { $0.tag != nil && $0.text == text }
    }
  }

  /// The tags whose elements have this name.
  public func findAll(tag: String) -> [TestView] { findAll { $0.tag == tag } }

  /// The only tag of this name. If there is not exactly one, the error shows the tree.
  public func find(tag: String) throws -> TestView { try only(findAll(tag: tag), "<\(tag)>") }

  /// The views with this accessibility identifier, and the tags with this `id`.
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
