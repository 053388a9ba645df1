/// A ``ListView`` or a ``CollectionView`` as a renderer sees it, whatever its provider.
public struct CellList {
  /// The cells that `CellMounting.onRequestWhenLong` starts with.
  package static var shortCount: Int { 100 }

  /// Whether the cells form a grid, and not one column.
  public let isGrid: Bool
  /// Gets the path of each cell that the user selects.
  public let onSelect: Handler<CellPath>?
  /// How the list scrolls.
  public let scrollOptions: ScrollOptions?
  /// The indices of the sections.
  public let sections: Range<Int>
  private let itemIndices: (Int) -> Range<Int>
  private let makeCell: (CellPath) -> AnyNode

  /// The list that `node` describes, or nil if it is another component.
  public init?(_ node: AnyNode) {
    guard let source = node.componentType as? any CellListSource.Type,
      let list = source.cellList(of: node)
    else { return nil }
    self = list
  }

  init<Provider: CellProvider>(
    _: Provider.Type, props: Provider.Props, model: Provider.Sections, isGrid: Bool,
    onSelect: Handler<CellPath>?, scrollOptions: ScrollOptions?
  ) {
    self.isGrid = isGrid
    self.onSelect = onSelect
    self.scrollOptions = scrollOptions
    sections = model.startIndex..<model.endIndex
    itemIndices = { model[$0].startIndex..<model[$0].endIndex }
    makeCell = { Provider.cell(props: props, item: model[$0.section][$0.item], path: $0) }
  }

  /// The indices of the items in one of ``sections``.
  public func items(in section: Int) -> Range<Int> { itemIndices(section) }

  /// The content of the cell at `path`, which must be in the list. An `InteractiveRenderer` gets
  /// the cells as children instead.
  public func cell(at path: CellPath) -> AnyNode { makeCell(path) }
}

protocol CellListSource {
  static func cellList(of node: AnyNode) -> CellList?
}
