/// The components from the root down to the cause of a message. It keeps only those that it shows.
struct ComponentPath: CustomStringConvertible {
  private static let shownAtEachEnd: Int = 6

  private var outermost: [Any.Type] = []
  private var innermost: [Any.Type] = []
  private var hidden: Int = 0
  /// The innermost host since the last component.
  private var host: Any.Type?

  mutating func append(component: Any.Type) {
    host = nil
    guard outermost.count == Self.shownAtEachEnd else { return outermost.append(component) }
    innermost.append(component)
    // One name is no longer than saying that it was left out.
    while innermost.count > Self.shownAtEachEnd + (hidden == 0 ? 1 : 0) {
      innermost.removeFirst()
      hidden += 1
    }
  }

  mutating func append(host: Any.Type) { self.host = host }

  var description: String {
    var all: ComponentPath = self
    if let host { all.append(component: host) }
    let names: [String] =
      all.outermost.map(displayName) + (all.hidden > 0 ? ["… \(all.hidden) more …"] : [])
      + all.innermost.map(displayName)
    return names.isEmpty ? "the root" : names.joined(separator: " > ")
  }

  func message(problem: String, advice: String) -> String {
    "\(problem)\n  In: \(self)\n  \(advice)"
  }
}

/// A component whose type has a name that users never wrote.
package protocol RenamedComponent {
  static var displayName: String { get }
}

func displayName(of component: Any.Type) -> String {
  (component as? any RenamedComponent.Type)?.displayName ?? "\(component)"
}
