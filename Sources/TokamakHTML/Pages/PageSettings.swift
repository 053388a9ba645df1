/// The options of one render, as its writers use them.
final class PageSettings {
  let options: HTMLOptions
  /// Nil unless a script is going to adopt the page.
  let adoption: Adoption?
  /// Whether a document waits to hear of a standard component.
  var hasPlaceForStandardStyles: Bool = false
  private var warnings: Set<String> = []

  init(_ options: HTMLOptions, adoption: Adoption? = nil) {
    (self.options, self.adoption) = (options, adoption)
  }

  func top(_ node: AnyNode) -> PostponedNode {
    PostponedNode(
      node, providers: options.nonce.map { [nonceContext.provider($0, Null.node())] } ?? [])
  }

  func start(outOfOrder: Bool) -> Spot {
    let mode: ParserState = options.syntax == .xml ? .xml : outOfOrder ? .streamsOutOfOrder : []
    return Spot(state: mode.union(.always))
  }

  /// Writes what comes before the first node.
  func begin(_ writer: HTMLWriter) {
    if options.syntax == .xml {
      writer.output.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
    }
  }

  /// Reports each once.
  func warn(_ warning: RenderWarning) {
    guard warnings.insert(warning.description).inserted else { return }
    if let onWarning = options.onWarning { return onWarning(warning) }
    // A server would print it again for each request.
    let isNew: Bool = Self.printed.withLock {
      $0.count < 1_000 && $0.insert(warning.description).inserted
    }
    if isNew { printToStandardError(warning.description) }
  }

  private static let printed: Locked<Set<String>> = Locked([])
}
