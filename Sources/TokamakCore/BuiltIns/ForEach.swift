/// A keyed list that builds only the rows that are new or changed.
///
/// It is to rows what `hooks.memo` is to a value: `row` runs for a new item, and when the
/// item or its observed value has changed. So observe all else that `row` reads and that can
/// change. It runs after the render that made the list has returned, and cannot call that render's
/// hooks. An item that is a class instance counts as changed whenever the list is made anew. Now and
/// then a row is also built again only to let go of what its closure had captured.
///
/// Lists that are written at different places share no rows. `file`, `line` and `column` tell them
/// apart; a function that wraps `node` can pass its caller's.
public enum ForEach {
  /// A list in which each row observes a value of its own.
  @inlinable @inline(__always)
  public static func node<
    Items: RandomAccessCollection, ID: Hashable, Observed: Equatable, Row: Markup
  >(
    _ items: Items, id: (Items.Element) -> ID, observed: (Items.Element) -> Observed,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> Row
  ) -> AnyNode where Items.Element: Equatable {
    let items: ContiguousArray<Items.Element> = ContiguousArray(items)
    return list(
      items, ids: items.mapAtOnce(id), observed: items.mapAtOnce(observed), forEachRow: true,
      at: Rows.Site(file, line, column), component: Row._component
    ) { index, arena in
      try Row._block(in: arena) { try items.withElement(at: index, row) }
    }
  }

  /// A list whose rows all observe one value. Pass `Null()` if nothing but the item matters.
  @inlinable @inline(__always)
  public static func node<
    Items: RandomAccessCollection, ID: Hashable, Observed: Equatable, Row: Markup
  >(
    _ items: Items, id: (Items.Element) -> ID, observed: Observed,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> Row
  ) -> AnyNode where Items.Element: Equatable {
    let items: ContiguousArray<Items.Element> = ContiguousArray(items)
    return list(
      items, ids: items.mapAtOnce(id), observed: [observed], forEachRow: false,
      at: Rows.Site(file, line, column), component: Row._component
    ) { index, arena in
      try Row._block(in: arena) { try items.withElement(at: index, row) }
    }
  }

  /// A list in which each row observes one property of its item.
  ///
  /// Without this form, `\Item.title` would be taken for one value that never changes.
  @inlinable @inline(__always)
  public static func node<Items: RandomAccessCollection, ID: Hashable, Observed: Equatable>(
    _ items: Items, id: (Items.Element) -> ID, observed path: KeyPath<Items.Element, Observed>,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> some Markup
  ) -> AnyNode where Items.Element: Equatable {
    node(
      items, id: id, observed: { $0[keyPath: path] }, file: file, line: line, column: column,
      row: row)
  }

  /// A list of identifiable items, in which each row observes a value of its own.
  @inlinable @inline(__always)
  public static func node<Items: RandomAccessCollection, Observed: Equatable>(
    _ items: Items, observed: (Items.Element) -> Observed,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> some Markup
  ) -> AnyNode where Items.Element: Equatable & Identifiable {
    node(items, id: { $0.id }, observed: observed, file: file, line: line, column: column, row: row)
  }

  /// A list of identifiable items, whose rows all observe one value.
  @inlinable @inline(__always)
  public static func node<Items: RandomAccessCollection, Observed: Equatable>(
    _ items: Items, observed: Observed,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> some Markup
  ) -> AnyNode where Items.Element: Equatable & Identifiable {
    node(items, id: { $0.id }, observed: observed, file: file, line: line, column: column, row: row)
  }

  /// A list of identifiable items, in which each row observes one property of its item.
  @inlinable @inline(__always)
  public static func node<Items: RandomAccessCollection, Observed: Equatable>(
    _ items: Items, observed path: KeyPath<Items.Element, Observed>,
    file: StaticString = #fileID, line: UInt = #line, column: UInt = #column,
    @MarkupBuilder row: @escaping (Items.Element) throws -> some Markup
  ) -> AnyNode where Items.Element: Equatable & Identifiable {
    node(items, observed: { $0[keyPath: path] }, file: file, line: line, column: column, row: row)
  }

  @inlinable
  static func list<Item: Equatable, ID: Hashable, Observed: Equatable>(
    _ items: ContiguousArray<Item>, ids: ContiguousArray<ID>, observed: ContiguousArray<Observed>,
    forEachRow: Bool, at site: Rows.Site, component: (any Component.Type)?,
    build: @escaping (Int, _Arena) throws -> NodeView
  ) -> AnyNode {
    list(
      of: Rows(
        count: items.count, at: site, items: Column(items),
        ids: Rows.IDs(
          Column(ids), hash: { $0.handle(as: ID.self).value.hashValue },
          stableHash: { $0.handle(as: ID.self).value.stableHash },
          describe: { String(reflecting: $0.handle(as: ID.self).value) }),
        observed: Column(observed), forEachRow: forEachRow, areItemsObjects: Item.self is AnyClass,
        keeping: (items, ids, observed), component: component,
        build: build))
  }

  @usableFromInline
  static func list(of rows: Rows) -> AnyNode { ForEachList.node(Null(), [ForEachRow.node(rows)]) }
}

private enum ForEachList: Component {
  typealias Props = Null
  typealias Children = [AnyNode]

  static func node(_ props: Null, _ children: [AnyNode]) -> AnyNode {
    var node: AnyNode = AnyNode(Self.self, kind: .list, props: props, children: children)
    node.head.traits.insert(.hasSubtype)
    return node
  }
}

/// A row renders like a component, whose output is what the closure gives. If that is always one
/// component, it becomes the node of the row's fiber instead.
private enum ForEachRow: Component {
  typealias Props = Rows
  typealias Children = Null

  static func node(_ props: Rows, _ children: Null) -> AnyNode {
    var node: AnyNode = AnyNode(Self.self, kind: .component, props: props)
    if props.component != nil { node.head.branch = NodeView.componentRowBranch }
    node.head.traits.insert(.hasSubtype)
    return node
  }
}

extension Column {
  @inlinable @inline(__always)
  init<Element: Equatable>(_ values: ContiguousArray<Element>) {
    self.init(values) { left, right in
      lend(&left.handle(as: Element.self).value) { left in
        lend(&right.handle(as: Element.self).value) { isSame(left, $0) }
      }
    }
  }
}
