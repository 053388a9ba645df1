let nonceContext: Context<String?> = Context(default: nil)

extension Hooks {
  /// The ``HTMLOptions/nonce`` of this render, for a `script` or a `style` of your own.
  public func nonce() -> String? { context(nonceContext) }
}
