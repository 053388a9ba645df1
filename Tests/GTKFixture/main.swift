#if GTK
  import TokamakGTK

  // Passes a count from a timer through other queues, under the real main loop and with no input.
  // Each stage begins only when the one before has been drawn.

  let window: GTKWindow
  do { window = try GTKWindow(title: "fixture") } catch {
    print(error)
    exit(1)
  }

  struct Relay: LeafComponent {
    typealias Props = Null

    static func render(props: Null, hooks: Hooks) -> AnyNode {
      let stage: State<Int> = hooks.state(0)
      let picker: Ref<GTKWidget?> = hooks.ref(type: GTKWidget.self)
      hooks.effect(stage.value) {
        let widget: UInt = UInt(bitPattern: picker.value)
        MainActor.assumeIsolated {
          onNextFrame = { begin(after: stage, picker: OpaquePointer(bitPattern: widget)) }
        }
      }
      return StackView.node {
        Label.node("\(stage.value)")
        DatePicker.node(.init(value: Date()), ref: picker)
      }
    }
  }

  var onNextFrame: (() -> Void)?

  @MainActor func begin(after stage: State<Int>, picker: OpaquePointer?) {
    print("stage \(stage.value) was drawn")
    switch stage.value {
    case 0: _ = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: false) { _ in stage.set(1) }
    case 1: DispatchQueue.global().asyncAfter(deadline: .now() + 0.1) { stage.set(2) }
    case 2:
      // Both talk to the display from the main queue. Without a seat, a popover can have no grab.
      let address: UInt = UInt(bitPattern: picker)
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) {
        gtk_popover_set_autohide(gtk_menu_button_get_popover(OpaquePointer(bitPattern: address)), 0)
        gtk_menu_button_popup(OpaquePointer(bitPattern: address))
        gdk_display_sync(gdk_display_get_default())
        stage.set(3)
      }
    case 3: Task { @MainActor in stage.set(4) }
    case 4: _ = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: false) { _ in stage.set(5) }
    default: window.close()
    }
  }

  let afterPaint: @convention(c) () -> Void = { MainActor.assumeIsolated { onNextFrame.take()?() } }
  g_signal_connect_data(
    UnsafeMutableRawPointer(gtk_widget_get_frame_clock(window.widget)), "after-paint", afterPaint,
    nil, nil, GConnectFlags(rawValue: 0))
  let root: Root = Root(renderer: window.renderer, scheduler: GLibScheduler())
  root.render(Relay.node())
  window.run()
  root.unmount()
#endif
