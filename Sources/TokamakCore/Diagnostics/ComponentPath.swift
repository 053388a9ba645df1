/// The components from the root down to the cause of a message.
struct ComponentPath: CustomStringConvertible {
  private static let shownAtEachEnd: Int = 6

  private let types: [Any.Type]

  init(types: [Any.Type]) { self.types = types }

  var description: String {
    func names(_ types: some Sequence<Any.Type>) -> String {
      types.map { String(describing: $0) }.joined(separator: " > ")
    }
    let shown: Int = Self.shownAtEachEnd
    let hidden: Int = types.count - 2 * shown
    if hidden <= 1 { return types.isEmpty ? "the root" : names(types) }
    return "\(names(types.prefix(shown))) > … \(hidden) more … > \(names(types.suffix(shown)))"
  }

  func message(problem: String, advice: String) -> String {
    "\(problem)\n  In: \(self)\n  \(advice)"
  }
}
