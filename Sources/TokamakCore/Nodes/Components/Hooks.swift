/// Gives a component state and effects while it renders. Add custom hooks in an extension.
///
/// Every render of a component must call the same hooks in the same order, or it fails with an
/// error. A `Hooks` value is valid until its render returns; using it later stops the program.
public struct Hooks {
  /// The hook cursor. To nodes and components it is only a token to pass on.
  @usableFromInline let server: HookServer
  @usableFromInline let pass: UInt64

  @inlinable var arena: _Arena { server.outputs }
}

/// What serves the calls of hooks. Its one subclass is the hook cursor.
@usableFromInline
class HookServer {
  @usableFromInline final let outputs: _Arena

  @inlinable final var arena: Arena { outputs.arena }

  init(outputs: _Arena) { self.outputs = outputs }
}
