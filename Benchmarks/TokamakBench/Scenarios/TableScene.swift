import TokamakCore

/// A mounted `Table`, and the state that it is meant to show.
final class TableScene {
  var source: ItemSource = ItemSource()
  private(set) var state: TableState = TableState(items: [])
  private let stage: Stage

  var items: [Item] { state.items }
  var form: Form { stage.form }

  init(on stage: Stage, keys: Table.Props) throws {
    self.stage = stage
    switch stage.form {
    case .map: try stage.mount(Table.node(keys))
    case .forEach: try stage.mount(ForEachTable.node())
    case .markup: try stage.mount(MarkupTable.node())
    case .bound, .uuid, .condition: try stage.mount(VariantTable.node(stage.form))
    }
  }

  /// Shows `items` now, outside the timed step.
  func show(_ items: [Item], selectedID: Int? = nil) throws {
    state = TableState(items: items, selectedID: selectedID)
    try stage.commit { Setters.table.set(state) }
  }

  /// The step to `items`. The scene lets go of the old ones here, so that freeing them is timed.
  func step(to items: [Item], selectedID: Int? = nil, expecting calls: HostCounts) -> Step {
    let next: TableState = TableState(items: items, selectedID: selectedID)
    state = next
    return Step(set: { Setters.table.set(next) }, hostCalls: calls, markup: { next.markup() })
  }
}
