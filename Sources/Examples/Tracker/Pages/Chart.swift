#if LiveServer
  import TokamakLive

  /// The open issues by priority, drawn by a script. A click on a bar picks that priority.
  struct Chart: MarkupComponent {
    struct Props: Equatable {
      let issues: [Issue]
      let pick: Handler<Issue.Priority>
    }

    private struct Bar: Encodable {
      let priority: Int
      let name: String
      let count: Int
    }

    static let script: String = """
      tokamak.widget("chart", (chart) => ({
        update(bars) {
          const most = Math.max(1, ...bars.map((bar) => bar.count));
          chart.replaceChildren(...bars.map(({priority, name, count}) => {
            const bar = document.createElement("button");
            bar.textContent = `${name}: ${count} open`;
            bar.style.setProperty("--share", count / most);
            bar.onclick = () => chart.dispatchEvent(new CustomEvent("pick", {detail: priority}));
            return bar;
          }));
        },
      }));
      """

    static func body(props: Props, hooks: Hooks) throws -> some Markup {
      let bars: [Bar] = Issue.Priority.allCases.reversed().map { priority in
        Bar(
          priority: priority.rawValue, name: priority.name,
          count: props.issues.count { $0.isOpen && $0.priority == priority })
      }
      div(
        .id("chart"), .class("chart"), try .widget("chart", data: bars),
        .on("pick", props.pick.value))
    }
  }
#endif
