#if LiveServer
  import TokamakLiveServer

  /// What each session shows.
  struct Counter: MarkupComponent {
    typealias Props = Null

    static func body(props: Null, hooks: Hooks) -> some Markup {
      let count: State<Int> = hooks.state(0)
      div(.class("counter")) {
        button(.onClick { count.set { $0 + 1 } }) { "Add one" }
        span { "Count: \(count.value)" }
      }
    }

    /// The limit on the rate is lifted, as each visitor here clicks as fast as it is answered.
    static func app() -> LiveApp {
      var options: LiveOptions = LiveOptions()
      options.maximumEventsPerSecond = .max
      options.onProblem = { fail("The server reports: \($0)") }
      return LiveApp(title: "Counter", options: options) { _ in Counter.node() }
    }
  }
#endif
