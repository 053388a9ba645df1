import TokamakHTML

/// Changes the address of a live page. Any thread may use it. In the first HTML it does nothing.
public struct Navigator: Sendable {
  static let inert: Unique<Navigator> = Unique(Navigator { _ in })
  static let context: Context<Unique<Navigator>> = Context(default: inert)

  let request: @Sendable (Address) -> Void

  /// Goes to an address on this site, such as `/items/3?tab=notes`, as a link would.
  public func go(to address: String) { request(Address(text: address, change: .push)) }

  /// The same, with no new entry in the browser's history.
  public func replace(with address: String) { request(Address(text: address, change: .replace)) }
}

extension Hooks {
  /// The navigator of this visitor's session.
  public func navigator() -> Navigator { context(Navigator.context).value }
}
