@_exported import Tokamak

/// Operates a renderer for the checks. Each operation returns once all that it causes shows.
@MainActor public protocol ConformanceDriver: Sendable {
  /// The checks that need one of these are skipped.
  var unsupported: Set<ConformancePart> { get }

  /// Makes `node` the tree, updating the one before. It needs room for 20 lines.
  func show(_ node: AnyNode) async throws

  /// The texts that the labels, buttons, checkboxes and text fields show, in order. Empty ones are
  /// ignored, and those of a modal may come anywhere.
  ///
  /// Read them from the toolkit, and not from props.
  func read() async throws -> [String]

  /// Finds the buttons with these titles, and then sends each a click, as when a person is faster than
  /// the program. The renderer must drop those that have become impossible.
  func press(_ titles: [String]) async throws

  /// Presses keys, one straight after the other.
  func type(_ keys: [KeyPress]) async throws
}

extension ConformanceDriver {
  /// Nothing.
  public var unsupported: Set<ConformancePart> { [] }
}

/// Something that a renderer does, or declares that it does not.
public enum ConformancePart: CaseIterable, Sendable {
  /// Hosts come, go and change, in the right order.
  case tree
  /// A later `show` updates the tree. Without it, each starts afresh.
  case state
  /// Keyed hosts move.
  case keyedMoves
  /// The cells of a `ListView` are in the root's tree.
  case lists
  /// Buttons can be pressed.
  case buttons
  /// One control has the keyboard's focus, and Tab moves it.
  case focus
  /// A modal shows, and blocks all that is outside it.
  case modals
  /// `Shortcut` and `KeyListener` work.
  case keys
  /// A text field can be typed into, and shows its `value`.
  case fields
  /// Each event meets the tree that the one before has left.
  case staleEvents
  /// What a style, a `Suspense` or an `Activity` hides neither shows nor acts.
  case hiddenContent
  /// The content of a `Portal` shows in its `Outlet`.
  case portals
}
