#if GTK
  import TokamakGTK

  // Passes a count from a timer, through another queue, to the main queue, under the real main loop.

  struct Relay: LeafComponent {
    typealias Props = Handler<()>

    static func render(props finish: Handler<()>, hooks: Hooks) -> AnyNode {
      let stage: State<Int> = hooks.state(0)
      hooks.effect(stage.value) {
        print("stage \(stage.value)")
        switch stage.value {
        case 0:
          _ = Timer.scheduledTimer(withTimeInterval: 0.2, repeats: false) { _ in stage.set(1) }
        case 1: DispatchQueue.global().asyncAfter(deadline: .now() + 0.1) { stage.set(2) }
        case 2: DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { stage.set(3) }
        case 3: Task { @MainActor in stage.set(4) }
        default: finish.value(())
        }
      }
      return Label.node("\(stage.value)")
    }
  }

  do {
    let window: GTKWindow = try GTKWindow(title: "fixture")
    let root: Root = Root(renderer: window.renderer, scheduler: GLibScheduler())
    root.render(
      Relay.node(
        Handler {
          gtk_window_close(window.widget.withMemoryRebound(to: GtkWindow.self, capacity: 1) { $0 })
        }))
    window.run()
    root.unmount()
  } catch {
    print(error)
  }
#endif
