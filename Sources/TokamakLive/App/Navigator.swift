import TokamakHTML

/// Changes the address of a live page. Any thread may use it. In the first HTML it does nothing: throw
/// a ``PageStatus`` to redirect.
public struct Navigator: Sendable {
  static let context: Context<Unique<Navigator>> = Context(
    default: Unique(Navigator(request: { _ in }, decide: { _, _ in false })))

  let request: @Sendable (Address) -> Void
  /// It is called during a render, and returns whether that must wait for another page.
  let decide: @Sendable (PageStatus, _ replacesPage: Bool) -> Bool

  /// Goes to an address on this site, such as `/items/3?tab=notes`, as a link would.
  public func go(to address: String) { request(Address(text: address, change: .push)) }

  /// Has the browser load a URL of any site, by `http`, `https` or `mailto`.
  public func go(to url: URL) {
    // An empty address is refused with a warning.
    request(Address(leavingFor: url) ?? Address(text: "", change: .push))
  }

  /// As `go`, with no new entry in the browser's history.
  public func replace(with address: String) { request(Address(text: address, change: .replace)) }
}

extension Hooks {
  /// The navigator of this visitor's session.
  public func navigator() -> Navigator { context(Navigator.context).value }
}
