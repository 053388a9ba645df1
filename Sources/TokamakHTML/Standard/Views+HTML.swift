// Containers are positioned, so that the frames and constraints of their children refer to them.

extension View: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div", ["class": "tk-view"], css: ["position": "relative"], style: props.style)
  }
}

extension Outlet: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try StackView.writeHTML(
      props: .init(props.style ?? Style(), axis: .vertical), children: [], to: html)
  }
}

extension PortalAnchor: HTMLHost {
  public static func writeHTML(props: String, children: AnyNode, to html: HTMLWriter) {}
}

extension StackView: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    let isRow: Bool = props.axis == .horizontal
    let alignment: String =
      switch props.alignment {
      case .fill: "stretch"
      case .center: "center"
      case .leading, .top: "start"
      case .trailing, .bottom: "end"
      }
    var css: Declarations = ["position": "relative"]
    switch props.distribution {
    case .fill, .equalSpacing:
      css["display"] = "flex"
      css["flex-direction"] = isRow ? "row" : "column"
      css["align-items"] = alignment
      if props.distribution == .equalSpacing { css["justify-content"] = "space-between" }
    case .fillEqually, .fillProportionally:
      // Unlike flex, a grid can size the children from their parent.
      css["display"] = "grid"
      css["grid-auto-flow"] = isRow ? "column" : "row"
      css[isRow ? "align-items" : "justify-items"] = alignment
      if props.distribution == .fillEqually {
        css[isRow ? "grid-auto-columns" : "grid-auto-rows"] = "minmax(0,1fr)"
      }
    }
    if props.spacing > 0 { css["gap"] = props.spacing.pixels }
    let name: String = props.distribution != .fill ? "tk-stack" : isRow ? "tk-row" : "tk-column"
    try html.open("div", ["class": name], css: css, style: props.style)
  }
}

extension ScrollView: HTMLHost {
  public static func writeHTML(props: Props, children: AnyNode, to html: HTMLWriter) throws {
    var css: Declarations = ["position": "relative"]
    css.add(props.scrollOptions)
    try html.open("div", ["class": "tk-view", "tabindex": "0"], css: css, style: props.style)
  }
}

extension Label: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    var css: Declarations = [
      "position": children.isEmpty ? nil : "relative", "display": "block",
      "white-space": props.numberOfLines == 1 ? "pre" : "pre-wrap",
      "overflow": props.numberOfLines > 0 ? "hidden" : nil,
      "word-break": props.lineBreakMode == .charWrap ? "break-all" : nil,
      "text-align": props.alignment.css, "color": props.textColor?.css,
    ]
    if props.numberOfLines > 1 {
      css["display"] = "-webkit-box"
      css["-webkit-box-orient"] = "vertical"
      css["-webkit-line-clamp"] = String(props.numberOfLines)
    } else if [.truncateHead, .truncateMiddle, .truncateTail].contains(props.lineBreakMode) {
      css["text-overflow"] = "ellipsis"
    }
    try html.open("span", [:], css: css, style: props.style)
    try html.text(props.numberOfLines == 1 ? props.text.onOneLine : props.text)
  }
}

extension ImageView: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    let attributes: HTMLAttributes = ["alt": "", "src": props.image.url]
    var css: Declarations = props.image.fit
    guard !children.isEmpty else {
      return try html.open("img", attributes, css: css, style: props.style)
    }
    // An `img` can hold nothing, so the children lie over it in a box.
    try html.open("div", [:], css: ["position": "relative"], style: props.style)
    for (name, value) in [("display", "block"), ("width", "100%"), ("height", "100%")] {
      css[name] = value
    }
    try html.open("img", attributes, css: css, style: nil)
    try html.close()
  }
}

extension Spacer: HTMLHost {
  public static func writeHTML(props: Null, children: Null, to html: HTMLWriter) throws {
    try html.open("span", ["class": "tk-spacer"], css: ["flex": "1"], style: nil)
  }
}

extension ProgressBar: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.open(
      "progress", ["class": "tk-progress", "value": props.value.number], style: props.style)
  }
}

extension Throbber: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    let side: String = props.variety == .whiteLarge ? "37px" : "20px"
    let color: Color = props.color ?? (props.variety == .gray ? 0x808080 : .white)
    try html.open(
      "span",
      [
        "aria-busy": "\(props.isAnimating)", "aria-label": "Busy", "class": "tk-throbber",
        "role": "progressbar",
      ],
      css: [
        "display": "inline-block", "width": side, "height": side, "color": color.css,
        "visibility": !props.isAnimating && props.hidesWhenStopped ? "hidden" : nil,
      ], style: props.style)
  }
}

extension Image {
  /// Browsers tell raster formats by their first bytes, so data needs no exact type.
  var url: String {
    switch source {
    case .name(let name): name
    case .data(let data): "data:application/octet-stream;base64,\(data.base64EncodedString())"
    }
  }

  fileprivate var fit: Declarations {
    switch contentMode {
    case .scaleToFill: ["object-fit": "fill"]
    case .scaleAspectFit: ["object-fit": "contain"]
    case .scaleAspectFill: ["object-fit": "cover"]
    case .center: unscaled(at: "center")
    case .top: unscaled(at: "top")
    case .bottom: unscaled(at: "bottom")
    case .left: unscaled(at: "left")
    case .right: unscaled(at: "right")
    case .topLeft: unscaled(at: "top left")
    case .topRight: unscaled(at: "top right")
    case .bottomLeft: unscaled(at: "bottom left")
    case .bottomRight: unscaled(at: "bottom right")
    }
  }

  private func unscaled(at position: String) -> Declarations {
    ["object-fit": "none", "object-position": position]
  }
}

extension String {
  fileprivate var onOneLine: String {
    utf8.contains(.ascii("\n")) ? String(map { $0.isNewline ? " " : $0 }) : self
  }
}
