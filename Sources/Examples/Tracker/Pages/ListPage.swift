#if LiveServer
  import TokamakLive

  /// How the table is sorted. It is in the address, so that a link and Back keep it.
  struct Order: Decodable, Equatable {
    enum Column: String, CaseIterable, Decodable {
      case id, title, priority, author
    }

    var by: Column?
    var reversed: Bool = false

    func sorted(_ issues: [Issue]) -> [Issue] {
      let direction: SortOrder = reversed ? .reverse : .forward
      return switch by ?? .id {
      case .id: issues.sorted(using: KeyPathComparator(\.id, order: direction))
      case .title:
        issues.sorted(using: KeyPathComparator(\.title.localizedLowercase, order: direction))
      case .priority: issues.sorted(using: KeyPathComparator(\.priority.rawValue, order: direction))
      case .author:
        issues.sorted(using: KeyPathComparator(\.author.localizedLowercase, order: direction))
      }
    }
  }

  struct ListPage: MarkupComponent {
    struct Props: Equatable {
      let issues: Issues
      let order: Order
    }

    static func body(props: Props, hooks: Hooks) throws -> some Markup {
      let (search, only): (State<String>, State<Issue.Priority?>) = (
        hooks.state(""), hooks.state(nil)
      )
      let (issues, text): (Issues, String) = (props.issues, hooks.deferred(search.value))
      let found: [Issue] = try hooks.load(issues, hooks.revision(of: issues), text) {
        try await issues.all(containing: text)
      }
      let shown: [Issue] = props.order.sorted(
        found.filter { $0.priority == only.value ?? $0.priority })
      h1 { "Issues" }
      Chart.node(.init(issues: found, pick: Handler { only.set($0 == only.value ? nil : $0) }))
      p(.class("tools")) {
        input(
          .id("search"), .type("search"), .placeholder("Search"), .value(search.value),
          .onInput(search.set),
          .debounce(.milliseconds(200)))
        if let priority = only.value {
          button(.onClick { only.set(nil) }) { "\(priority.name) priority only. Show all" }
        }
        a(.href("/issues.csv")) { "Download as CSV" }
      }
      table {
        thead {
          tr {
            for column in Order.Column.allCases {
              Heading.node(.init(column: column, order: props.order))
            }
          }
        }
        tbody { ForEach.node(shown, observed: Null()) { Row.node($0) } }
      }
      if shown.isEmpty { p { "No issues to show." } }
    }
  }

  private struct Heading: MarkupComponent {
    struct Props: Equatable {
      let column: Order.Column
      let order: Order
    }

    static func body(props: Props, hooks: Hooks) -> some Markup {
      let (column, order): (Order.Column, Order) = (props.column, props.order)
      let isChosen: Bool = column == order.by ?? .id
      th(.attribute("aria-sort", !isChosen ? nil : order.reversed ? "descending" : "ascending")) {
        a(.id("by-\(column)"), .href("/?by=\(column)&reversed=\(isChosen && !order.reversed)")) {
          column.rawValue.capitalized + (!isChosen ? "" : order.reversed ? " ↓" : " ↑")
        }
      }
    }
  }

  private struct Row: MarkupComponent {
    static func body(props issue: Issue, hooks: Hooks) -> some Markup {
      tr(.class(issue.isOpen ? nil : "closed")) {
        td { issue.id }
        td { a(.href("/issues/\(issue.id)")) { issue.title } }
        td { issue.priority.name }
        td { issue.author }
      }
    }
  }
#endif
