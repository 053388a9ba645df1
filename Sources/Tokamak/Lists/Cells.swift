/// The child of every list. It gives the cells that the renderer wants, keyed by their identity.
struct Cells<Provider: CellProvider>: LeafComponent, RenamedComponent {
  struct Props: Equatable {
    let cellProps: Provider.Props
    let model: Provider.Sections
  }

  /// A class, so that to ask for the same cells again is a new request.
  private final class Wish {
    let request: CellWindow.Request

    init(_ request: CellWindow.Request) { self.request = request }
  }

  private struct Mounted {
    let model: FlatModel<Provider.Sections>
    let wish: Wish
    /// Where the wish starts now, having followed its items.
    let start: Int
    let positions: Range<Int>
    let identities: CellIdentities<Provider.Model>
    /// The cells that came by scrolling. Each waits for its data by itself, so that the list stays.
    let scrolledIn: Set<Int>

    var numbers: Set<Int> { Set((0..<positions.count).map { identities[$0] }) }
  }

  static var displayName: String { "\(Provider.self)" }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    guard let mounting = hooks.cellMounting else { return Null.node() }
    // 32 are enough for most windows, until the renderer knows its size.
    let firstCount: Int? =
      mounting == .onRequest ? 32 : mounting == .onRequestWhenLong ? CellList.shortCount : nil
    // tokamak-ignore: hook-order (a root has one way of mounting cells for good)
    let wish: State<Wish> = hooks.state(lazy: { Wish(.init(positions: 0..<(firstCount ?? 0))) })
    // tokamak-ignore: hook-order
    let request: Handler<CellWindow.Request> = hooks.handler(Null()) { wish.set(Wish($0)) }
    let model: FlatModel<Provider.Sections> = FlatModel(props.model)
    var cells: [(path: CellPath, node: AnyNode)] = []
    // tokamak-ignore: hook-order
    let mounted: Mounted = hooks.evolving { (old: Mounted?) in
      let isSameModel: Bool = old?.model.sections == props.model
      let shift: Int =
        isSameModel ? 0 : old.map { model.shift(of: $0.positions, from: $0.model) } ?? 0
      let start: Int =
        if let old, old.wish === wish.value { old.start + shift } else {
          wish.value.request.positions.lowerBound + shift
        }
      let positions: Range<Int> =
        firstCount == nil
        ? 0..<model.count : wish.value.request.fitted(from: start, count: model.count)
      cells = positions.map(model.path).map {
        ($0, Provider.cell(props: props.cellProps, item: model[$0], path: $0))
      }
      let identities: CellIdentities<Provider.Model> = CellIdentities(
        of: cells.map { (model[$0.path], $0.node.keyValue) }, from: positions.lowerBound,
        after: old?.identities,
        shift: shift, isSameModel: isSameModel
      ) { gone, new in
        old.map { $0.model.contains(new, outside: $0.positions) } == true
          || model.contains(gone, outside: positions)
      }
      var scrolledIn: Set<Int> = []
      if let old, old.wish !== wish.value || !old.scrolledIn.isEmpty {
        let numbers: Set<Int> = Set(cells.indices.map { identities[$0] })
        scrolledIn = numbers.intersection(old.scrolledIn)
        if old.wish !== wish.value { scrolledIn.formUnion(numbers.subtracting(old.numbers)) }
      }
      return Mounted(
        model: model, wish: wish.value, start: start, positions: positions, identities: identities,
        scrolledIn: scrolledIn)
    }
    let rows: [AnyNode] = cells.enumerated().map { index, cell in
      let slot: CellSlot.Props = CellSlot.Props(
        position: mounted.positions.lowerBound + index, path: cell.path)
      // The fallback is a line high. With no height, a renderer would ask for all the cells.
      let content: AnyNode =
        mounted.scrolledIn.contains(mounted.identities[index])
        ? Suspense.node(cell.node, fallback: Label.node(" ")) : cell.node
      return (mounting == .all ? Fragment.node([content]) : CellSlot.node(slot, content))
        .key(mounted.identities[index])
    }
    guard firstCount != nil else { return Fragment.node(rows) }
    return Fragment.node(
      [CellWindow.node(.init(mounted: mounted.positions, count: model.count, request: request))]
        + rows)
  }
}

extension CellWindow.Request {
  /// As many positions as were asked for, moved back if the list ends before them.
  fileprivate func fitted(from wanted: Int, count: Int) -> Range<Int> {
    let length: Int = min(positions.count, count)
    let start: Int = max(0, min(wanted, count - length))
    return start - start % columns..<start + length
  }
}
