import Todo
import TokamakLive

/// A counter that all visitors share, and the to-do app, behind links.
enum Demo {
  static let cheers: Store<Int> = Store(0)
  static let storage: TodoStorage = TodoStorage(load: { [] })

  static let app: LiveApp = LiveApp(title: "Tokamak") { request in
    let content: AnyNode? =
      switch request.path {
      case "/": Welcome.node()
      case "/todo": TodoApp.node(storage)
      default: nil
      }
    return content.map { content in
      StackView.node(.init(Style().padding(16), axis: .vertical, spacing: 12)) {
        nav {
          a(.href("/")) { "Welcome" }
          " · "
          a(.href("/todo")) { "To do" }
        }
        content
      }
    }
  }
}

private struct Welcome: MarkupComponent {
  typealias Props = Null

  static func body(props: Null, hooks: Hooks) -> some Markup {
    let name: State<String> = hooks.state("")
    let cheers: Int = hooks.select(Demo.cheers) { $0 }
    section {
      h1 { name.value.isEmpty ? "Hello" : "Hello, \(name.value)" }
      label {
        "Your name "
        input(.value(name.value), .onInput(name.set))
      }
      p { "Open this page in a second window, and cheer." }
      button(.onClick { Demo.cheers.update { $0 += 1 } }) { "Cheers: \(cheers)" }
    }
  }
}
