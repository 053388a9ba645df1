/// Where a cell is in a list.
public struct CellPath: Hashable, Sendable {
  /// The index of its section in the model.
  public let section: Int
  /// The index of its item in that section.
  public let item: Int

  /// Creates a path.
  public init(section: Int, item: Int) {
    self.section = section
    self.item = item
  }
}

/// Items in sections. An array of arrays is one.
public protocol SectionedModel: RandomAccessCollection
where Element: RandomAccessCollection, Index == Int, Element.Index == Int {
  /// A model with only this section.
  static func single(section: Element) -> Self
}

extension Array: SectionedModel where Element: RandomAccessCollection, Element.Index == Int {
  /// An array of only this section.
  public static func single(section: Element) -> [Element] { [section] }
}

/// Describes the cells of a list that has several kinds of them.
public protocol IdentifiedCellProvider {
  /// What all cells are given.
  associatedtype Props: Equatable
  /// What one cell shows.
  associatedtype Model: Equatable
  /// The kinds of cell.
  associatedtype Identifier: CaseIterable, RawRepresentable where Identifier.RawValue == String
  /// The list's items.
  associatedtype Sections: SectionedModel, Equatable = [[Model]]
  where Sections.Element.Element == Model

  /// The kind and the content of one cell. A renderer calls it for the cells that it shows.
  static func cell(props: Props, item: Model, path: CellPath) -> (Identifier, AnyNode)
}

/// The kind of every cell in a list that has only one.
public enum SingleIdentifier: String, CaseIterable, Sendable {
  case single
}

/// Describes the cells of a ``ListView`` or a ``CollectionView``.
public protocol CellProvider: IdentifiedCellProvider where Identifier == SingleIdentifier {
  /// The content of one cell. A renderer calls it for the cells that it shows.
  static func cell(props: Props, item: Model, path: CellPath) -> AnyNode
}

extension CellProvider {
  /// The content of one cell, with the only kind.
  @_disfavoredOverload
  public static func cell(props: Props, item: Model, path: CellPath) -> (Identifier, AnyNode) {
    (.single, cell(props: props, item: item, path: path))
  }
}
