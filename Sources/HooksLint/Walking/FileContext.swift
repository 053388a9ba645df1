#if Lint
  import SwiftSyntax

  /// What the parts of one file's walk share, and what they have found.
  final class FileContext {
    let index: Index
    let declarations: Declarations
    let scopes: Scopes = Scopes()
    let frames: Frames = Frames()
    private(set) var order: OrderCheck = OrderCheck()
    private var found: [Breach] = []
    private var captures: [CaptureCheck] = []

    init(index: Index, declarations: Declarations) {
      (self.index, self.declarations) = (index, declarations)
    }

    /// All but those of the order, which depend on the other files.
    var breaches: [Breach] { found + captures.flatMap { $0.breaches() } }

    func isHooks(_ type: TypeSyntax?) -> Bool { index.isHooks(type, in: declarations) }

    func declare(_ hook: OrderCheck.Hook) { order.declare(hook) }
    func add(_ check: CaptureCheck) { captures.append(check) }

    func noteStored(at node: some SyntaxProtocol) {
      found.append(
        Breach(
          .hooksEscape, at: node,
          "a Hooks value is stored, and is valid only until its render returns"))
    }

    /// For the operation of a task or an action.
    func checkCaptureList(of operation: ExprSyntax, in name: String) {
      guard let list = operation.as(ClosureExprSyntax.self)?.signature?.capture else { return }
      found.append(
        Breach(
          .captureList, at: list,
          "a capture list takes the closure of '\(name)' off the root's scheduler; use a constant"))
    }

    /// - Returns: Whether the use is in a closure that escapes.
    @discardableResult
    func noteUse(ofHooksAt depth: Int, _ node: some SyntaxProtocol) -> Bool {
      guard frames.escapes(from: depth) else { return false }
      found.append(
        Breach(
          .hooksEscape, at: node,
          "a Hooks value is captured by a closure that runs after its render has returned"))
      return true
    }

    func noteCall(
      of hook: OrderCheck.Hook, named name: String, onHooksAt depth: Int,
      _ node: some SyntaxProtocol
    ) {
      guard !noteUse(ofHooksAt: depth, node) else { return }
      let breach: Breach? = frames.obstacle(from: depth).map {
        Breach(
          .hookOrder, at: node,
          "hook '\(name)' is called \($0); call it at the top level, on every render")
      }
      order.noteCall(of: hook, in: frames.hook(at: depth), breach: breach)
    }
  }
#endif
