/// What one call of `ForEach.node` was given. Equal by identity, as its closure may differ.
///
/// A list's node has one child, which holds this as its props and stands for every row.
@usableFromInline
final class Rows: Equatable {
  /// Where a call is written.
  @usableFromInline
  struct Site {
    @usableFromInline let file: StaticString
    @usableFromInline let line: UInt
    @usableFromInline let column: UInt

    @inlinable
    init(_ file: StaticString, _ line: UInt, _ column: UInt) {
      (self.file, self.line, self.column) = (file, line, column)
    }
  }

  @usableFromInline
  struct IDs {
    let column: Column
    let hash: (RawAddress) -> Int
    let stableHash: (RawAddress) -> Int
    let describe: (RawAddress) -> String
    /// Whether each is an `Int`, and so its own hash.
    let areIntegers: Bool

    @usableFromInline
    init(
      _ column: consuming Column, hash: @escaping (RawAddress) -> Int,
      stableHash: @escaping (RawAddress) -> Int, describe: @escaping (RawAddress) -> String
    ) {
      areIntegers = column.type == Int.self
      self.column = column
      self.hash = hash
      self.stableHash = stableHash
      self.describe = describe
    }
  }

  let count: Int
  let ids: IDs
  fileprivate let build: (_ index: Int, _Arena) throws -> NodeView
  /// The component that every row is, if the type of the closure says so.
  let component: (any Component.Type)?
  private let site: Site
  private let items: Column
  private let observed: Column
  /// If not, `observed` has one value for all.
  private let observesEachRow: Bool
  /// An instance of a class can change in place, so being equal says nothing about it.
  private let areItemsObjects: Bool
  /// Keeps the arrays of the three columns, and the closure. Those can hold other lists, in a chain
  /// of any length. It is the last field, and so the last owner of the closure.
  private let contents: NestingBox

  @usableFromInline
  init(
    count: Int, at site: Site, items: consuming Column, ids: consuming IDs,
    observed: consuming Column, forEachRow: Bool, areItemsObjects: Bool,
    keeping arrays: consuming (Any, Any, Any), component: (any Component.Type)?,
    build: @escaping (_ index: Int, _Arena) throws -> NodeView
  ) {
    (self.count, self.site, observesEachRow) = (count, site, forEachRow)
    (self.areItemsObjects, self.component) = (areItemsObjects, component)
    self.items = items
    self.ids = ids
    self.observed = observed
    contents = NestingBox.make((arrays, build))
    self.build = build
  }

  @usableFromInline
  static func == (lhs: Rows, rhs: Rows) -> Bool { lhs === rhs }

  /// Whether both come from one place with the same types. Only then can they be compared further.
  func isSameList(as other: Rows) -> Bool {
    site.line == other.site.line && site.column == other.site.column
      && site.file.isSameText(as: other.site.file) && items.type == other.items.type
      && ids.column.type == other.ids.column.type && observed.type == other.observed.type
      && observesEachRow == other.observesEachRow && component == other.component
  }

  /// Of all that `isSameList(as:)` compares.
  var listDigest: Int {
    let file: Int = site.file.description.stableHash
    let types: [Any.Type] = [items.type, ids.column.type, observed.type, component ?? Null.self]
    var hasher: Hasher = Hasher()
    hasher.combine([file, Int(site.line), Int(site.column), observesEachRow ? 1 : 0])
    hasher.combine(types.map(ObjectIdentifier.init))
    return hasher.finalize()
  }

  func stableHash(at index: Int) -> Int {
    ids.areIntegers ? hash(at: index) : ids.stableHash(ids.column[index])
  }

  func hash(at index: Int) -> Int {
    ids.areIntegers ? ids.column[index].handle(as: Int.self).value : ids.hash(ids.column[index])
  }

  func hasID(at index: Int, of other: Rows, at otherIndex: Int) -> Bool {
    ids.column.hasElement(at: index, of: other.ids.column, at: otherIndex)
  }

  /// False if every row has to be built again, whatever its own item and observed value are.
  func mayKeepRows(of other: Rows) -> Bool {
    (!areItemsObjects || self === other)
      && (observesEachRow || observed.hasElement(at: 0, of: other.observed, at: 0))
  }

  func hasSameItemArray(as other: Rows) -> Bool { items.start == other.items.start }

  /// Whether a row has the item, and the observed value of its own, that one of `old` has.
  @inline(__always)
  func isUnchanged(at index: Int, since old: Rows, at oldIndex: Int) -> Bool {
    items.hasElement(at: index, of: old.items, at: oldIndex)
      && (!observesEachRow || observed.hasElement(at: index, of: old.observed, at: oldIndex))
  }

  /// How many rows from `index` on, up to `limit`, have the item and the observed value of their
  /// own that those of `old` have from `oldIndex` on.
  func unchangedRun(from index: Int, since old: Rows, from oldIndex: Int, limit: Int) -> Int {
    guard observesEachRow else {
      return items.equalRun(from: index, as: old.items, from: oldIndex, limit: limit)
    }
    // A window that grows keeps one column from being read far past a change in the other.
    var (run, window): (Int, Int) = (0, 32)
    while run < limit {
      let (here, there, wanted): (Int, Int, Int) = (
        index &+ run, oldIndex &+ run, min(window, limit &- run)
      )
      let sameItems: Int = items.equalRun(from: here, as: old.items, from: there, limit: wanted)
      let same: Int = observed.equalRun(from: here, as: old.observed, from: there, limit: sameItems)
      run &+= same
      guard same == wanted else { break }
      window &*= 8
    }
    return run
  }

  var itemType: Any.Type { items.type }

  func hasItem(at index: Int, of other: Rows, at otherIndex: Int) -> Bool {
    items.hasElement(at: index, of: other.items, at: otherIndex)
  }

  /// Whether both would build the same row.
  func hasRow(at index: Int, of other: Rows, at otherIndex: Int) -> Bool {
    isUnchanged(at: index, since: other, at: otherIndex) && mayKeepRows(of: other)
  }
}

extension NodeView {
  /// Whether this is the node that stands for the rows of a list.
  var isRow: Bool { kind == .component && hasSubtype }

  /// Whether it stands for rows that are one component each. Such a row has no fiber but that of its
  /// component.
  var isComponentRow: Bool { isRow && branch == Self.componentRowBranch }

  /// The node of a row is in no condition, which leaves its `branch` free to say this.
  static var componentRowBranch: UInt16 { 1 }

  /// For a list: its one child, with the count of its rows.
  var rowList: NodeList { NodeList(base: children.base, count: children.base.rows.count) }

  /// For a node that stands for rows.
  var rows: Rows { content.contentOfAny(as: Rows.self).value }

  /// The same with no retain.
  @inline(__always)
  func withRows<Result>(_ body: (Rows) throws -> Result) rethrows -> Result {
    try content.withObject(as: Rows.self, body)
  }

  @inline(__always)
  func buildRow(at index: Int, in arena: _Arena) throws -> NodeView {
    try withRows { try $0.build(index, arena) }
  }
}
