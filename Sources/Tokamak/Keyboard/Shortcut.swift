/// Acts on one key press, wherever the focus is in its window. It shows nothing.
///
/// It works where a button in its place would. Of several for one key press, the latest to mount
/// acts. A press that is not a command comes to it only if the focused control has no use for it.
public struct Shortcut: HostComponent {
  /// The configuration of a ``Shortcut``.
  public struct Props: Equatable {
    /// What triggers it.
    public let keyPress: KeyPress
    /// What it does.
    public let action: Handler<()>

    /// Creates props.
    public init(_ key: KeyPress.Key, _ modifiers: KeyPress.Modifiers = [], action: Handler<()>) {
      (keyPress, self.action) = (KeyPress(key, modifiers), action)
    }

    /// Creates props with a new handler.
    public init(
      _ key: KeyPress.Key, _ modifiers: KeyPress.Modifiers = [], action: @escaping () -> Void
    ) {
      self.init(key, modifiers, action: Handler(action))
    }
  }

  public typealias Children = Null
}

/// Hears every key press in its window, where a ``Shortcut`` would work, and takes none away. It
/// shows nothing.
public struct KeyListener: HostComponent {
  public typealias Props = Handler<KeyPress>
  public typealias Children = Null
}
