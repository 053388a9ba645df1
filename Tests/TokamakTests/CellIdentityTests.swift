import Testing
import TokamakTestRenderer

private final class Comparisons {
  var count = 0
}

/// It has no id and no hash, so its cell can be found only by comparing.
private struct Item: Equatable {
  let number: Int
  let comparisons: Comparisons

  static func == (lhs: Item, rhs: Item) -> Bool {
    lhs.comparisons.count += 1
    return lhs.number == rhs.number
  }
}

/// Shows the number of the item that it was mounted for.
private struct Cell: LeafComponent {
  typealias Props = Int

  static func render(props: Int, hooks: Hooks) -> AnyNode {
    Label.node("\(hooks.state(props).value)")
  }
}

private enum Cells: CellProvider {
  /// The number of the only item whose cell has a key.
  typealias Props = Int?
  typealias Model = Item

  static func cell(props keyed: Int?, item: Item, path: CellPath) -> AnyNode {
    item.number == keyed ? Cell.node(item.number).key("key") : Cell.node(item.number)
  }
}

struct CellIdentityTests {
  private let comparisons = Comparisons()

  private func list(_ numbers: [Int], keying keyed: Int? = nil) -> AnyNode {
    let items = numbers.map { Item(number: $0, comparisons: comparisons) }
    return ListView<Cells>.node(.init(cellProps: keyed, singleSection: items))
  }

  /// For each cell of `new`, the item whose state it has.
  private func owners(from old: AnyNode, to new: AnyNode) throws -> [Int?] {
    let renderer = mount(old)
    renderer.render(new)
    try renderer.flush()
    return renderer.findAll(Label.self).map { $0.text.flatMap { Int($0) } }
  }

  @Test(arguments: [100, 1_000, 4_000])
  func sortingGivesNoCellTheStateOfAnotherItemAndStaysLinear(count: Int) throws {
    let numbers = Array(0..<count)
    let sorted = numbers.sorted { ($0 * $0 * 7_919 % 1_009, $0) < ($1 * $1 * 7_919 % 1_009, $1) }
    let found = try owners(from: list(numbers), to: list(sorted))
    #expect(found.count == count && zip(found, sorted).count { $0 != $1 } == 0)
    #expect(comparisons.count < 270 * count)
  }

  @Test func editedItemsOfALongListKeepTheirCells() throws {
    let numbers = Array(0..<1_000)
    let edited = numbers.map { $0 % 20 == 7 ? -$0 : $0 }
    #expect(try owners(from: list(numbers), to: list(edited)) == numbers)
  }

  @Test func anItemThatMovesAndGainsOrLosesAKeyPassesOnNoState() throws {
    #expect(try owners(from: list([1]), to: list([2, 1], keying: 1)) == [2, 1])
    #expect(try owners(from: list([2, 1], keying: 1), to: list([1])) == [1])
  }

  @Test func anItemThatTakesOverAKeyPassesOnNoState() throws {
    #expect(try owners(from: list([1, 2], keying: 2), to: list([3, 1], keying: 1)) == [3, 2])
  }
}
