#if GTK
  import Testing
  import TokamakTestSupport

  @testable import TokamakGTK

  extension GTKTests {
    @Test func aClickIncrementsTheCounterAndADisabledButtonIgnoresIt() throws {
      let count = StateProbe(0)
      let screen = try Screen(
        count.node { value in
          StackView.node(.init(axis: .vertical)) {
            Button.node(
              .init(isEnabled: false, onPress: Handler { count.state.set(9) }, text: "Off"))
            Button.node(.init(onPress: Handler { count.state.set { $0 + 1 } }, text: "<b>+</b>"))
            Label.node("\(value)")
          }
        })
      try screen.click("Off")
      try screen.click("<b>+</b>")
      try screen.wait { screen.texts.last != "0" }
      #expect(screen.texts == ["Off", "<b>+</b>", "1"])
    }

    @Test func typedTextReachesStateAndPropsNeitherFireNorMoveTheCursor() throws {
      let (text, log) = (StateProbe(""), EventLog())
      let onEdit = Handler<String> {
        log.add($0)
        text.state.set($0.uppercased())
      }
      let screen = try Screen(
        text.node { TextField.node(.init(named("field"), value: $0, valueHandler: onEdit)) })
      let field = try screen.named("field")
      try screen.click(field)
      try screen.xdotool("type", "ac")
      try screen.xdotool("key", "Left", "b")
      try screen.wait { text.state.value == "ABC" }
      #expect(log.drain().count == 3)
      text.state.set("ABCDE")
      try screen.wait { String(cString: gtk_editable_get_text(field.opaque)) == "ABCDE" }
      #expect(gtk_editable_get_position(field.opaque) == 2 && log.take() == "")
    }

    @Test func eachValueControlReportsTheUserAndNotItsProps() throws {
      let log = EventLog()
      func logged<Value>() -> Handler<Value> { Handler { log.add("\($0)") } }
      let noon = Calendar.current.date(
        from: DateComponents(year: 2019, month: 5, day: 1, hour: 12))!
      func form(_ step: Int) -> AnyNode {
        StackView.node(.init(axis: .vertical)) {
          Switch.node(.init(value: step == 1, valueHandler: logged()))
          Slider.node(.init(value: Float(step) / 4, valueHandler: logged()))
          Stepper.node(.init(stepValue: 0.5, value: Double(step), valueHandler: logged()))
          SegmentedControl.node(.init(value: step, valueHandler: logged()), ["a", "b", "c"])
          TextView.node(.init(value: "\(step)", valueHandler: logged()))
          DatePicker.node(
            .init(
              value: noon + Double(step) * 86_400,
              valueHandler: Handler { log.add("\(Int($0.timeIntervalSince(noon) / 3_600))h") }))
        }
      }
      let screen = try Screen(form(0))
      try screen.render(form(1))
      #expect(log.take() == "")
      #expect(gtk_range_get_value(screen.all(gtk_scale_get_type())[0].cast()) == 0.25)

      gtk_switch_set_active(screen.all(gtk_switch_get_type())[0].opaque, 0)
      gtk_range_set_value(screen.all(gtk_scale_get_type())[0].cast(), 0.5)
      gtk_spin_button_spin(
        screen.all(gtk_spin_button_get_type())[0].opaque, GTK_SPIN_STEP_FORWARD, 0)
      gtk_toggle_button_set_active(screen.all(gtk_toggle_button_get_type())[2].cast(), 1)
      let buffer = gtk_text_view_get_buffer(screen.all(gtk_text_view_get_type())[0].cast())
      gtk_text_buffer_insert_at_cursor(buffer, "x", -1)
      let day = g_date_time_new_local(2019, 5, 4, 0, 0, 0)
      gtk_calendar_select_day(screen.all(gtk_calendar_get_type())[0].opaque, day)
      g_date_time_unref(day)
      try screen.waitForFrame()
      #expect(log.take() == "false 0.5 1.5 2 x1 72h")

      // State has refused it all.
      #expect(gtk_switch_get_active(screen.all(gtk_switch_get_type())[0].opaque) == 1)
      #expect(gtk_range_get_value(screen.all(gtk_scale_get_type())[0].cast()) == 0.25)
      #expect(gtk_spin_button_get_value(screen.all(gtk_spin_button_get_type())[0].opaque) == 1)
      #expect(gtk_toggle_button_get_active(screen.all(gtk_toggle_button_get_type())[1].cast()) == 1)
      #expect(gtk_text_buffer_get_char_count(buffer) == 1 && log.take() == "")
    }

    @Test func pointerEventsArrive() throws {
      let log = EventLog()
      let events: [Event] = [.hoverEnter, .touchDown, .touchUpInside, .contextualMenu]
      let handlers = Dictionary(
        uniqueKeysWithValues: events.map { event in (event, Handler<()> { log.add("\(event)") }) })
      let screen = try Screen(Button.node(.init(handlers: handlers, text: "b")))
      try screen.click("b")
      try screen.click(screen.all(gtk_button_get_type())[0], button: 3)
      var seen: [String] = []
      try screen.wait {
        seen += log.drain()
        return seen.last == "contextualMenu"
      }
      #expect(seen.suffix(4) == events.map { "\($0)" }[...])
    }

    @Test func eachEventIsCommittedBeforeTheNextAndAheadOfOtherUpdates() throws {
      let (text, commits) = (StateProbe(""), EventLog())
      let screen = try Screen(
        component { hooks in
          let value = text.read(hooks)
          hooks.layoutEffect { commits.add(value) }
          return StackView.node {
            Slider.node(.init(value: 0, valueHandler: Handler { _ in text.state.set { $0 + "s" } }))
            Switch.node(
              .init(value: false, valueHandler: Handler { _ in text.state.set { $0 + "d" } }))
          }
        })
      text.state.set { $0 + "n" }
      gtk_range_set_value(screen.all(gtk_scale_get_type())[0].cast(), 1)
      gtk_switch_set_active(screen.all(gtk_switch_get_type())[0].opaque, 1)
      try screen.wait { text.state.value == "nsd" }
      #expect(commits.drain() == ["", "s", "ns", "nsd"])
    }

    @Test func aCheckboxAndAPickerReportAndFollowTheirState() throws {
      let (isOn, choice) = (StateProbe(false), StateProbe(0))
      let screen = try Screen(
        StackView.node(.init(axis: .vertical)) {
          isOn.node {
            Checkbox.node(.init(text: "tick", value: $0, valueHandler: Handler(isOn.state.set)))
          }
          choice.node {
            Picker.node(
              .init(value: $0, valueHandler: Handler { choice.state.set(min($0, 1)) }),
              ["a", "b", "c"])
          }
        })
      try screen.click("tick")
      try screen.wait { isOn.state.value }
      let picker = screen.all(gtk_drop_down_get_type())[0].opaque
      gtk_drop_down_set_selected(picker, 2)
      try screen.waitForFrame()
      #expect(choice.state.value == 1 && gtk_drop_down_get_selected(picker) == 1)
    }

    @Test func anEventForAHostThatHasGoneIsDropped() throws {
      let (isRow, log) = (StateProbe(true), EventLog())
      let screen = try Screen(
        isRow.node { value in
          Button.node(
            .init(text: "b") {
              log.add(value ? "row" : "Delete all")
              isRow.state.set(false)
            }
          ).key(value)
        })
      let button = screen.all(gtk_button_get_type())[0]
      for _ in 0..<2 {
        var instance = GValue()
        g_value_init_from_instance(&instance, button)
        g_signal_emitv(&instance, g_signal_lookup("clicked", gtk_button_get_type()), 0, nil)
        g_value_unset(&instance)
      }
      try screen.waitForFrame()
      #expect(log.take() == "row")
    }

    @Test func aStepperGetsItsValueBackWhenItsRangeWidens() throws {
      let screen = try Screen(Null.node())
      let values = try [100.0, 10, 100].map { maximum in
        try screen.render(Stepper.node(.init(maximumValue: maximum, value: 50)))
        return gtk_spin_button_get_value(screen.all(gtk_spin_button_get_type())[0].opaque)
      }
      #expect(values == [50, 10, 50])
    }

    @Test func itWorksBehindARelayWithTheRootInTheBackground() async throws {
      let screen = try Screen()
      let scheduler = DispatchScheduler(queue: DispatchQueue(label: "render"))
      let root = Root(
        renderer: RelayRenderer(screen.window.renderer, queue: .main), scheduler: scheduler)
      struct Counter: LeafComponent {
        typealias Props = Null

        static func render(props: Null, hooks: Hooks) -> AnyNode {
          dispatchPrecondition(condition: .notOnQueue(.main))
          let count = hooks.state(0)
          return Button.node(
            .init(onPress: Handler { count.set { $0 + 1 } }, text: "\(count.value)"))
        }
      }
      root.render(Counter.node())
      await scheduler.turn {}
      try screen.click("0")
      try screen.waitForFrame()
      await scheduler.turn {}
      #expect(screen.texts == ["1"])
      await scheduler.turn { root.unmount() }
      #expect(screen.widgets().isEmpty)
    }
  }
#endif
