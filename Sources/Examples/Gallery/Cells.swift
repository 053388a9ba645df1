import Tokamak

struct Rows: CellProvider {
  typealias Props = Null
  typealias Model = String

  static func cell(props: Null, item: String, path: CellPath) -> AnyNode { Label.node("\(item)") }
}

struct Swatches: CellProvider {
  typealias Props = Null
  typealias Model = Color

  static func cell(props: Null, item: Color, path: CellPath) -> AnyNode {
    View.node(.init(Style(Height.equal(to: 44), backgroundColor: item, cornerRadius: 6)))
  }
}
