import Tokamak

/// Every standard component on one screen.
package struct Gallery: LeafComponent {
  package typealias Props = Null

  package static func render(props: Null, hooks: Hooks) -> AnyNode {
    View.node(.init(Style(Edges.equal(to: .parent), backgroundColor: 0xEEF0F4))) {
      StackView.node(
        .init(Edges.equal(to: .safeArea, inset: 16), distribution: .fillEqually, spacing: 16)
      ) {
        column(card("Controls", Controls.node()), card("Text", texts))
        column(card("Lists", lists), card("Layout", layout))
        column(card("Tabs", Tabs.node(), inset: 0), card("Navigation", navigation, inset: 0))
      }
    }
  }

  private static func column(_ cards: AnyNode...) -> AnyNode {
    StackView.node(.init(axis: .vertical, distribution: .fillEqually, spacing: 16), cards)
  }

  private static func card(_ title: String, _ content: AnyNode, inset: Double = 16) -> AnyNode {
    let look: Style = Style(
      accessibility: Accessibility(label: title, identifier: title.lowercased()),
      backgroundColor: .white, cornerRadius: 10, masksToBounds: true, shadowOpacity: 0.15)
    let heading: Style = Style(
      [Top.equal(to: .parent, constant: 12), Leading.equal(to: .parent, constant: 16)])
    let insets: Insets = Insets(top: 44, bottom: inset, left: inset, right: inset)
    return View.node(.init(look)) {
      Label.node(.init(heading, text: title.uppercased(), textColor: 0x5C6470))
      View.node(.init(Style(Edges.equal(to: .parent, insets: insets))), content)
    }
  }

  private static var texts: AnyNode {
    let long: String = String(repeating: "Text that is too long for its place. ", count: 12)
    return StackView.node(.init(Edges.equal(to: .parent), axis: .vertical, spacing: 10)) {
      Label.node("<b>Markup</b> & \"quotes\" stay text")
      Label.node(.init(named("one-line"), text: long))
      Label.node(.init(named("two-lines"), numberOfLines: 2, text: long, textColor: 0x5C6470))
      TextView.node(.init(Style(Height.equal(to: 70)), value: "Several lines,\nto edit."))
      ScrollView.node(
        .init(Style(Height.equal(to: 90), accessibility: .init(identifier: "scroll"))),
        Label.node(.init(numberOfLines: 0, text: long)))
    }
  }

  private static var lists: AnyNode {
    StackView.node(.init(Edges.equal(to: .parent), axis: .vertical, spacing: 12)) {
      ListView<Rows>.node(
        .init(
          Style(Height.equal(to: 180), accessibility: .init(identifier: "list")),
          model: [["Deuterium", "Tritium"], ["Helium", "Lithium", "Boron"]]))
      CollectionView<Swatches>.node(
        .init(
          Style(Height.equal(to: 100), accessibility: .init(identifier: "grid")),
          singleSection: [0xE8590C, 0xF59F00, 0x2F9E44, 0x1098AD, 0x4263EB, 0xAE3EC9]))
    }
  }

  private static var layout: AnyNode {
    func box(_ name: String, _ color: Color, _ constraints: Constraint...) -> AnyNode {
      let style: Style = Style(
        constraints, accessibility: .init(identifier: name), backgroundColor: color, cornerRadius: 6
      )
      return View.node(.init(style))
    }
    let frame: Rectangle = Rectangle(Point(x: 10, y: 10), Size(width: 64, height: 64))
    return View.node(.init(Style(Edges.equal(to: .parent), borderColor: 0xD0D4DA, borderWidth: 1)))
    {
      ImageView.node(
        .init(
          Style(frame, accessibility: .init(label: "A gradient", identifier: "framed")),
          image: Image(data: gradient)))
      box("centred", 0x4263EB, Center.equal(to: .parent), Size.equal(to: 80))
      box(
        "cornered", 0x2F9E44, Bottom.equal(to: .parent, constant: -10),
        Trailing.equal(to: .parent, constant: -10), Width.equal(to: .parent, multiplier: 0.5),
        Height.equal(to: 30))
    }
  }

  private static var navigation: AnyNode { NavigationPresenter<Pages>.node(.init(initial: 1)) }

  private static func named(_ identifier: String) -> Style {
    Style(accessibility: Accessibility(identifier: identifier))
  }

  /// A PNG file of two by two pixels.
  private static var gradient: Data {
    let encoded: String = """
      iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR4\
      nGN4EcnzdT4Dwzq7k07JrwEqlAYnzHqVxgAAAABJRU5ErkJggg==
      """
    return Data(base64Encoded: encoded) ?? Data()
  }
}
