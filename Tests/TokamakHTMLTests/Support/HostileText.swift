import TokamakTags
import TokamakTestSupport

/// Text that tries to leave whatever it is put in.
func hostileText(_ random: inout SeededGenerator) -> String {
  let pieces = [
    "<", ">", "&", "\"", "'", "/", "\\", "</", "<!--", "-->", "<img src=x>", "</script", "</STYLE>",
    "<script>", "</textarea>", "</title>", "</noscript>", "]]>", "&lt;", "\u{301}", "\u{338}", "\n",
    "\r", "\t", " ", ";", "{", "}", "(", ")", "[", "url(", "/*", "!important", "top:0", "é", "😀",
    "a", "=", "*/", "]", "</template>", "</svg>", "</select>",
  ]
  return (0...random.number(below: 8)).map { _ in random.pick(pieces) }.joined()
}

/// Every place that takes text which a parser must read back unchanged.
func textSlots(_ value: String) -> [AnyNode] {
  let named = Style(accessibility: Accessibility(hint: value, label: value, identifier: value))
  return ["p", "pre", "textarea", "title"].map { element($0, text(value)) } + [
    Element.node(.init("p", attributes: ["title": value])),
    Element.node(.init("a", attributes: ["href": value])),
    element("svg", element("style", text(value))),
    element("math", element("foreignObject", element("script", text(value)))),
    element(
      "svg",
      element("desc", element("math", element("foreignObject", element("style", text(value)))))),
    Label.node(.init(named, numberOfLines: 0, text: value)),
    Button.node(.init(text: value)),
    TextField.node(.init(placeholder: value, value: value)),
    TextView.node(.init(value: value)),
    SegmentedControl.node(.init(value: 0), [value]),
    ImageView.node(.init(image: Image(name: value))),
    NavigationItem.node(.init(title: value), Null.node()),
    TabPresenter.node(.init(), TabItem.node(.init(badgeValue: value, title: value), Null.node())),
  ]
}

/// The same for typed tags. Each has the text once, as its content or in its last attribute.
func tagSlots(_ value: String) -> [AnyNode] {
  // At the top, a tag with no children is written as a node. Inside another, its markup writes it.
  func both(_ markup: some Markup) -> [AnyNode] { [AnyNode(markup), AnyNode(div { markup })] }
  return [
    both(p { value }), both(pre { value }), both(textarea { value }), both(textarea(.value(value))),
    both(title { value }), both(p(.class(value))), both(a(.id("x"), .href(value))),
    both(input(.value(value))), both(p(.data("x", value))), both(tag("x-y", .title(value))),
    both(svg { TokamakTags.style { value } }), both(svg { foreignObject { pre { value } } }),
    both(svg { foreignObject { textarea { value } } }), both(select { option { value } }),
    both(table { tbody { tr { td { value } } } }), both(svg { path(.d(value)) }),
  ].flatMap { $0 }
}

/// The text of a raw element, one scalar a node, so that no single node holds a whole end tag.
func rawSlot(_ tag: String, _ value: String) -> AnyNode {
  Element.node(
    .init(tag, attributes: ["type": "text/plain"]), value.unicodeScalars.map { text(String($0)) })
}

func cssSlot(_ value: String) -> AnyNode {
  Element.node(.init("p", style: ["--value": value, "left": "1px"]))
}

let scriptURLs = [
  "javascript:alert(1)", "JaVaScRiPt:a", " \u{1}javascript:a", "java\tscr\nip\rt:a", "vbscript:a",
  "javascript:\u{301}",
]
