/// Keeps the calls that one host makes to a writer, as ``HTMLPart``s.
final class PartRecorder {
  private struct OpenElement {
    let name: String
    var attributes: [HTMLAttributes.Pair] = []
    let earlierSiblings: [HTMLPart]
  }

  private var openElements: [OpenElement] = []
  /// The content of the innermost open element.
  private var parts: [HTMLPart] = []
  private var hasPlacedChildren: Bool = false

  func open(_ name: String) {
    openElements.append(OpenElement(name: name, earlierSiblings: parts))
    parts = []
  }

  /// As in a parser, the first of a name counts.
  func add(attribute name: String, _ value: String) {
    guard openElements.last?.attributes.contains(where: { $0.0 == name }) == false else {
      return
    }
    openElements[openElements.count - 1].attributes.append((name, value))
  }

  func add(_ part: HTMLPart) {
    if case .children = part { hasPlacedChildren = true }
    // A parser would join them.
    if case .text(let text) = part, case .text(let earlier) = parts.last {
      parts[parts.count - 1] = .text(earlier + text)
      return
    }
    parts.append(part)
  }

  func close() {
    let element: OpenElement = openElements.removeLast()
    let content: [HTMLPart] = parts
    parts = element.earlierSiblings
    parts.append(.element(HTMLElement(element.name, element.attributes), content: content))
  }

  func finish() -> [HTMLPart] {
    if !hasPlacedChildren { add(.children) }
    while !openElements.isEmpty { close() }
    return parts
  }
}
