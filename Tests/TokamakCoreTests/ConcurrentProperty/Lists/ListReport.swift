/// What one host of a page of lists shows, so that a commit can be checked from the hosts alone.
enum ListReport: Hashable {
  /// The first host of every page.
  struct Status: Hashable {
    /// The numbers of the pages that the reducer has been through. The last one shows.
    let pages: [Int]
    let isPending: Bool
    let ticks: Int
  }

  /// A row or a field.
  struct Item: Hashable {
    /// The row as its list's closure built it. A field has none.
    var row: RowProps?
    /// The name that the row had when it mounted, kept in a state.
    var origin: String?
    var id: String
    /// Numbered when it first rendered, and kept in a ref.
    var instance: Int
    var presses = 0
    var loaded: Loaded?
  }

  /// The value of a load.
  struct Loaded: Hashable {
    /// The props of the render that started the load.
    let row: RowProps
    /// No other load has the same.
    let request: Int
  }

  case status(Status)
  case item(Item)
  /// A fallback, which stands for this many items.
  case waiting(items: Int)
}

struct RowProps: Hashable {
  let title: String
  let spec: RowSpec

  /// Equal for two rows only if they are one component, or have a duplicate id.
  var name: String { "\(title)/\(spec.name)" }
}
