import TokamakTestSupport

/// A tree of nodes as plain data, which the app and the model each read in their own way.
struct Blueprint: Equatable, EmptyByDefault {
  enum Kind: CaseIterable {
    case null, leaf, box, fragment
    /// A host with one child: a fragment of the blueprint's children.
    case frame
    /// Provides its revision as the theme.
    case provider
    /// Shows the theme, then its children.
    case reader
    /// Has no state, and gives its children as they are.
    case passThrough
    /// Has a count, which picks the `Arrangement` of its children.
    case counter
    /// Has a count, and provides it as the theme.
    case themer
    /// A host with a fixed shape below it, whose holes its children fill.
    case card
    /// A component that gives a card.
    case cardComponent
    /// Its children are rows, each with a key.
    case list
    /// The same, written at another site, so that it shares no rows with a `list` in its slot.
    case otherList
  }

  enum Key: Hashable {
    case number(Int)
    case text(String)
  }

  var kind: Kind
  /// Unique in a tree. It names hosts and addresses sets, but has no part in identity.
  var label = 0
  /// A part of the props that edits change.
  var revision = 0
  var key: Key?
  var children: [Blueprint] = []
  /// The text of a leaf that the model makes for a component, in place of `name`.
  var caption: String?

  var name: String { "\(label).\(revision)" }
  /// The children of a list.
  var rows: [Blueprint] {
    children.map { child in
      var row = child
      row.key = child.key ?? .text("row \(child.label)")
      return row
    }
  }
  var size: Int { children.reduce(1) { $0 + $1.size } }
}

/// What a counter makes of its children, so that sets change the shape of the tree too.
enum Arrangement: CaseIterable {
  case captionFirst, captionLast, reversed, boxed, childrenOnly, nothing

  init(count: Int) {
    self = Self.allCases[count % Self.allCases.count]
  }
}

/// The state of a counter or themer.
struct Tally: Equatable {
  /// The label it mounted with. A state that strays to another child shows up here.
  let origin: Int
  var count = 0

  func caption(_ name: String) -> String { "\(name)/\(origin)/\(count)" }
}

/// One thing done to a running app. A batch of them is followed by a flush.
enum Action: Equatable {
  case render(Blueprint)
  case set(label: Int, Change)
}

/// A change of a count, one case for each form of `set`.
enum Change: Equatable {
  case assign(Int)
  case add(Int)
  case doubleInPlace

  func applied(to tally: Tally) -> Tally {
    switch self {
    case .assign(let count): Tally(origin: tally.origin, count: count)
    case .add(let amount): Tally(origin: tally.origin, count: tally.count + amount)
    case .doubleInPlace: Tally(origin: tally.origin, count: tally.count * 2 % 101)
    }
  }
}
