import Shop
import TokamakBenchmark
import TokamakTags

extension Workload {
  /// Whole documents of a few kilobytes, in which what a page costs once counts too.
  static var pages: [Workload] { [shop, mail, styles] }

  /// The first page of the example shop, with the fallbacks of its four loads.
  private static var shop: Workload {
    Workload("html-shop") { bench in
      var html: String = ""
      try bench.measure(
        prepare: {}, step: { html = try renderHTML(homePage(Catalog(latency: .zero))) },
        check: { _, _ in
          try require(
            html.ranges(of: "Checking stock…").count == 4 && html.hasSuffix("</body></html>"),
            "a wrong page")
        })
    }
  }

  private static var mail: Workload {
    Workload("html-mail") { bench in
      var source: ItemSource = ItemSource()
      let props: Receipt.Props = .init(customer: "A & B", order: 1_042, items: source.make(10))
      var html: String = ""
      try bench.measure(
        prepare: {}, step: { html = try renderHTML(Receipt.node(props)) },
        check: { _, _ in
          try require(
            props.items.allSatisfy { html.contains("#d0d4da\">\($0.label)") }
              && html.contains("Thank you, A &amp; B"), "a wrong page")
        })
    }
  }

  /// Rows with nothing but a label and four declarations. Its figures compare those with the same
  /// style as a string: once as constants, and once with a value that each row computes.
  private static var styles: Workload {
    Workload("html-styles-1k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(1_000)
      func rows(style: @escaping (Item) -> HTMLAttribute) -> AnyNode {
        ForEach.node(items, id: \.id, observed: Null()) { item in div(style(item)) { item.label } }
      }
      func colour(of item: Item) -> String { item.id % 2 == 0 ? "#1c1f24" : "#5c6470" }
      let constant: (list: AnyNode, string: AnyNode) = (
        rows { _ in
          .style([
            "padding": "8px 24px", "font-size": "14px", "border-top": "1px solid #d0d4da",
            "color": "#1c1f24",
          ])
        },
        rows { _ in
          .style("padding:8px 24px;font-size:14px;border-top:1px solid #d0d4da;color:#1c1f24")
        }
      )
      let computed: (list: AnyNode, string: AnyNode) = (
        rows {
          .style([
            "padding": "8px 24px", "font-size": "14px", "border-top": "1px solid #d0d4da",
            "color": colour(of: $0),
          ])
        },
        rows {
          .style(
            "padding:8px 24px;font-size:14px;border-top:1px solid #d0d4da;color:\(colour(of: $0))")
        }
      )
      try bench.measure(nodes: 2_000) { _ = try renderHTML(constant.list) }
      for (name, forms) in [("constant", constant), ("computed", computed)] {
        try require(renderHTML(forms.list) == renderHTML(forms.string), "the two forms differ")
        let ratio: Double = try timeRatio(
          of: { _ = try renderHTML(forms.list) }, to: { _ = try renderHTML(forms.string) },
          for: bench.duration)
        try bench.report("\(name) list / string", ratio)
      }
    }
  }
}
