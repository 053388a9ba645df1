import TokamakLive
import TokamakTestSupport

@testable import TokamakConformance

/// Two steps of one seed have the same kind of node at the same keys, so that most hosts stay.
struct RandomPage {
  private let seed: UInt64
  private var random: SeededGenerator

  static func node(seed: UInt64, step: Int) -> AnyNode {
    var page = RandomPage(seed: seed, random: SeededGenerator(seed: seed << 16 + UInt64(step)))
    return Fragment.node(page.children(at: 1, depth: 3))
  }

  private mutating func word() -> String { random.pick(["a", "b", "cc", ""]) }
  private mutating func words() -> [String] { (0..<random.number(below: 4)).map { _ in word() } }

  private mutating func children(at path: UInt64, depth: Int) -> [AnyNode] {
    guard depth > 0 else { return [] }
    return (0..<4 as Range<UInt64>).shuffled(using: &random).filter { _ in !random.oneIn(4) }
      .map { node(at: path * 4 + $0, depth: depth - 1).key($0) }
  }

  private mutating func node(at path: UInt64, depth: Int) -> AnyNode {
    var stable = SeededGenerator(seed: seed << 32 + path)
    let (word, flag, index) = (word(), random.oneIn(2), random.number(below: 3))
    func inner(_ page: inout Self) -> [AnyNode] { page.children(at: path, depth: depth) }
    switch stable.number(below: 20) {
    case 0: return TextNode.node(word)
    case 1: return Fragment.node(inner(&self))
    case 2:
      return Element.node(
        .init(flag ? "div" : "section", attributes: [word + "x": word]), inner(&self))
    case 3:
      let nodes = inner(&self)
      return AnyNode(
        div(.class(flag ? word : nil), .onClick {}) {
          if flag { span { word } }
          word
          Fragment.node(nodes)
        })
    case 4: return Label.node(.init(text: word), flag ? [Spacer.node()] : [])
    case 5: return Button.node(.init(isEnabled: flag, text: word))
    case 6: return Picker.node(.init(value: index), words())
    case 7:
      return SegmentedControl.node(
        flag ? .init(value: index) : .init(value: index).named("s\(path)"), words())
    case 8:
      let tabs = inner(&self).map {
        TabItem.node(.init(badgeValue: flag ? word : nil, title: self.word()), $0).key($0.keyValue!)
      }
      return TabPresenter.node(.init(), tabs)
    case 9:
      var cells = inner(&self).map(Cell.init)[...]
      let sections = (0...index).map { _ in
        (0..<random.number(below: 3)).compactMap { _ in cells.popFirst() }
      }
      return ListView<ClosureCells<Cell>>.node(
        .init(cellProps: Unique { $0.node }, model: sections))
    case 10:
      return NavigationItem.node(.init(title: flag ? word : nil), Fragment.node(inner(&self)))
    case 11, 12:
      return Custom.node(
        .init(before: words(), wrapper: random.pick([nil, "div", "aside"])), inner(&self))
    case 13:
      let options = words().map { text in
        flag ? AnyNode(option { text }) : AnyNode(option(.value(text)))
      }
      return AnyNode(
        select(.value(random.oneIn(4) ? nil : word)) { optgroup { Fragment.node(options) } })
    case 14: return AnyNode(textarea(.value(flag ? word : nil)) { "default" })
    case 15: return UnsafeRawHTML.node(flag ? "\(word)<i>raw</i>\(word)" : word)
    case 16:
      return ImageView.node(
        .init(image: Image(name: "data:,")), inner(&self).prefix(1).map { View.node([$0]) })
    case 17: return AnyNode(svg(.viewBox("0 0 9 9")) { if flag { circle(.r(index)) } })
    case 18: return Checkbox.node(.init(text: word, value: flag))
    default: return flag ? TextField.node(.init(value: word)) : Shortcut.node(.init("k") {})
    }
  }

  private struct Cell: Equatable { let node: AnyNode }

  /// A host with any number of top nodes, and with or without an element for its children.
  private struct Custom: HTMLHost {
    struct Props: Equatable {
      let before: [String]
      let wrapper: String?
    }
    typealias Children = [AnyNode]

    static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
      for word in props.before {
        if word.count == 1 { try html.open(word == "a" ? "em" : "b") }
        try html.text(word)
        if word.count == 1 { try html.close() }
      }
      if let wrapper = props.wrapper { try html.open(wrapper) }
    }
  }
}
