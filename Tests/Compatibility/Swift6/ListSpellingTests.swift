import Testing
import Tokamak

private struct Plain: CellProvider {
  typealias Props = Null
  typealias Model = Int

  static func cell(props: Props, item: Int, path: CellPath) -> AnyNode { Label.node("\(item)") }
}

private struct Titled: CellProvider {
  typealias Props = String
  typealias Model = Int

  static func cell(props: Props, item: Int, path: CellPath) -> AnyNode { Label.node("\(item)") }
}

private struct Striped: IdentifiedCellProvider {
  typealias Props = Null
  typealias Model = Int

  enum Identifier: String, CaseIterable { case even, odd }

  static func cell(props: Null, item: Int, path: CellPath) -> (Identifier, AnyNode) {
    (path.item.isMultiple(of: 2) ? .even : .odd, Label.node("\(item)"))
  }
}

struct ListSpellingTests {
  let style = Style(backgroundColor: .red)
  let onSelect = Handler<CellPath> { _ in }
  let options = ScrollOptions(bounces: false)

  @Test func listOfSections() {
    let plain = ListView<Titled>.Props(cellProps: "t", model: [[1], [2]])
    #expect(plain.style == nil)
    #expect(plain.cellProps == "t")
    #expect(plain.model == [[1], [2]])
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = ListView<Titled>.Props(
      style, cellProps: "t", model: [[1], [2]], onSelect: onSelect, scrollOptions: options)
    #expect(full.style == style)
    #expect(full.cellProps == "t")
    #expect(full.model == [[1], [2]])
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
  }

  @Test func listOfOneSection() {
    let plain = ListView<Titled>.Props(cellProps: "t", singleSection: [1, 2])
    #expect(plain.style == nil)
    #expect(plain.cellProps == "t")
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = ListView<Titled>.Props(
      style, cellProps: "t", onSelect: onSelect, scrollOptions: options, singleSection: [1, 2])
    #expect(full.style == style)
    #expect(full.cellProps == "t")
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
    #expect(full.model == [[1, 2]])
  }

  @Test func listOfSectionsWithoutCellProps() {
    let plain = ListView<Plain>.Props(model: [[1], [2]])
    #expect(plain.style == nil)
    #expect(plain.model == [[1], [2]])
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = ListView<Plain>.Props(
      style, model: [[1], [2]], onSelect: onSelect, scrollOptions: options)
    #expect(full.style == style)
    #expect(full.model == [[1], [2]])
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
  }

  @Test func listOfOneSectionWithoutCellProps() {
    let plain = ListView<Plain>.Props(singleSection: [1, 2])
    #expect(plain.style == nil)
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = ListView<Plain>.Props(
      style, onSelect: onSelect, scrollOptions: options, singleSection: [1, 2])
    #expect(full.style == style)
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
    #expect(full.model == [[1, 2]])
  }

  @Test func collectionOfSections() {
    let plain = CollectionView<Titled>.Props(cellProps: "t", sections: [[1], [2]])
    #expect(plain.style == nil)
    #expect(plain.cellProps == "t")
    #expect(plain.sections == [[1], [2]])
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = CollectionView<Titled>.Props(
      style, cellProps: "t", sections: [[1], [2]], onSelect: onSelect, scrollOptions: options)
    #expect(full.style == style)
    #expect(full.cellProps == "t")
    #expect(full.sections == [[1], [2]])
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
  }

  @Test func collectionOfOneSection() {
    let plain = CollectionView<Titled>.Props(cellProps: "t", singleSection: [1, 2])
    #expect(plain.style == nil)
    #expect(plain.cellProps == "t")
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = CollectionView<Titled>.Props(
      style, cellProps: "t", onSelect: onSelect, scrollOptions: options, singleSection: [1, 2])
    #expect(full.style == style)
    #expect(full.cellProps == "t")
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
    #expect(full.sections == [[1, 2]])
  }

  @Test func collectionOfSectionsWithoutCellProps() {
    let plain = CollectionView<Plain>.Props(sections: [[1], [2]])
    #expect(plain.style == nil)
    #expect(plain.sections == [[1], [2]])
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = CollectionView<Plain>.Props(
      style, sections: [[1], [2]], onSelect: onSelect, scrollOptions: options)
    #expect(full.style == style)
    #expect(full.sections == [[1], [2]])
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
  }

  @Test func collectionOfOneSectionWithoutCellProps() {
    let plain = CollectionView<Plain>.Props(singleSection: [1, 2])
    #expect(plain.style == nil)
    #expect(plain.onSelect == nil)
    #expect(plain.scrollOptions == nil)

    let full = CollectionView<Plain>.Props(
      style, onSelect: onSelect, singleSection: [1, 2], scrollOptions: options)
    #expect(full.style == style)
    #expect(full.onSelect == onSelect)
    #expect(full.scrollOptions == options)
    #expect(full.sections == [[1, 2]])
  }

  @Test func providersGiveAnIdentifierWithEachCell() {
    let path = CellPath(section: 0, item: 1)
    let plain: (SingleIdentifier, AnyNode) = Plain.cell(props: Null(), item: 5, path: path)
    #expect(plain == (.single, Label.node("5")))
    #expect(Striped.cell(props: Null(), item: 5, path: path).0 == .odd)
    #expect(Striped.Sections.single(section: [1, 2]) == [[1, 2]])
  }
}
