/// The first child of a list whose cells are mounted on request. It shows nothing.
///
/// Positions count the cells of all sections, from 0.
public struct CellWindow: HostComponent {
  /// The cells that a renderer wants.
  public struct Request: Equatable, Sendable {
    let positions: Range<Int>
    let columns: Int

    /// Creates a request. It may reach past the end of the list, which can then grow into it.
    /// The first cell that is mounted is at a multiple of `columns`.
    public init(positions: Range<Int>, columns: Int = 1) {
      (self.positions, self.columns) = (positions, max(columns, 1))
    }
  }

  /// The state of a ``CellWindow``.
  public struct Props: Equatable {
    /// The positions of the ``CellSlot``s that follow. They move with their items when others come
    /// or go before them, unless they start at 0.
    public let mounted: Range<Int>
    /// The number of cells in the list.
    public let count: Int
    /// Asks for other cells.
    public let request: Handler<Request>
  }

  public typealias Children = Null
}

/// Holds the content of one cell, for a renderer that asks for slots.
public struct CellSlot: HostComponent {
  /// Where a ``CellSlot`` is.
  public struct Props: Equatable, Sendable {
    /// Among the cells of all sections.
    public let position: Int
    /// In the model.
    public let path: CellPath
  }

  public typealias Children = AnyNode
}
