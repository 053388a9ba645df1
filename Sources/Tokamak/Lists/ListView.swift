/// A column of cells, which `T` describes.
public struct ListView<T: CellProvider>: HostComponent {
  /// The configuration of a ``ListView``.
  public struct Props: Equatable, StyleProps {
    public let style: Style?
    /// What all cells are given.
    public let cellProps: T.Props
    /// The items, by section.
    public let model: T.Sections
    /// Gets the path of each cell that the user selects.
    public let onSelect: Handler<CellPath>?
    /// How it scrolls.
    public let scrollOptions: ScrollOptions?

    /// Creates props.
    public init(
      _ style: Style? = nil, cellProps: T.Props, model: T.Sections,
      onSelect: Handler<CellPath>? = nil, scrollOptions: ScrollOptions? = nil
    ) {
      self.style = style
      self.cellProps = cellProps
      self.model = model
      self.onSelect = onSelect
      self.scrollOptions = scrollOptions
    }
  }

  public typealias Children = Null

  /// Describes one list.
  public static func node(_ props: Props, _ children: Null) -> AnyNode {
    node(props, ownChild: Cells<T>.node(.init(cellProps: props.cellProps, model: props.model)))
  }

  /// A list in markup, where it is a hole.
  public static func with(_ props: Props) -> AnyNode { node(props) }
}

extension ListView: HostWithOwnChild {
  @_documentation(visibility: internal)
  public static var _hasOwnChild: Bool { true }
}

extension ListView.Props {
  /// Creates props with one section.
  public init(
    _ style: Style? = nil, cellProps: T.Props, onSelect: Handler<CellPath>? = nil,
    scrollOptions: ScrollOptions? = nil, singleSection: T.Sections.Element
  ) {
    self.init(
      style, cellProps: cellProps, model: .single(section: singleSection), onSelect: onSelect,
      scrollOptions: scrollOptions)
  }
}

extension ListView.Props where T.Props == Null {
  /// Creates props for cells that take none.
  public init(
    _ style: Style? = nil, model: T.Sections, onSelect: Handler<CellPath>? = nil,
    scrollOptions: ScrollOptions? = nil
  ) {
    self.init(
      style, cellProps: Null(), model: model, onSelect: onSelect, scrollOptions: scrollOptions)
  }

  /// Creates props with one section, for cells that take none.
  public init(
    _ style: Style? = nil, onSelect: Handler<CellPath>? = nil, scrollOptions: ScrollOptions? = nil,
    singleSection: T.Sections.Element
  ) {
    self.init(
      style, cellProps: Null(), model: .single(section: singleSection), onSelect: onSelect,
      scrollOptions: scrollOptions)
  }
}

extension ListView: CellListSource {
  static func cellList(of node: AnyNode) -> CellList? {
    node.withProps(of: Self.self) { props, _ in CellList(props) }
  }
}

extension CellList {
  package init<T>(_ props: ListView<T>.Props) {
    self.init(
      T.self, props: props.cellProps, model: props.model, isGrid: false, onSelect: props.onSelect,
      scrollOptions: props.scrollOptions)
  }
}
