/// A key, with the modifiers that are held.
public struct KeyPress: Hashable, Sendable {
  /// A key by its meaning: the character that it types, or a name.
  public struct Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// A character in lower case, or a name as `KeyboardEvent.key` has it on the web.
    public let name: String

    /// Creates a key from a character or a name.
    public init(name: String) { self.name = name.count == 1 ? name.lowercased() : name }

    /// Creates the key that types `character`.
    public init(extendedGraphemeClusterLiteral character: Character) {
      self.init(name: String(character))
    }

    /// Enter, or Return.
    public static let enter: Key = Key(name: "Enter")
    /// Escape.
    public static let escape: Key = Key(name: "Escape")
    /// Tab.
    public static let tab: Key = Key(name: "Tab")
    /// The space bar.
    public static let space: Key = Key(name: " ")
    /// Backspace.
    public static let backspace: Key = Key(name: "Backspace")
    /// Delete, which deletes forwards.
    public static let delete: Key = Key(name: "Delete")
    /// The arrow up.
    public static let up: Key = Key(name: "ArrowUp")
    /// The arrow down.
    public static let down: Key = Key(name: "ArrowDown")
    /// The arrow to the left.
    public static let left: Key = Key(name: "ArrowLeft")
    /// The arrow to the right.
    public static let right: Key = Key(name: "ArrowRight")
  }

  /// Keys that are held with another.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Shift.
    public static let shift: Modifiers = Modifiers(rawValue: 1)
    /// Control.
    public static let control: Modifiers = Modifiers(rawValue: 2)
    /// Alt, or Option.
    public static let alt: Modifiers = Modifiers(rawValue: 4)
    /// Super, or Command.
    public static let meta: Modifiers = Modifiers(rawValue: 8)
  }

  /// The key.
  public let key: Key
  /// Without Shift for a digit or a sign: `?` is the same key press however a layout makes it.
  public let modifiers: Modifiers

  /// Creates a key press.
  public init(_ key: Key, _ modifiers: Modifiers = []) {
    let isSign: Bool = key.name.count == 1 && key != .space && key.name.first?.isLetter == false
    self.key = key
    self.modifiers = isSign ? modifiers.subtracting(.shift) : modifiers
  }

  /// Whether a ``Shortcut`` gets it ahead of the focused control: with Control, Alt or Meta.
  public var isCommand: Bool { !modifiers.subtracting(.shift).isEmpty }
}
