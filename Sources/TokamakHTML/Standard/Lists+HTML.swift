extension ListView: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.write(CellList(props), style: props.style)
  }
}

extension CollectionView: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.write(CellList(props), style: props.style)
  }
}

private let cellStyle: String = "position:relative"

extension CellSlot: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    try html.open("li", ["style": cellStyle])
  }
}

extension HTMLWriter {
  /// A `ul` for each section.
  fileprivate func write(_ list: CellList, style: Style?) throws {
    var css: Declarations = ["position": "relative"]
    css.add(list.scrollOptions)
    // A live page starts with the same cells as the session that adopts it.
    var room: Int = adoption == nil ? .max : CellList.shortCount
    let count: Int = list.sections.reduce(0) { $0 + list.items(in: $1).count }
    try open(
      "div",
      [
        "class": list.isGrid ? "tk-grid" : "tk-list",
        "data-tk-window": count > room ? "0 \(room) \(count)" : nil,
      ], css: css, style: style)

    let grid: String =
      ";display:grid;grid-template-columns:repeat(auto-fill,minmax(96px,1fr));gap:8px"
    let sectionStyle: String = "list-style:none;margin:0;padding:0" + (list.isGrid ? grid : "")
    guard recorder == nil else {
      for _ in list.sections {
        try open("ul", ["style": sectionStyle])
        try close()
      }
      return
    }
    let shared: Unique<CellList> = Unique(list)
    let sections: [AnyNode] = list.sections.map { section in
      let items: Range<Int> = list.items(in: section).prefix(room)
      room -= items.count
      return ListPart.node(
        .init(tag: "ul", css: sectionStyle),
        items.map {
          ListCell.node(.init(list: shared, path: CellPath(section: section, item: $0)))
        })
    }
    changeFollowUp { $0.children = sections }
  }
}

/// Asks for a cell's content only when the walk gets to it.
private struct ListCell: PureLeafComponent {
  struct Props: Equatable {
    let list: Unique<CellList>
    let path: CellPath
  }

  static func render(props: Props) -> AnyNode {
    ListPart.node(.init(tag: "li", css: cellStyle), props.list.value.cell(at: props.path))
  }
}

private struct ListPart: HTMLHost {
  struct Props: Equatable {
    let tag: String
    let css: String
  }

  typealias Children = [AnyNode]

  static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open(props.tag, ["style": props.css])
  }
}
